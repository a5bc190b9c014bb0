import type { Classifier } from "./classify.js";
import { MAX_WORDS } from "./kernel.js";
import type { Posteriors } from "./posteriors.js";
import { traits } from "./traits.js";
import { both, type WordPair } from "./words.js";

/** A link this likely may be shared with a word up to REACH places away, if that word's own links sum to under FREE. */
const FIRM = 0.45;
const REACH = 4;
const FREE = 0.6;

const features = new Float64Array(10);
const totals = both(() => new Float32Array(MAX_WORDS));

/**
 * An article, a preposition or half of a compound often has no word of its own in the other language. People then
 * link it to the partner of the word that it belongs with. This adds such links to `values`.
 */
export function attachWords(
  pair: WordPair,
  { rows, columns, candidates }: Posteriors,
  values: Float32Array,
  classify: Classifier,
): void {
  totals[0].fill(0, 0, rows);
  totals[1].fill(0, 0, columns);
  for (const cell of candidates) {
    totals[0][(cell / columns) | 0] += values[cell];
    totals[1][cell % columns] += values[cell];
  }
  // Each cell, then its chance. All are judged by the links as they were.
  const added: number[] = [];
  const attachAround = (side: number, host: number, partner: number, step: number): void => {
    const [words, own, other] = [pair[side], traits[side], traits[1 - side]];
    const [along, across] = side === 0 ? [columns, 1] : [1, columns];
    const beyond = host - step;
    const endsPhrase = beyond < 0 || beyond >= words.length ? 1 : 1 - own.content[beyond];
    let between = 0;
    for (
      let k = host + step;
      k >= 0 && k < words.length && Math.abs(k - host) <= REACH && !words[k].punctuation;
      k += step
    ) {
      if (totals[side][k] < FREE) {
        const [next, nextPartner] = [k + step, partner + step];
        const isInside = next >= 0 && next < words.length;
        const hasPartner = nextPartner >= 0 && nextPartner < pair[1 - side].length;
        features[0] = 1;
        features[1] = totals[side][k];
        features[2] = own.grammatical[k];
        features[3] = step < 0 ? own.closes[k] : own.opens[k];
        features[4] = endsPhrase * own.content[host];
        features[5] = between;
        features[6] = other.size[partner] - own.size[host];
        features[7] = other.rarity[partner] - own.rarity[host];
        features[8] =
          isInside && hasPartner ? values[next * along + nextPartner * across] : Number(!isInside && !hasPartner);
        features[9] = step < 0 ? own.grammatical[k] : 0;
        const cell = k * along + partner * across;
        added.push(cell, classify(features, cell));
      }
      between += (own.content[k] + Math.min(1, totals[side][k])) / 2;
    }
  };
  for (const cell of candidates) {
    const [i, j] = [(cell / columns) | 0, cell % columns];
    if (values[cell] < FIRM || pair[0][i].punctuation || pair[1][j].punctuation) continue;
    for (let step = -1; step <= 1; step += 2) {
      attachAround(0, i, j, step);
      attachAround(1, j, i, step);
    }
  }
  for (let n = 0; n < added.length; n += 2) values[added[n]] += (1 - values[added[n]]) * added[n + 1];
}

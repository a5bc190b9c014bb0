import type { Classifier } from "./classify.js";
import { MAX_WORDS } from "./kernel.js";
import type { Posteriors } from "./posteriors.js";
import { traits } from "./traits.js";
import { both, type WordPair } from "./words.js";

const features = new Float64Array(16);
const totals = both(() => new Float32Array(MAX_WORDS));

const logOdds = (probability: number): number => Math.log((probability + 0.002) / (1.002 - Math.min(1, probability)));

/** The first and last place of the content words that a function word leans on: up to three, on its open side. */
function hostsOf(side: number, k: number, length: number): [number, number] {
  const { content, grammatical, opens, closes } = traits[side];
  const step = closes[k] <= opens[k] ? 1 : -1;
  let first = k + step;
  while (first >= 0 && first < length && grammatical[first] >= 0.5 && Math.abs(first - k) < 4) first += step;
  let end = first;
  while (end >= 0 && end < length && content[end] > 0.5 && Math.abs(end - first) < 3) end += step;
  return step > 0 ? [first, end - 1] : [end + 1, first];
}

/** The likeliest link between the words that two function words lean on. */
function hostLink({ rows, columns, mean }: Posteriors, i: number, j: number): number {
  const [[top, bottom], [left, right]] = [hostsOf(0, i, rows), hostsOf(1, j, columns)];
  let best = 0;
  for (let row = top; row <= bottom; row++) {
    for (let column = left; column <= right; column++) best = Math.max(best, mean[row * columns + column]);
  }
  return best;
}

/**
 * EM is too sure of itself, and each direction sees only the link before. This turns posteriors into calibrated
 * probabilities, from each link's rivals, its neighbours, and the evidence for it and for the pair as a whole.
 */
export function rescoreLinks(pair: WordPair, posteriors: Posteriors, classify: Classifier): Float32Array {
  const { rows, columns, candidates, mean, gap, lexical, support } = posteriors;
  const [source, target] = traits;
  const at = (i: number, j: number): number => {
    if (i >= 0 && j >= 0 && i < rows && j < columns) return mean[i * columns + j];
    // The two starts are linked, and so are the two ends.
    return (i === -1 && j === -1) || (i === rows && j === columns) ? 1 : 0;
  };
  totals[0].fill(0, 0, rows);
  totals[1].fill(0, 0, columns);
  for (const cell of candidates) {
    totals[0][(cell / columns) | 0] += mean[cell];
    totals[1][cell % columns] += mean[cell];
  }
  const values = new Float32Array(rows * columns);
  const supported = Math.log(Math.min(support, 0.4) + 0.02);
  for (let n = 0; n < candidates.length; n++) {
    const cell = candidates[n];
    const i = (cell / columns) | 0;
    const j = cell % columns;
    const grammatical = source.grammatical[i] * target.grammatical[j];
    const marks = pair[0][i].punctuation && pair[1][j].punctuation ? 1 : 0;
    const diagonal = at(i - 1, j - 1) + at(i + 1, j + 1);
    const content = source.content[i] * target.content[j];
    features[0] = 1;
    features[1] = logOdds(mean[cell] + gap[n]) + logOdds(mean[cell] - gap[n]);
    features[2] = mean[cell];
    features[3] = totals[0][i] + totals[1][j] - 2 * mean[cell];
    features[4] = at(i - 1, j) + at(i + 1, j) + at(i, j - 1) + at(i, j + 1);
    features[5] = at(i - 1, j + 1) + at(i + 1, j - 1);
    features[6] = grammatical;
    features[7] = grammatical > 0.1 ? grammatical * hostLink(posteriors, i, j) : 0;
    features[8] = marks;
    features[9] = (marks + grammatical / 2) * diagonal;
    features[10] = source.linkRate[i] + target.linkRate[j];
    features[11] = content * Math.sqrt(lexical[cell]);
    features[12] = supported * (1 - content * Math.sqrt(lexical[cell]));
    features[13] = supported;
    features[14] = content;
    features[15] = content * Math.abs(source.size[i] - target.size[j]);
    values[cell] = classify(features, cell);
  }
  return values;
}

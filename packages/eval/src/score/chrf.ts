import { cased, type Metric } from "./metric.js";
import { clippedMatches, ngramCount } from "./ngrams.js";
import { chrfWords, codePointsOf, numbered } from "./tokens.js";

const CHARACTER_ORDER = 6;
const WORD_ORDER = 2;
const BETA_SQUARED = 4;

/** For each order: the hypothesis's n-grams, which count only if the reference has any, the reference's, the matches. */
function counts(hypothesis: readonly number[], reference: readonly number[], order: number): number[] {
  const matches = clippedMatches(hypothesis, [reference], order);
  const values: number[] = [];
  for (let n = 1; n <= order; n++) {
    const wanted = ngramCount(reference.length, n);
    values.push(wanted > 0 ? ngramCount(hypothesis.length, n) : 0, wanted, matches[n - 1]);
  }
  return values;
}

/** F = (1 + β²) P R / (β² P + R), where P and R are means over the orders that both sides have. */
function fScore(sums: ArrayLike<number>): number {
  let [precision, recall, orders] = [0, 0, 0];
  for (let k = 0; k < sums.length; k += 3) {
    if (sums[k] === 0 || sums[k + 1] === 0) continue;
    precision += sums[k + 2] / sums[k];
    recall += sums[k + 2] / sums[k + 1];
    orders++;
  }
  if (precision === 0) return 0;
  const [p, r] = [precision / orders, recall / orders];
  return 100 * (((1 + BETA_SQUARED) * p * r) / (BETA_SQUARED * p + r));
}

/** chrF++ (Popović 2017). Each sentence is measured against the reference that suits it best. */
export const chrf: Metric = {
  width: 3 * (CHARACTER_ORDER + WORD_ORDER),
  setUp: (settings) => (sentences) => {
    const lines = sentences.map((line) => cased(line, settings));
    const characters = lines.map(codePointsOf);
    const words = numbered(lines.map(chrfWords));
    return lines
      .slice(1)
      .map((_, k) => [
        ...counts(characters[0], characters[k + 1], CHARACTER_ORDER),
        ...counts(words[0], words[k + 1], WORD_ORDER),
      ])
      .reduce((best, next) => (fScore(next) > fScore(best) ? next : best));
  },
  score: fScore,
  signature: ({ lowercase }) =>
    `case:${lowercase ? "lc" : "mixed"}|eff:yes|nc:${CHARACTER_ORDER}|nw:${WORD_ORDER}|space:no`,
};

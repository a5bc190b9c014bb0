import { cased, type Metric } from "./metric.js";
import { clippedMatches, ngramCount } from "./ngrams.js";
import { numbered, TOKENIZERS } from "./tokens.js";

const ORDER = 4;

/**
 * BLEU (Papineni et al. 2002): the geometric mean of the n-gram precisions, times min(1, exp(1 - reference length /
 * hypothesis length)). A sentence gives the reference's length, then the n-grams and the matches of each order.
 */
export const bleu: Metric = {
  width: 1 + 2 * ORDER,
  setUp: (settings) => (sentences) => {
    const tokenize = TOKENIZERS[settings.tokenize];
    const [hypothesis, ...references] = numbered(sentences.map((line) => tokenize(cased(line, settings))));
    const gap = (length: number) => Math.abs(length - hypothesis.length);
    const [nearest] = references.map(({ length }) => length).sort((a, b) => gap(a) - gap(b) || a - b);
    const matches = clippedMatches(hypothesis, references, ORDER);
    return [nearest, ...matches.map((_, k) => ngramCount(hypothesis.length, k + 1)), ...matches];
  },
  score(sums) {
    if (sums[1 + ORDER] === 0 || sums[ORDER] === 0) return 0;
    let logs = 0;
    // Each further order without a match counts as half a match less.
    let standIn = 1;
    for (let n = 1; n <= ORDER; n++) {
      if (sums[ORDER + n] === 0) standIn /= 2;
      logs += Math.log((sums[ORDER + n] || standIn) / sums[n]);
    }
    return 100 * Math.exp(logs / ORDER + Math.min(0, 1 - sums[0] / sums[1]));
  },
  signature: ({ lowercase, tokenize }) => `case:${lowercase ? "lc" : "mixed"}|eff:no|tok:${tokenize}|smooth:exp`,
};

import type { Evidence } from "./evidence.js";
import { type Chain, chainPosteriors, JUMPS } from "./hmm.js";
import { ibmPosteriors } from "./ibm.js";
import type { Parameters } from "./model.js";
import { SETTINGS } from "./settings.js";
import { slotOf } from "./table.js";
import { type Both, both, type WordPair } from "./words.js";

export type Positions = "ibm1" | "ibm2" | "hmm";

/** Words that have a jump class of their own, plus one for the rest. */
export const CLASSES = 40;

const workspace = (cells: number, length: number) => ({
  scores: both(() => new Float64Array(cells)),
  posteriors: both(() => new Float64Array(cells)),
  factors: both(() => new Float64Array(length)),
  unlinked: new Float64Array(length),
  contexts: new Int32Array(length),
  keys: new Int32Array(length),
});
let space = workspace(0, 0);

function scoreWords({ tables }: Parameters, pair: WordPair, evidence: Evidence): void {
  const [source, target] = pair;
  const [rows, columns] = [source.length, target.length];
  const {
    scores: [bySource, byTarget],
    factors,
    keys,
  } = space;
  for (const side of [0, 1]) {
    for (let k = 0; k < pair[side].length; k++) {
      const { views } = pair[side][k];
      let factor = 1;
      for (let view = 0; view < tables.length; view++)
        if (views[view] >= 0) factor *= tables[view].discounts[side][views[view]];
      factors[side][k] = factor;
    }
  }
  const mismatch = Math.exp(SETTINGS.punctuation);
  for (let i = 0; i < rows; i++) {
    for (let j = 0; j < columns; j++) {
      const factor = source[i].punctuation === target[j].punctuation ? 1 : mismatch;
      bySource[i * columns + j] = factor * factors[1][j];
      byTarget[j * rows + i] = factor * factors[0][i];
    }
  }
  for (let view = 0; view < tables.length; view++) {
    const { starts, targets, boosts } = tables[view];
    for (let j = 0; j < columns; j++) keys[j] = target[j].views[view];
    for (let i = 0; i < rows; i++) {
      const key = source[i].views[view];
      if (key < 0) continue;
      const start = starts[key];
      const size = starts[key + 1] - start;
      if (size === 0) continue;
      for (let j = 0; j < columns; j++) {
        const slot = slotOf(targets, start, size, keys[j]);
        if (targets[slot] < 0) continue;
        bySource[i * columns + j] *= boosts[2 * slot];
        byTarget[j * rows + i] *= boosts[2 * slot + 1];
      }
    }
  }
  for (let n = 0; n < evidence.cells.length; n++) {
    const cell = evidence.cells[n];
    const boost = Math.exp(SETTINGS.cognate * evidence.cognate[n] + SETTINGS.dictionary * evidence.dictionary[n]);
    bySource[cell] *= boost;
    byTarget[(cell % columns) * rows + Math.floor(cell / columns)] *= boost;
  }
}

/**
 * The probability of each link when the source words pick, at `i * columns + j`, and when the target words pick, at
 * `j * rows + i`. The arrays are reused by the next call.
 */
export function inferLinks(
  parameters: Parameters,
  positions: Positions,
  pair: WordPair,
  evidence: Evidence,
  jumpCounts?: Both<Float64Array>,
): Both<Float64Array> {
  const cells = pair[0].length * pair[1].length;
  const length = Math.max(pair[0].length, pair[1].length);
  if (cells > space.scores[0].length || length > space.keys.length)
    space = workspace(2 * cells + 4096, 2 * length + 64);
  scoreWords(parameters, pair, evidence);
  const { scores, posteriors, unlinked, contexts } = space;
  for (const side of [0, 1]) {
    const { occurrences, links, classes, jumps } = parameters.sides[side];
    const words = pair[side];
    for (let step = 0, last = 0; step < words.length; step++) {
      const word = words[step].views[0];
      const [seen, linked, own] = word < 0 ? [0, 0, 0] : [occurrences[word], links[word], classes[word]];
      unlinked[step] = (SETTINGS.unlinked * (Math.max(0, seen - linked) + 2)) / (linked + 4);
      contexts[step] = JUMPS * (own > 0 ? own : CLASSES + last);
      last = own;
    }
    const chain: Chain = {
      steps: words.length,
      states: pair[1 - side].length,
      scores: scores[side],
      unlinked,
      contexts,
      jumps,
    };
    if (positions === "hmm") chainPosteriors(chain, posteriors[side], jumpCounts?.[side]);
    else ibmPosteriors(chain, positions === "ibm1" ? 0 : SETTINGS.tension, posteriors[side]);
  }
  return posteriors;
}

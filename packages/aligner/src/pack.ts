import { cognate, findEvidence, listed } from "./evidence.js";
import { VIEWS } from "./forms.js";
import { padded } from "./kernel.js";
import type { Usage } from "./model.js";
import type { Settings } from "./settings.js";
import type { Both, WordPair } from "./words.js";

/**
 * Inference reads pairs as runs of integers, which threads can share. A pair is its numbers of source words, target
 * words and priors; then for each word its number in each view, and 1 if it is punctuation; then for each prior its
 * cell, and its factor in units of 1 / UNIT.
 */
export const HEADER = 3;
export const WORD = VIEWS + 1;
export const UNIT = 64;

export const wordsAt = (packed: Int32Array, pair: number, side: number): number =>
  pair + HEADER + side * WORD * packed[pair];
export const priorsAt = (packed: Int32Array, pair: number): number =>
  wordsAt(packed, pair, 1) + WORD * packed[pair + 1];
export const nextPair = (packed: Int32Array, pair: number): number => priorsAt(packed, pair) + 2 * packed[pair + 2];

let buffer = new Int32Array(1 << 12);

/** The result, and the evidence of the last pair, hold until the next call. */
export function packPairs(pairs: readonly WordPair[], usage: Both<Usage>, settings: Settings): Int32Array {
  let end = 0;
  for (const pair of pairs) {
    const cells = findEvidence(pair, usage[0].occurrences);
    const needed = end + HEADER + WORD * (pair[0].length + pair[1].length) + 2 * cells.length;
    if (needed > buffer.length) {
      const larger = new Int32Array(2 * needed);
      larger.set(buffer);
      buffer = larger;
    }
    const packed = buffer;
    packed[end++] = pair[0].length;
    packed[end++] = pair[1].length;
    packed[end++] = cells.length;
    for (const words of pair) {
      for (const { views, punctuation } of words) {
        for (let view = 0; view < VIEWS; view++) packed[end++] = views[view];
        packed[end++] = punctuation ? 1 : 0;
      }
    }
    const stride = padded(pair[1].length);
    for (const cell of cells) {
      const [source, target] = [pair[0][(cell / stride) | 0], pair[1][cell % stride]];
      const product = (usage[0].occurrences[source.views[0]] ?? 1) * (usage[1].occurrences[target.views[0]] ?? 1);
      // The more the text itself says about two words, the less a prior should.
      const share = 1 / Math.sqrt(1 + Math.sqrt(product) / settings.priorFading);
      packed[end++] = cell;
      packed[end++] =
        UNIT * Math.exp(share * Math.max(settings.cognate * cognate[cell], settings.dictionary * listed[cell]));
    }
  }
  return buffer.subarray(0, end);
}

import { cognate, findEvidence, listed } from "./evidence.js";
import { VIEWS } from "./forms.js";
import { padded } from "./kernel.js";
import type { Usage } from "./model.js";
import type { Settings } from "./settings.js";
import type { Both, Word, WordPair } from "./words.js";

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

/** The array itself if it has this length, or else a longer copy. */
export function withRoom(array: Int32Array<ArrayBuffer>, length: number): Int32Array<ArrayBuffer> {
  if (length <= array.length) return array;
  const larger = new Int32Array(2 * length);
  larger.set(array);
  return larger;
}

let buffer = new Int32Array(1 << 12);

function packWords(words: readonly Word[], packed: Int32Array, start: number): void {
  for (let k = 0, at = start; k < words.length; k++, at += WORD) {
    const { views, punctuation } = words[k];
    for (let view = 0; view < VIEWS; view++) packed[at + view] = views[view];
    packed[at + VIEWS] = punctuation ? 1 : 0;
  }
}

const occurrencesOf = ({ occurrences }: Usage, word: number): number => (word < 0 ? 1 : occurrences[word]);

/** Writes a pair at `buffer[start]`, and returns where it ends. */
function packPair(pair: WordPair, start: number, usage: Both<Usage>, settings: Settings): number {
  const cells = findEvidence(pair, usage[0].occurrences);
  const end = start + HEADER + WORD * (pair[0].length + pair[1].length) + 2 * cells.length;
  buffer = withRoom(buffer, end);
  const packed = buffer;
  packed[start] = pair[0].length;
  packed[start + 1] = pair[1].length;
  packed[start + 2] = cells.length;
  const sources = wordsAt(packed, start, 0);
  const targets = wordsAt(packed, start, 1);
  packWords(pair[0], packed, sources);
  packWords(pair[1], packed, targets);
  const stride = padded(pair[1].length);
  for (let n = 0, at = priorsAt(packed, start); n < cells.length; n++, at += 2) {
    const cell = cells[n];
    const product =
      occurrencesOf(usage[0], packed[sources + WORD * ((cell / stride) | 0)]) *
      occurrencesOf(usage[1], packed[targets + WORD * (cell % stride)]);
    // The more the text itself says about two words, the less a prior should.
    const share = 1 / Math.sqrt(1 + Math.sqrt(product) / settings.priorFading);
    packed[at] = cell;
    packed[at + 1] =
      UNIT * Math.exp(share * Math.max(settings.cognate * cognate[cell], settings.dictionary * listed[cell]));
  }
  return end;
}

/** The result, and the evidence of the last pair, hold until the next call. */
export function packPairs(pairs: readonly WordPair[], usage: Both<Usage>, settings: Settings): Int32Array {
  const end = pairs.reduce((start, pair) => packPair(pair, start, usage, settings), 0);
  return buffer.subarray(0, end);
}

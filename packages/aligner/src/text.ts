import { setImmediate } from "node:timers/promises";
import { mix, type Run } from "@codeswitch/base";
import { MAX_WORDS } from "./kernel.js";
import type { Usage } from "./model.js";
import type { TrainingText } from "./train.js";
import type { Vocabulary } from "./vocabulary.js";
import { type Both, both, type Word, type WordPair } from "./words.js";

export type TokenPair = Both<readonly string[]>;

export const isAlignable = (pair: TokenPair): boolean => pair.every(({ length }) => length > 0 && length <= MAX_WORDS);

/** A 53-bit hash, which no two different pairs of a corpus can be expected to share. */
function fingerprint(pair: WordPair): number {
  let [high, low] = [pair[0].length, pair[1].length];
  for (const words of pair) {
    for (const { hash } of words) {
      high = mix(high ^ hash) | 0;
      low = (Math.imul(low, 0x01000193) + hash) | 0;
    }
  }
  return (high >>> 0) * 2 ** 21 + (mix(low) >>> 11);
}

function usageOf(pairs: readonly WordPair[], side: number, size: number): Usage {
  const [occurrences, opens, closes] = [new Int32Array(size), new Int32Array(size), new Int32Array(size)];
  let [tokens, letters, stretches] = [0, 0, 0];
  for (const pair of pairs) {
    const words = pair[side];
    tokens += words.length;
    for (let k = 0; k < words.length; k++) {
      const word = words[k].views[0];
      occurrences[word]++;
      letters += words[k].letters.length;
      if (k === 0 || words[k - 1].punctuation) opens[word]++;
      if (k + 1 < words.length && !words[k + 1].punctuation) continue;
      closes[word]++;
      stretches++;
    }
  }
  return { tokens, letters, stretches, occurrences, opens, closes };
}

/** Each distinct pair once, in an order that depends on the text alone, with its words numbered in that order. */
export async function readText(
  given: Iterable<TokenPair>,
  vocabularies: Both<Vocabulary>,
  { signal }: Run,
): Promise<TrainingText> {
  const distinct = new Map<number, WordPair>();
  let count = 0;
  for (const tokens of given) {
    if (signal && ++count % 2000 === 0) await setImmediate();
    signal?.throwIfAborted();
    if (!isAlignable(tokens)) continue;
    const pair = both((side) => vocabularies[side].words(tokens[side]));
    distinct.set(fingerprint(pair), pair);
  }
  const pairs = Array.from(Float64Array.from(distinct.keys()).sort(), (key) => distinct.get(key) as WordPair);
  const words = both((side) => {
    const learned: Word[] = [];
    for (const pair of pairs) {
      for (const word of pair[side]) {
        if (word.views[0] >= 0) continue;
        vocabularies[side].learn(word);
        learned.push(word);
      }
    }
    return learned;
  });
  return { pairs, words, usage: both((side) => usageOf(pairs, side, words[side].length)) };
}

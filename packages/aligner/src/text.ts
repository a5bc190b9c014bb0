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

type Tallies = Pick<Usage, "occurrences" | "opens" | "closes">;

function learnSentence(sentence: readonly Word[], vocabulary: Vocabulary, words: Word[], tallies: Tallies): void {
  const { occurrences, opens, closes } = tallies;
  let [last, isOpen] = [-1, true];
  for (const word of sentence) {
    if (word.views[0] < 0) {
      vocabulary.learn(word);
      words.push(word);
    }
    if (word.punctuation && last >= 0) closes[last]++;
    last = word.views[0];
    occurrences[last]++;
    if (isOpen) opens[last]++;
    isOpen = word.punctuation;
  }
  closes[last]++;
}

/** Numbers one side's words in the order of the text, and counts how they are used. */
function learnWords(pairs: readonly WordPair[], side: number, vocabulary: Vocabulary): { words: Word[]; usage: Usage } {
  const words: Word[] = [];
  const [occurrences, opens, closes] = [0, 1, 2].map(() => new Int32Array(vocabulary.size));
  const tallies = { occurrences, opens, closes };
  for (const pair of pairs) learnSentence(pair[side], vocabulary, words, tallies);
  const sum = (counts: Int32Array): number => counts.reduce((total, count) => total + count, 0);
  const letters = words.reduce((total, word, number) => total + word.letters.length * occurrences[number], 0);
  return { words, usage: { tokens: sum(occurrences), letters, stretches: sum(closes), occurrences, opens, closes } };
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
    // The pause lets an abort through, and the messages that start other threads' work.
    if (++count % 100 === 0) await setImmediate();
    signal?.throwIfAborted();
    if (!isAlignable(tokens)) continue;
    const pair = both((side) => vocabularies[side].words(tokens[side]));
    distinct.set(fingerprint(pair), pair);
  }
  const pairs = Array.from(Float64Array.from(distinct.keys()).sort(), (key) => distinct.get(key) as WordPair);
  const learned = both((side) => learnWords(pairs, side, vocabularies[side]));
  return { pairs, words: both((side) => learned[side].words), usage: both((side) => learned[side].usage) };
}

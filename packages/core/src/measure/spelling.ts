import { assetPath, mix, type StoredFormat } from "@codeswitch/base";
import { z } from "zod";
import { increase, sum } from "./metrics.js";

/** A language's words with their counts, from which its model is built as it loads. */
export type WordCounts = ReadonlyMap<string, number>;

export const WORD_COUNTS_FORMAT: StoredFormat<{ words: string; counts: Uint32Array }> = {
  kind: "word-counts",
  version: 1,
  schema: z.object({ words: z.string(), counts: z.instanceof(Uint32Array) }),
};

export const wordCountsPath = (code: string): string => assetPath("models", `langid-${code}.bin`);

/** Turkish İ would otherwise become an i with a second dot. */
export const foldWord = (word: string): string => word.replaceAll("İ", "i").toLowerCase().replaceAll("’", "'");

/** Each letter is predicted from up to this many before it. */
const CONTEXT = 4;
const ALPHABET = 200;
const LONGEST_WORD = 40;

/** Hashes stay within 30 bits, where V8 keeps them as small integers. */
const extend = (hash: number, code: number): number => mix(hash + code * 0x9e37 + 1) >>> 2;

const padded = (word: string): string => `^${word.slice(0, LONGEST_WORD)}$`;

/** Letter n-grams of the word types, interpolated by Witten-Bell: P(c|h) = (C(hc) + T(h) P(c|h')) / (C(h) + T(h)). */
function letterModel(words: Iterable<string>): (word: string) => number {
  const followers = new Map<number, number>();
  const contexts = new Map<number, { total: number; types: number }>();
  const walk = (text: string, at: number, visit: (context: number, gram: number) => void): void => {
    for (let back = 0, context = 0; back <= CONTEXT && back <= at; back++) {
      if (back > 0) context = extend(context, text.charCodeAt(at - back));
      visit(context, extend(context, text.charCodeAt(at)));
    }
  };
  const learn = (context: number, gram: number): void => {
    const seen = contexts.get(context) ?? { total: 0, types: 0 };
    if (seen.total++ === 0) contexts.set(context, seen);
    if (!followers.has(gram)) seen.types++;
    increase(followers, gram);
  };
  for (const word of words) {
    const text = padded(word);
    for (let at = 1; at < text.length; at++) walk(text, at, learn);
  }
  return (word) => {
    const text = padded(word);
    let whole = 1;
    for (let at = 1; at < text.length; at++) {
      let probability = 1 / ALPHABET;
      walk(text, at, (context, gram) => {
        const seen = contexts.get(context);
        if (seen) probability = ((followers.get(gram) ?? 0) + seen.types * probability) / (seen.total + seen.types);
      });
      whole *= probability;
    }
    return whole;
  };
}

/** How much of a text's words the counts are trusted to cover. The rest is left to the letters. */
const KNOWN = 0.7;

/** The log probability of a folded word in a language: its share of the counts, mixed with its spelling's. */
export function wordModel(counts: WordCounts): (word: string) => number {
  const total = sum(counts.values());
  const spelling = letterModel(counts.keys());
  return (word) => Math.log((KNOWN * (counts.get(word) ?? 0)) / total + (1 - KNOWN) * spelling(word) || 1e-300);
}

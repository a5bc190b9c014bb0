import { assetPath, hashText, mix, type StoredFormat } from "@codeswitch/base";
import anyAscii from "any-ascii";
import { z } from "zod";
import { lettersOf } from "./letters.js";

export const WEIGHT_COUNT = 2 ** 18;
/** Stored weights are whole multiples of this. */
export const WEIGHT_STEP = 1 / 16;

const schema = z.object({
  /** The Latin strings that each letter may be typed as, the empty one included. */
  spellings: z.map(z.string(), z.array(z.string()).min(1)),
  weights: z.instanceof(Int8Array).refine(({ length }) => length === WEIGHT_COUNT),
  /** Lines of a word, a tab and its usual spelling, for the words that the weights get wrong. */
  exceptions: z.string(),
});

export const SPELLER_FORMAT: StoredFormat<z.infer<typeof schema>> = { kind: "romanizer", version: 1, schema };

export const spellerPath = (code: string): string => assetPath("models", `romanize-${code}.bin`);

/** A log-linear model of how each letter is typed, given the letters around it and what was typed before. */
export interface Speller {
  readonly spellings: ReadonlyMap<string, readonly string[]>;
  readonly weights: Int8Array | Float32Array;
}

/** The runs of letters that are features, as offsets from the letter being typed. */
// biome-ignore format: a table
const WINDOWS = [
  [0, 0], [-1, 0], [0, 1], [-1, 1], [-2, 0], [0, 2], [-2, 1], [-1, 2], [-2, 2],
  [-3, 0], [0, 3], [-3, 1], [-1, 3], [-3, 3], [-5, 1], [-1, 5],
];

/** The hashed features of the letters around position `at`, the letter's own first. `ids` are the letters' hashes. */
export function letterFeatures(ids: readonly number[], at: number): number[] {
  const found = WINDOWS.map(([from, to], window) => {
    let hash = window;
    for (let k = at + from; k <= at + to; k++) hash = mix(hash + (k >= 0 && k < ids.length ? ids[k] : 1));
    return hash;
  });
  const left = Math.min(ids.length - at, 8);
  // Whether an inherent vowel is dropped depends on the distance to the word's ends, and on the next two vowels.
  found.push(mix(found[0] + 16 * Math.min(at, 6) + left));
  found.push(mix(found[0] ^ mix((ids[at + 2] ?? 1) + 3 * (ids[at + 4] ?? 1) + left)));
  return found;
}

/** The hashes of the last one, two and three chunks that were typed. */
export type History = readonly [number, number, number];

export const NO_HISTORY: History = [1, 2, 3];

export function extend([one, two]: History, chunk: string): History {
  const hash = hashText(chunk);
  return [hash, mix(one + 3 * hash), mix(two + 5 * hash)];
}

export function historyFeatures([letter, withLast, withNext]: readonly number[], [one, two, three]: History): number[] {
  return [mix(letter + one), mix(letter + two), mix(letter + three), mix(withLast + one), mix(withNext + one)];
}

export const weightIndex = (feature: number, choice: number): number => (feature + choice) & (WEIGHT_COUNT - 1);

/** Each choice's score: what it has in `base` and the weights of the features. */
export function addScores(weights: Speller["weights"], features: readonly number[], base: readonly number[]): number[] {
  const scores = base.slice();
  for (const feature of features) {
    for (let choice = 0; choice < scores.length; choice++) scores[choice] += weights[weightIndex(feature, choice)];
  }
  return scores;
}

/** P(choice) = exp(score(choice)) / Σ exp(score). */
export function softmax(scores: readonly number[]): number[] {
  const shares = scores.map((score) => Math.exp(score * WEIGHT_STEP));
  const total = shares.reduce((sum, share) => sum + share, 0);
  return shares.map((share) => share / total);
}

export interface Spelling {
  readonly text: string;
  readonly probability: number;
}

/** A word's likeliest spellings, best first, by a beam search that keeps `width` of them. */
export function spell({ spellings, weights }: Speller, word: string, width = 3): Spelling[] {
  const letters = lettersOf(word);
  const ids = letters.map((letter) => hashText(letter));
  let beam = [{ text: "", probability: 1, history: NO_HISTORY }];
  letters.forEach((letter, at) => {
    const choices = spellings.get(letter) ?? [anyAscii(letter).toLowerCase()];
    const features = letterFeatures(ids, at);
    const base = addScores(weights, features, new Array(choices.length).fill(0));
    const next: typeof beam = [];
    // The best choice has at least 1 / choices.length, so it always passes.
    const least = beam[0].probability / (choices.length * width);
    for (const { text, probability, history } of beam) {
      softmax(addScores(weights, historyFeatures(features, history), base)).forEach((share, k) => {
        if (probability * share < least) return;
        next.push({ text: text + choices[k], probability: probability * share, history: extend(history, choices[k]) });
      });
    }
    beam = next.sort((a, b) => b.probability - a.probability).slice(0, width);
  });
  return beam;
}

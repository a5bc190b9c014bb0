import type { Glosses } from "./glossary.js";
import type { Sound } from "./sounds.js";

/** One value for the source language and one for the target language. */
export type Both<Value> = readonly [Value, Value];

export const both = <Value>(make: (side: 0 | 1) => Value): Both<Value> => [make(0), make(1)];

/** All that linking needs to know of a word type, worked out once. Plain data, so threads can share it. */
export interface Word {
  readonly form: string;
  /** Its number in each view, or -1 where the training text lacks it. The first view is the form itself. */
  readonly views: readonly number[];
  readonly sound: Sound;
  readonly punctuation: boolean;
  /** For a source word the keys of its translations, for a target word its own keys. */
  readonly glosses: Glosses;
}

export type WordPair = Both<readonly Word[]>;

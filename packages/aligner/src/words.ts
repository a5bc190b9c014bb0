import type { Gloss } from "./glossary.js";
import type { Sound } from "./sounds.js";

/** One value for the source language and one for the target language. */
export type Both<Value> = readonly [Value, Value];

export const both = <Value>(make: (side: 0 | 1) => Value): Both<Value> => [make(0), make(1)];

/** All that linking needs to know of a word type, worked out once. */
export interface Word extends Sound {
  readonly form: string;
  readonly stem: string;
  /** Its number in each view, or -1 where the training text lacks it. The first view is the form itself. */
  readonly views: number[];
  readonly hash: number;
  readonly punctuation: boolean;
  /** Undefined where the language has no list. */
  readonly functionWord?: boolean;
  /** A source word's translations. */
  readonly glosses: readonly Gloss[];
  /** The shelf of each of those, or for a target word, the shelves where its dictionary forms may stand. */
  readonly shelves: readonly number[];
}

export type WordPair = Both<readonly Word[]>;

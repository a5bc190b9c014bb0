export type WordClass = "noun" | "adjective" | "verb" | "adverb" | "name" | "other";

/** One translation. Either side may be a phrase, with single spaces between its words. */
export interface DictionaryEntry {
  readonly source: string;
  readonly target: string;
  /** How usual this translation of `source` is, from 0 to 1. Lists without figures give 1. */
  readonly weight: number;
  readonly wordClass?: WordClass;
}

export type Dictionary = readonly DictionaryEntry[];

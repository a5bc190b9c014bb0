import type { Grammar } from "../join/grammar.js";
import type { Side } from "../sentence.js";
import type { Expressions } from "./words.js";

/** The default export of `profiles/CODE/index.ts`. Whatever it leaves out is handled generically. */
export interface Profile {
  /** Lower-case system morphemes: articles, pronouns, adpositions, auxiliaries, conjunctions, negators. */
  readonly functionWords?: ReadonlySet<string>;
  /** The function words that negate, which no switch may lose or add. */
  readonly negators?: ReadonlySet<string>;
  /** The lemmas of verbs so basic that bilinguals seldom switch them, and that only the context translates. */
  readonly basicVerbs?: ReadonlySet<string>;
  /** Reduces a lower-case word so that its inflected forms meet. */
  readonly stem?: (word: string) => string;
  /** Matches the places inside a word with an apostrophe where one token ends and the next begins. */
  readonly wordBreak?: RegExp;
  /** Lower-case words that keep a following full stop, such as `dr`. */
  readonly abbreviations?: ReadonlySet<string>;
  /** Fixed expressions, which switch whole or not at all. Each word is a folded token or lemma. */
  readonly expressions?: Expressions;
  /** Words that belong to a date or quantity when they follow a number, besides those that `Intl` knows. */
  readonly units?: ReadonlySet<string>;
  readonly grammar?: Grammar;
}

export interface Language extends Profile {
  /** The Flores-200 code where there is one. */
  readonly code: string;
  /** The English name, for messages. */
  readonly name: string;
  /** The ISO 15924 code. */
  readonly script: string;
}

export type LanguagePair = Readonly<Record<Side, Language>>;

export const ENGLISH = "eng_Latn";

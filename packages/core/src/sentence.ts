import type { LinkMatrix } from "@codeswitch/aligner";

export type Side = "matrix" | "embedded";

/** Token positions from `start` up to but not including `end`. */
export interface Range {
  readonly start: number;
  readonly end: number;
}

/** A piece of a line: `text` is `line.slice(start, end)`. */
export interface Token {
  readonly text: string;
  readonly start: number;
  readonly end: number;
}

export interface TokenizedText {
  readonly text: string;
  readonly tokens: readonly Token[];
}

export const wordsOf = ({ tokens }: TokenizedText): string[] => tokens.map(({ text }) => text);

/** The parts of speech of Universal Dependencies. */
export const TAGS = [
  "ADJ",
  "ADP",
  "ADV",
  "AUX",
  "CCONJ",
  "DET",
  "INTJ",
  "NOUN",
  "NUM",
  "PART",
  "PRON",
  "PROPN",
  "PUNCT",
  "SCONJ",
  "SYM",
  "VERB",
  "X",
] as const;

export type Tag = (typeof TAGS)[number];

export interface Entity extends Range {
  readonly type: "PER" | "LOC" | "ORG" | "MISC";
}

/** Every array but `entities` has one item per token. */
export interface Analysis {
  readonly tags: readonly Tag[];
  readonly lemmas: readonly string[];
  /** Each token's head in a tree with one root, whose head is -1. */
  readonly heads: readonly number[];
  /** Universal Dependencies relations, without subtypes except `compound:prt` and `nmod:poss`. */
  readonly relations: readonly string[];
  readonly entities: readonly Entity[];
}

export interface Sentence extends TokenizedText, Analysis {
  /** Where the analysis comes from, best first. */
  readonly origin: "given" | "model" | "projection" | "frequency";
}

export interface TokenizedPair {
  readonly matrix: TokenizedText;
  readonly embedded: TokenizedText;
  /** The English translation, where it is given and neither side is English. */
  readonly english?: TokenizedText;
}

export interface LinkedPair extends TokenizedPair {
  /** Matrix words are the rows, embedded words the columns. */
  readonly links: LinkMatrix;
  /** With `english`: its words are the rows, that side's words the columns. */
  readonly englishLinks?: Readonly<Record<Side, LinkMatrix>>;
}

export interface AnalyzedPair {
  readonly matrix: Sentence;
  readonly embedded: Sentence;
  readonly links: LinkMatrix;
}

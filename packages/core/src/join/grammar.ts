import type { Range, Sentence, Side } from "../sentence.js";

export type SwitchKind = "entity" | "noun" | "adjective" | "verb" | "other";

/** Tokens of a sentence, with the position of the one that heads them. */
export interface Span extends Range {
  readonly sentence: Sentence;
  readonly head: number;
}

/** Two spans that translate each other. `kind` is the class of the matrix span's head. */
export interface Site extends Readonly<Record<Side, Span>> {
  readonly kind: SwitchKind;
}

/** One token of the output, and the language that it came from. A stem with a foreign suffix has the stem's side. */
export interface Piece {
  readonly text: string;
  readonly side: Side;
  /** No space stands before it, as after an elided article or around a hyphen. */
  readonly glued?: boolean;
}

/** What the embedded language hands over for a site. */
export interface Loan {
  /** The embedded tokens that are used up, which may be more or fewer than the site's. */
  readonly range: Range;
  /** The words as they stand inside a sentence, shed of the embedded language's case endings. */
  readonly pieces: readonly Piece[];
  /** The same in dictionary form (singular noun, bare verb), for a host that inflects. Absent if unknown. */
  readonly bare?: readonly Piece[];
}

/** What the matrix language makes of a loan: `pieces` replace the matrix tokens of `range`. */
export interface Hosting {
  /** The site's matrix span, widened over a refitted article or the auxiliaries of a light verb. */
  readonly range: Range;
  readonly pieces: readonly Piece[];
}

/** Why a site cannot be joined grammatically, as a short kebab-case name that is counted in the summary. */
export interface Refusal {
  readonly refused: string;
}

/** A language's two roles at a join. Each knows nothing of the other language. */
export interface Grammar {
  readonly lend?: (site: Site) => Loan | Refusal;
  readonly host?: (site: Site, loan: Loan) => Hosting | Refusal;
}

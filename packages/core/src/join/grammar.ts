import type { LanguagePair } from "../languages/language.js";
import type { Range, Sentence, Side } from "../sentence.js";
import type { Sense } from "../spans/lexicon.js";

export type SwitchKind = "entity" | "noun" | "adjective" | "verb" | "other";

/** Tokens of a sentence, with the position of the one that heads them. */
export interface Span extends Range {
  readonly sentence: Sentence;
  readonly head: number;
  /** For each token of the sentence, the sum of its links to words with meaning. */
  readonly claimed?: Float32Array;
  /** What a dictionary gives for it. This helps to find the stem of its translation. */
  readonly senses?: readonly Sense[];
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
  /** Its first sound is a vowel. Set for every host. */
  readonly vowelFirst?: boolean;
  /** The verb is a passive participle. */
  readonly passive?: boolean;
  /** The verb ends in the preposition that it governs, so the matrix verb's own has to go. */
  readonly governs?: boolean;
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

export type VerbForm = "infinitive" | "participle" | "gerund" | "present" | "past";

/** How a span's head is inflected, in terms that all languages share. What is unknown is absent. */
export interface Form {
  /** Of a noun, of an adjective or participle that agrees with one, or of a finite verb's subject. */
  readonly plural?: boolean;
  /** Of an adjective or participle that shows its gender. */
  readonly feminine?: boolean;
  /** The verb's own form, then any other that would fit its place. */
  readonly verb?: readonly VerbForm[];
  readonly passive?: boolean;
  /** The word itself is a future or conditional. */
  readonly prospective?: boolean;
  /** The verb's ending is all that names its subject, as in "tenemos". */
  readonly hidesSubject?: boolean;
  /** The subject is "I", "we" or "you". */
  readonly personal?: boolean;
  /** The word itself is a comparative or superlative. */
  readonly graded?: boolean;
  /** The word itself ends in a reflexive pronoun. */
  readonly reflexive?: boolean;
}

/** A language's two roles at a join. Neither knows which the other language is. Words are listed as `fold` gives them. */
export interface Grammar {
  /** `wanted` is the form of the matrix word, which the loan should take if it can. */
  readonly lend?: (site: Site, wanted: Form, languages: LanguagePair) => Loan | Refusal;
  readonly host?: (site: Site, loan: Loan, languages: LanguagePair) => Hosting | Refusal;
  readonly formOf?: (span: Span, kind: SwitchKind) => Form;
  /** Whether a token is a form of "do" or "become" that makes a verb of the word before it. */
  readonly isLightVerb?: (sentence: Sentence, position: number) => boolean;
  readonly articles?: ReadonlySet<string>;
  /** Words like "more" and "most", which stand before their adjective. */
  readonly degreeWords?: ReadonlySet<string>;
  /** Pronouns that are part of a reflexive verb. */
  readonly reflexives?: ReadonlySet<string>;
  /** Whether a word opens with a vowel sound, where its first letter does not tell. */
  readonly opensWithVowel?: (word: string) => boolean;
  /** Whether a word that is no name has a capital inside a sentence too. */
  readonly keepsCapital?: (sentence: Sentence, position: number) => boolean;
}

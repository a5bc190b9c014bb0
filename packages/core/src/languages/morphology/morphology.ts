import type { Form, Loan, Piece, Refusal, Span } from "../../join/grammar.js";
import { wordAt } from "../../join/spans.js";
import type { Range, Sentence } from "../../sentence.js";
import type { Language } from "../language.js";

/** The word that carries a span's suffixes, which in a head-final language is its last content word. */
export interface Carrier {
  /** Folded, as word lists are. */
  readonly word: string;
  readonly at: number;
  readonly span: Span;
  /** The span of the other language that translates `span`. */
  readonly other: Span;
}

/** What a head-final language tells `host.ts` and `lend.ts`, which do the rest alike for all such languages. */
export interface Morphology {
  readonly functionWords: ReadonlySet<string>;
  /** Negators and focus particles, which may stand between a noun and its light verb. */
  readonly particles: ReadonlySet<string>;
  /** Matches the words that make an adverb of the word before them, at the start of the text that follows it. */
  readonly adverbial: RegExp;
  /** Words that let the noun before them modify another, as an adjective does by itself. */
  readonly linkers?: ReadonlySet<string>;
  /** Tense and aspect words that follow a verb. */
  readonly auxiliaries?: ReadonlySet<string>;
  /** Whether a token is a form of "do" or "become" that makes a verb of the word before it. */
  readonly isLightVerb: (sentence: Sentence, at: number) => boolean;
  /** Whether a word is a form of "give", "take" or the like, which with a noun may mean what one foreign verb does. */
  readonly isSupportVerb: (word: string) => boolean;
  /** Whether the word is surely a verb form that no noun or adjective could stand for. */
  readonly isVerb: (carrier: Carrier) => boolean;
  /** The light verb in the form that the word has, if the word is a verb. */
  readonly lightVerbFor: (carrier: Carrier, passive?: boolean) => string | undefined;
  /** Whether the word has a case other than the genitive, which no adjective could stand for. */
  readonly hasCase: (carrier: Carrier) => boolean;
  /** Whether the word is a genitive, where the noun of a compound verb takes its object so. */
  readonly isGenitive?: (carrier: Carrier) => boolean;
  /** The span with the rest of its compound, where its translation says the whole. Nothing if that is in doubt. */
  readonly compoundAround?: (carrier: Carrier) => Range | undefined;
  /** The loan with the word's suffixes. */
  readonly inflect: (carrier: Carrier, loan: Loan, language: Language) => readonly Piece[];
  /** The word without its case. */
  readonly shed: (carrier: Carrier, wanted: Form) => string;
  /** Whether what `shed` made of the carrier is no word that can stand alone. */
  readonly isMisread?: (word: string, carrier: Carrier) => boolean;
  /** The verb in a form for the matrix verb's place, if the word is a verb and has one. */
  readonly lendVerb: (carrier: Carrier, wanted: Form) => string | undefined;
  /** A word's spelling once the word after it is foreign, where the two affect each other. */
  readonly detach?: (word: string, next: string) => string;
}

export function carrierAt(span: Span, at: number, other: Span): Carrier {
  return { word: wordAt(span.sentence, at), at, span, other };
}

function lastContentWord(span: Span, other: Span, { functionWords }: Morphology): Carrier | undefined {
  for (let at = span.end - 1; at >= span.start; at--) {
    const word = wordAt(span.sentence, at);
    if (!functionWords.has(word) && /[\p{L}\p{N}]/u.test(word)) return { word, at, span, other };
  }
  return undefined;
}

/** The carrier of a span, which is widened over the rest of a compound if need be. */
export function findCarrier(span: Span, other: Span, morphology: Morphology): Carrier | Refusal {
  const carrier = lastContentWord(span, other, morphology);
  if (carrier === undefined) return { refused: "function-word" };
  const whole = morphology.compoundAround ? morphology.compoundAround(carrier) : span;
  if (whole === undefined) return { refused: "half-a-compound" };
  return whole === span
    ? carrier
    : carrierAt({ ...span, ...whole }, whole.end > span.end ? whole.end - 1 : carrier.at, other);
}

/** The position of the light verb that goes with the word, if there is one. */
export function findLightVerb({ span: { sentence }, at }: Carrier, morphology: Morphology): number | undefined {
  const next = morphology.particles.has(wordAt(sentence, at + 1)) ? at + 2 : at + 1;
  return morphology.isLightVerb(sentence, next) ? next : undefined;
}

/** The end of the words that make an adverb of the carrier, or of the carrier if there are none. */
export function adverbEnd({ span: { sentence }, at }: Carrier, { adverbial }: Morphology): number {
  const following = `${wordAt(sentence, at + 1)} ${wordAt(sentence, at + 2)} `;
  return at + (adverbial.exec(following)?.[0].split(" ").length ?? 1);
}

export const tagOf = ({ sentence, head }: Span) => sentence.tags[head];

export function withSuffix(pieces: readonly Piece[], suffix: string): readonly Piece[] {
  const last = pieces[pieces.length - 1];
  return suffix === "" ? pieces : pieces.with(-1, { ...last, text: last.text + suffix });
}

export function isPlural({ pieces, bare }: Loan): boolean {
  return bare !== undefined && bare.at(-1)?.text !== pieces.at(-1)?.text;
}

/** Whether the span's head modifies a noun as an adjective does, and so takes no case. */
export const isAttribute = ({ sentence, head }: Span): boolean => sentence.relations[head] === "amod";

/**
 * The loan and the suffixes that it takes, of which the first may be a plural. That is said once:
 * by the suffix, if the loan's last word has a singular, and otherwise by the loan.
 */
export function fitNumber({ other }: Carrier, loan: Loan, suffixes: readonly string[], plural: boolean) {
  if (!plural) return { pieces: loan.pieces, suffixes };
  const endsInHead = other.head === loan.range.end - 1;
  const singular = loan.bare ?? (/s$/.test(loan.pieces.at(-1)?.text ?? "") ? undefined : loan.pieces);
  return endsInHead && singular ? { pieces: singular, suffixes } : { pieces: loan.pieces, suffixes: suffixes.slice(1) };
}

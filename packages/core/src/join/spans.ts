import { fold } from "../languages/words.js";
import type { Range, Sentence, Side, TokenizedText } from "../sentence.js";
import { holds } from "../spans/range.js";
import type { Loan, Piece, Refusal, Site, Span } from "./grammar.js";

export function isRefusal<Result extends object>(result: Result | Refusal): result is Refusal {
  return "refused" in result;
}

/** The folded token at a position, or "" beyond the sentence's ends. */
export function wordAt({ tokens }: TokenizedText, position: number): string {
  return position >= 0 && position < tokens.length ? fold(tokens[position].text) : "";
}

/** The positions of the tokens that hang on `head` by one of the relations. */
export function dependents(sentence: Sentence, head: number, ...relations: string[]): number[] {
  const found: number[] = [];
  for (let k = sentence.heads.indexOf(head); k >= 0; k = sentence.heads.indexOf(head, k + 1)) {
    if (relations.includes(sentence.relations[k])) found.push(k);
  }
  return found;
}

export function isName(sentence: Sentence, position: number): boolean {
  return sentence.tags[position] === "PROPN" || sentence.entities.some((entity) => holds(entity, position));
}

/** Tokens as they stand in their sentence, spacing included. */
export function piecesOf({ tokens }: TokenizedText, { start, end }: Range, side: Side): Piece[] {
  const pieces: Piece[] = [];
  for (let k = start; k < end; k++) {
    pieces.push({ text: tokens[k].text, side, glued: k > start && tokens[k - 1].end === tokens[k].start });
  }
  return pieces;
}

/** The embedded tokens of `range`, unchanged. It has every field, because a spread that adds one is slow. */
export function plainLoan({ embedded }: Site, range: Range = embedded): Loan {
  return {
    range: { start: range.start, end: range.end },
    pieces: piecesOf(embedded.sentence, range, "embedded"),
    bare: undefined,
    vowelFirst: undefined,
    passive: undefined,
    governs: undefined,
  };
}

/** The loan's pieces with another spelling for the token at `position`. */
export function respell(loan: Loan, position: number, text: string): Piece[] {
  return loan.pieces.map((piece, k) => (loan.range.start + k === position ? { ...piece, text } : piece));
}

/** Whether a span is all of its sentence, as a loan from a dictionary is. */
export function isDictionaryForm({ sentence, start, end }: Span): boolean {
  return end - start === sentence.tokens.length;
}

/** Whether a token is a noun, common or proper. */
export function isNoun({ tags }: Sentence, position: number): boolean {
  return tags[position] === "NOUN" || tags[position] === "PROPN";
}

/** A span as its sentence has it, spacing included. */
export function textOf({ sentence: { text, tokens }, start, end }: Span): string {
  return text.slice(tokens[start].start, tokens[end - 1].end);
}

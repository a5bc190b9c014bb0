import anyAscii from "any-ascii";
import levenshtein from "fast-levenshtein";
import type { LanguagePair } from "../languages/language.js";
import type { Range } from "../sentence.js";
import { lengthOf } from "../spans/range.js";
import { addCapital, dropCapital } from "./capitals.js";

import type { Form, Hosting, Loan, Piece, Refusal, Site } from "./grammar.js";
import { hostPlainly } from "./hosting.js";
import { matchSpans } from "./markers.js";
import { sideOf, type TokenSide } from "./sides.js";
import { gapBetween, isUnspaced } from "./spacing.js";
import { isRefusal, plainLoan } from "./spans.js";

export interface JoinLanguages extends LanguagePair {
  /** The input is tokenised, so the output keeps a space between all tokens. */
  readonly tokenized?: boolean;
}

/** A switch that is ready to splice: `text` replaces the `matrix` tokens. */
export interface Joined {
  readonly matrix: Range;
  readonly embedded: Range;
  readonly text: string;
  readonly tokens: string[];
  readonly sides: TokenSide[];
}

const MIN_NAME_LETTERS = 8;

const letters = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{M}]+/gu, "");
const spelling = (pieces: readonly { text: string }[]): string => pieces.map(({ text }) => text).join("");

/** An ending after an apostrophe, as in "Hall'un", does not make another word. */
function changesWords({ matrix }: Site, { start, end }: Range, pieces: readonly Piece[]): boolean {
  const [before, after] = [spelling(matrix.sentence.tokens.slice(start, end)), letters(spelling(pieces))];
  return after !== letters(before) && after !== letters(before.replace(/['’]\p{L}+$/u, ""));
}

/** Whether a name of several words is the matrix's own but for one letter, which is mostly the translator's slip. */
function isMisspelt({ matrix, embedded }: Site): boolean {
  if (lengthOf(matrix) < 2 || lengthOf(matrix) !== lengthOf(embedded)) return false;
  const [ours, theirs] = [matrix, embedded].map(({ sentence, start, end }) =>
    letters(spelling(sentence.tokens.slice(start, end))),
  );
  return ours.length >= MIN_NAME_LETTERS && levenshtein.get(ours, theirs) === 1;
}

function borrow(site: Site, wanted: Form, languages: LanguagePair): Loan | Refusal {
  const language = languages.embedded;
  const loan = language.grammar?.lend?.(site, wanted, languages) ?? plainLoan(site);
  if (isRefusal(loan)) return loan;
  if (loan.pieces.length === 0) return { refused: "no-new-word" };
  // A content word, such as "unable", may be translated by a negator or an auxiliary.
  const isSystem =
    site.kind !== "other" &&
    site.kind !== "entity" &&
    loan.pieces.every(({ text }) => language.functionWords?.has(text));
  if (isSystem) return { refused: "system-morpheme" };
  const span = { ...site.embedded, start: loan.range.start };
  const recase = (pieces: readonly Piece[]) => (site.kind === "entity" ? pieces : dropCapital(pieces, span, language));
  const first = loan.pieces[0].text.toLowerCase();
  const vowelFirst = language.grammar?.opensWithVowel?.(first) ?? /^[aeiou]/i.test(anyAscii(first.slice(0, 2)));
  return { ...loan, pieces: recase(loan.pieces), bare: loan.bare?.length ? recase(loan.bare) : undefined, vowelFirst };
}

/** Gives the pieces the matrix's kind of comma, and one full stop where a final "U.S." shares it with its sentence. */
function punctuate({ matrix: { sentence } }: Site, { range, pieces }: Hosting): readonly Piece[] {
  const last = sentence.tokens[range.end - 1].text;
  const comma = /^(?:\p{sc=Han}|\p{sc=Hiragana}|\p{sc=Katakana})/u.test(last) ? "，" : ",";
  const isComma = (k: number) => k > 0 && /^[,，、]$/.test(pieces[k].text) && pieces[k].text !== comma;
  const result = pieces.map((piece, k) => {
    if (isComma(k)) return { ...piece, text: comma };
    return isComma(k - 1) && !isUnspaced(last) ? { ...piece, glued: false } : piece;
  });
  const final = result[result.length - 1];
  if (sentence.tokens[range.end]?.text === "." && /.\.$/.test(final.text))
    return result.with(-1, { ...final, text: final.text.slice(0, -1) });
  const lostStop = range.end === sentence.tokens.length && last.endsWith(".") && !result.at(-1)?.text.endsWith(".");
  return lostStop ? [...result, { text: ".", side: "matrix", glued: true }] : result;
}

function spell(pieces: readonly Piece[], tokenized = false): string {
  let text = pieces[0].text;
  for (let k = 1; k < pieces.length; k++) {
    const piece = pieces[k];
    if (tokenized) text += " ";
    else if (!piece.glued) text += gapBetween(pieces[k - 1].text, piece.text, " ");
    text += piece.text;
  }
  return text;
}

/** Fits the embedded span into the matrix sentence: the embedded language lends it and the matrix language hosts it. */
export function joinSite(given: Site, languages: JoinLanguages): Joined | Refusal {
  const matched = matchSpans(given, languages);
  if (isRefusal(matched)) return matched;
  const { site, wanted } = matched;
  // Inflecting a word that both languages share could only spoil it: "origami" has no singular "origamo".
  if (!changesWords(site, site.matrix, plainLoan(site).pieces)) return { refused: "same-spelling" };
  if (site.kind === "entity" && isMisspelt(site)) return { refused: "same-spelling" };
  const loan = borrow(site, wanted, languages);
  if (isRefusal(loan)) return loan;
  if (!changesWords(site, site.matrix, loan.pieces)) return { refused: "same-spelling" };
  const hosting = languages.matrix.grammar?.host?.(site, loan, languages) ?? hostPlainly(site, loan);
  if (isRefusal(hosting)) return hosting;
  const { start, end } = hosting.range;
  const pair = { matrix: site.matrix.sentence, embedded: site.embedded.sentence };
  const pieces = addCapital(punctuate(site, hosting), pair.matrix, start, languages[hosting.pieces[0].side]);
  if (!changesWords(site, hosting.range, pieces)) return { refused: "same-spelling" };
  const sides = pieces.map(({ text, side }) => sideOf(text, side, pair));
  if (!sides.includes("embedded")) return { refused: "no-new-word" };
  return {
    matrix: { start, end },
    embedded: { start: loan.range.start, end: loan.range.end },
    text: spell(pieces, languages.tokenized),
    tokens: pieces.map(({ text }) => text),
    sides,
  };
}

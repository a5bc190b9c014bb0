import type { Language } from "../languages/language.js";
import type { TokenizedText } from "../sentence.js";
import type { Piece, Span } from "./grammar.js";
import { isName } from "./spans.js";

const WORD = /[\p{L}\p{N}]/u;
const STOP = /^[.!?…:。！？।؟]+$/u;
const OPENING_QUOTE = /^["“„«‘¿¡]$/;
const CAPITALISED = /^\p{Lu}\P{Lu}*$/u;
/** Georgian has upper-case letters, but starts no sentence with one. */
const ALL_LOWER = /^(?!\p{sc=Georgian})\p{Ll}\P{Lu}*$/u;

/** Whether a token opens the line, a later sentence in it, or a quotation. */
function opensSentence({ tokens }: TokenizedText, position: number): boolean {
  for (let k = position - 1; k >= 0; k--) {
    if (WORD.test(tokens[k].text)) return false;
    if (STOP.test(tokens[k].text)) return true;
  }
  return true;
}

function opensQuotation({ tokens }: TokenizedText, position: number): boolean {
  return position > 0 && OPENING_QUOTE.test(tokens[position - 1].text) && /^[,:]$/.test(tokens[position - 2]?.text);
}

function recase(pieces: readonly Piece[], language: Language, to: "Upper" | "Lower"): readonly Piece[] {
  const [first] = pieces[0].text;
  // Only i has cases that depend on the language, and asking by locale is slow.
  const letter = "iIİ".includes(first) ? first[`toLocale${to}Case`](language.code.slice(0, 3)) : first[`to${to}Case`]();
  return pieces.with(0, { ...pieces[0], text: letter + pieces[0].text.slice(first.length) });
}

/** Takes from a loan the capital that it had only because it opened the embedded sentence. */
export function dropCapital(pieces: readonly Piece[], { sentence, start }: Span, language: Language): readonly Piece[] {
  if (!CAPITALISED.test(pieces[0].text)) return pieces;
  if (!opensSentence(sentence, start) && !opensQuotation(sentence, start)) return pieces;
  // The tagger often misses a name that opens a sentence.
  const opensName =
    pieces.length > 1 && CAPITALISED.test(pieces[1].text) && !language.grammar?.keepsCapital?.(sentence, start + 1);
  const kept =
    isName(sentence, start) ||
    (opensName && !isName(sentence, start + 1)) ||
    language.grammar?.keepsCapital?.(sentence, start);
  return kept && !language.grammar?.articles?.has(pieces[0].text.toLowerCase())
    ? pieces
    : recase(pieces, language, "Lower");
}

/** Gives a capital to pieces that open a matrix sentence. `language` is that of the first piece. */
export function addCapital(
  pieces: readonly Piece[],
  sentence: TokenizedText,
  start: number,
  language: Language,
): readonly Piece[] {
  const replaced = sentence.tokens[start].text;
  const wanted = /^\p{Lu}/u.test(replaced)
    ? opensSentence(sentence, start) || opensQuotation(sentence, start)
    : start === 0 && /^\p{Lo}/u.test(replaced);
  return wanted && ALL_LOWER.test(pieces[0].text) ? recase(pieces, language, "Upper") : pieces;
}

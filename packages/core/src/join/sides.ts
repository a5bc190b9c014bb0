import type { Analysis, Side, TokenizedText } from "../sentence.js";
import { holds } from "../spans/range.js";

/** A token's language, or `other` if it belongs to neither. */
export type TokenSide = Side | "other";

type Text = TokenizedText & Partial<Pick<Analysis, "tags" | "entities">>;
export type TextPair = Readonly<Record<Side, Text>>;

const LETTER = /\p{L}/u;
const HANDLE = /^(?:https?:\/\/|www\.|[@#])|\w@\w|\w\.(?:com|org|net|edu|gov|io)\b/;

/** Whether the sentence has the word as a token, perhaps with an ending after an apostrophe. -1 if not. */
function find({ text, tokens }: Text, word: string): number {
  if (!text.includes(word)) return -1;
  return tokens.findIndex((token) => token.text.startsWith(word) && /^(?:$|['’])/.test(token.text.slice(word.length)));
}

function isNameAt({ tokens, tags, entities }: Text, position: number): boolean {
  const { text } = tokens[position];
  if (tags === undefined) return position > 0 && /^\p{Lu}/u.test(text);
  if (tags[position] === "PROPN" || /^.+\p{Lu}/u.test(text)) return true;
  // The "de" of "Banco de España" is no name.
  return !/^\p{Ll}/u.test(text) && entities?.some((entity) => holds(entity, position)) === true;
}

/** `other` for a token with no letter, a URL, mention or hashtag, or a name that both sentences spell alike. */
export function sideOf(word: string, side: Side, { matrix, embedded }: TextPair): TokenSide {
  if (!LETTER.test(word) || HANDLE.test(word)) return "other";
  const inOther = find(side === "matrix" ? embedded : matrix, word);
  if (inOther < 0) return side;
  const inOwn = find(side === "matrix" ? matrix : embedded, word);
  if (inOwn < 0) return side;
  const [inMatrix, inEmbedded] = side === "matrix" ? [inOwn, inOther] : [inOther, inOwn];
  return isNameAt(matrix, inMatrix) || isNameAt(embedded, inEmbedded) ? "other" : side;
}

/** The language of each matrix token before any switch. */
export function matrixSides(pair: TextPair): TokenSide[] {
  return pair.matrix.tokens.map(({ text }) => sideOf(text, "matrix", pair));
}

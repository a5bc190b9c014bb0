const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Khmer}\p{sc=Lao}\p{sc=Myanmar}\p{sc=Tibetan}ー`;
const FULL_WIDTH = "[、。〈-】！（），：；？]";

const ENDS_UNSPACED = new RegExp(`[${UNSPACED}]$`, "u");
const STARTS_UNSPACED = new RegExp(`^[${UNSPACED}]`, "u");
const ENDS_FULL_WIDTH = new RegExp(`${FULL_WIDTH}$`);
const STARTS_FULL_WIDTH = new RegExp(`^${FULL_WIDTH}`);
const ENDS_WORD = /[\p{L}\p{M}\p{N}%་][.\u200c]?$/u;
const STARTS_WORD = /^[\p{L}\p{N}]/u;

export function isUnspaced(word: string): boolean {
  return STARTS_UNSPACED.test(word);
}

/**
 * What stands between two tokens at a switch's edge, given the `gap` that the matrix had there: nothing between
 * Han words or beside full-width punctuation, a space between any other words, and the matrix's gap beside the rest.
 */
export function gapBetween(left: string, right: string, gap: string): string {
  if (ENDS_FULL_WIDTH.test(left) || STARTS_FULL_WIDTH.test(right)) return "";
  if (ENDS_UNSPACED.test(left) && STARTS_UNSPACED.test(right)) return "";
  return ENDS_WORD.test(left) && STARTS_WORD.test(right) ? " " : gap;
}

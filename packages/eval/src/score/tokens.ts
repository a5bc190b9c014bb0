// Scores are comparable only on the same tokens, so these follow sacreBLEU's conventions to the character.

/** White space as Python has it: with U+001C to U+001F and U+0085, without U+FEFF. */
const SPACE = "\\t-\\r\\x1c-\\x20\\x85\\xa0\\u1680\\u2000-\\u200a\\u2028\\u2029\\u202f\\u205f\\u3000";
const WORDS = new RegExp(`[^${SPACE}]+`, "g");
const SPACES = new RegExp(`[${SPACE}]+`, "g");
const CHARACTERS = new RegExp(`[^${SPACE}]`, "gu");
const LEADING_SPACE = new RegExp(`^[${SPACE}]+`);
const TRAILING_SPACE = new RegExp(`(?<![${SPACE}])[${SPACE}]+$`);

/** What the zh tokeniser sets apart. The first range, which has quotes and dashes, is a slip that scores now rely on. */
const CHINESE =
  /[\u2001-\u2a6d\u2e80-\u2fdf\u2ff0-\u303f\u3100-\u312f\u31a0-\u31ef\u3200-\u4db5\u4e00-\u9fbb\uf900-\ufa2d\ufa30-\ufa6a\ufa70-\ufad9\ufe10-\ufe1f\ufe30-\ufe4f\uff00-\uffef]/g;

/** What TER's Asian support sets apart: Han characters and full-width punctuation, but not kana. */
const ASIAN =
  /[\u2e80-\u2eff\u31c0-\u31ef\u3200-\u4dbf\u4e00-\u9fff\uf900-\ufaff\ufe30-\ufe4f\u3001\u3002\u3008-\u3011\u3014-\u301f\u30fb\uff01\uff02\uff08\uff09\uff0c\uff0e\uff1a\uff1b\uff1f\uff61-\uff65]/g;

/** ASCII punctuation but for the apostrophe, hyphen, comma and full stop. */
const SYMBOLS = /[!-&(-+/:-@[-`{-~]/g;
const PUNCTUATION = /[!-/:-@[-`{-~]/;

export const wordsOf = (text: string): string[] => text.match(WORDS) ?? [];
const charactersOf = (text: string): string[] => text.match(CHARACTERS) ?? [];

/** The same characters as numbers. */
export function codePointsOf(line: string): number[] {
  const text = line.replace(SPACES, "");
  const points: number[] = [];
  for (let k = 0; k < text.length; k++) {
    const point = text.codePointAt(k) as number;
    points.push(point);
    if (point > 0xffff) k++;
  }
  return points;
}

const apart = (text: string, pattern: RegExp): string => text.replace(pattern, " $& ");

const unescaped = (text: string): string =>
  text.replaceAll("&quot;", '"').replaceAll("&amp;", "&").replaceAll("&lt;", "<").replaceAll("&gt;", ">");

/** Commas and full stops stay between digits, and a hyphen comes off a digit. */
const stopsApart = (text: string): string =>
  text
    .replace(/(\D)([.,])/g, "$1 $2 ")
    .replace(/([.,])(\D)/g, " $1 $2")
    .replace(/(\d)-/g, "$1 - ");

const mteval = (text: string): string[] => wordsOf(stopsApart(apart(text, SYMBOLS)));
const trimmed = (text: string): string => text.replace(TRAILING_SPACE, "");

export const TOKENIZERS = {
  "13a": (line) => mteval(` ${unescaped(trimmed(line).replaceAll("<skipped>", "").replaceAll("-\n", ""))} `),
  zh: (line) => mteval(apart(trimmed(line).replace(LEADING_SPACE, ""), CHINESE)),
  char: charactersOf,
  none: wordsOf,
} satisfies Record<string, (line: string) => string[]>;

export type TokenizerName = keyof typeof TOKENIZERS;

/** chrF++ takes one punctuation mark off a word: the last, or else the first. */
export function chrfWords(line: string): string[] {
  const words: string[] = [];
  for (const word of wordsOf(line)) {
    const cut = word.length === 1 ? 0 : PUNCTUATION.test(word.slice(-1)) ? -1 : PUNCTUATION.test(word[0]) ? 1 : 0;
    if (cut === 0) words.push(word);
    else words.push(word.slice(0, cut), word.slice(cut));
  }
  return words;
}

export interface TerTokenizing {
  readonly terCaseSensitive: boolean;
  readonly terNormalized: boolean;
  readonly terAsianSupport: boolean;
}

export function terWords(line: string, settings: TerTokenizing): string[] {
  const text = settings.terCaseSensitive ? line : line.toLowerCase();
  if (!settings.terNormalized) return wordsOf(text);
  const joined = unescaped(trimmed(text).replaceAll("\n-", "").replaceAll("\n", " "));
  const western = stopsApart(apart(` ${joined} `, SYMBOLS).replaceAll("'s ", " 's "));
  return wordsOf(settings.terAsianSupport ? apart(western, ASIAN) : western);
}

/** The tokens of METEOR: BLEU's, in lower case. */
export const meteorTokens = (line: string, tokenize: TokenizerName = "13a"): string[] =>
  TOKENIZERS[tokenize](line.toLowerCase());

/** The tokens of ROUGE-L: the runs of letters, marks and digits in those. On ASCII text they are `rouge-score`'s. */
export const rougeTokens = (line: string, tokenize: TokenizerName = "13a"): string[] =>
  meteorTokens(line, tokenize)
    .join(" ")
    .match(/[\p{L}\p{M}\p{N}][\p{L}\p{M}\p{N}\p{Join_Control}]*/gu) ?? [];

/** Gives the words of some sentences numbers, the same word the same number. */
export function numbered(sentences: readonly (readonly string[])[]): number[][] {
  const ids = new Map<string, number>();
  return sentences.map((words) => {
    const numbers: number[] = [];
    for (const word of words) numbers.push(ids.get(word) ?? ids.set(word, ids.size).size - 1);
    return numbers;
  });
}

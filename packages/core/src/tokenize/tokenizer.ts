import type { Language } from "../languages/language.js";
import type { Token, TokenizedText } from "../sentence.js";
import { TOKEN } from "./pattern.js";
import { loadSegmenter } from "./segmenter.js";

export type Tokenizer = (text: string) => TokenizedText;

const APOSTROPHE = /['’]/;
/** The J of J. Smith. A lone capital before the line's last full stop is a word, as in "vitamin C." */
const INITIAL = /^\p{Lu}$/u;

function pushParts(tokens: Token[], parts: readonly string[], offset: number): void {
  let start = offset;
  for (const text of parts) {
    if (text !== "") tokens.push({ text, start, end: start + text.length });
    start += text.length;
  }
}

function splitAtSpaces(text: string): TokenizedText {
  const tokens: Token[] = [];
  let start = 0;
  for (const word of text.split(" ")) {
    if (word !== "") tokens.push({ text: word, start, end: start + word.length });
    start += word.length + 1;
  }
  return { text, tokens };
}

/**
 * Every character of a line but white space and stray format characters lands in exactly one token.
 * With `tokenized`, tokens are what spaces separate.
 */
export async function loadTokenizer(language: Language, options: { tokenized?: boolean } = {}): Promise<Tokenizer> {
  if (options.tokenized) return splitAtSpaces;
  const segment = await loadSegmenter(language.script);
  const { wordBreak, abbreviations } = language;

  const keepsFullStop = (word: string, text: string, end: number): boolean =>
    text[end] === "." &&
    end + 1 < text.length &&
    " ,".includes(text[end + 1]) &&
    ((INITIAL.test(word) && text[end - 2] !== "°") || abbreviations?.has(word.toLowerCase()) === true);

  return (text) => {
    const tokens: Token[] = [];
    TOKEN.lastIndex = 0;
    for (let match = TOKEN.exec(text); match !== null; match = TOKEN.exec(text)) {
      const word = match[0];
      const start = match.index;
      const end = start + word.length;
      if (match[1] !== undefined) pushParts(tokens, segment(word), start);
      else if (wordBreak && APOSTROPHE.test(word) && !word.includes("/"))
        pushParts(tokens, word.split(wordBreak), start);
      else if (keepsFullStop(word, text, end)) tokens.push({ text: `${word}.`, start, end: ++TOKEN.lastIndex });
      else tokens.push({ text: word, start, end });
    }
    return { text, tokens };
  };
}

import { increase } from "@codeswitch/core/measure/metrics";
import { rougeTokens } from "../score/tokens.js";
import type { Sentence } from "./sentences.js";

/** A word that more test lines have says nothing about which one a sentence is. */
const MAX_HOLDERS = 50;
const MIN_SHARED_WORDS = 4;
const SHARE = 0.7;

const wordsOf = (text: string): string[] => rougeTokens(text.normalize("NFKC"), "zh");

/** Each form that a sentence is known in. */
export const formsOf = ({ text, record }: Sentence): string[] =>
  record ? [text, record.matrix, record.embedded, record.reference ?? ""] : [text];

/**
 * Returns what tells whether some forms of a sentence give a line under test away: one of them is a form of that line,
 * but for case, spacing and punctuation, or they hold most of its words, as another mixing of the same sentence does.
 */
export function leakTest(tested: readonly Sentence[]): (forms: readonly string[]) => boolean {
  const keys = new Set(tested.flatMap(formsOf).map((form) => wordsOf(form).join("")));
  keys.delete("");
  const holders = new Map<string, number[]>();
  for (const [line, { text }] of tested.entries()) {
    for (const word of new Set(wordsOf(text))) holders.get(word)?.push(line) ?? holders.set(word, [line]);
  }
  const sizes = new Int32Array(tested.length);
  for (const [word, lines] of holders) {
    if (lines.length > MAX_HOLDERS) holders.delete(word);
    else for (const line of lines) sizes[line]++;
  }
  return (forms) => {
    const words = forms.map(wordsOf);
    if (words.some((own) => keys.has(own.join("")))) return true;
    const shared = new Map<number, number>();
    for (const word of new Set(words.flat())) for (const line of holders.get(word) ?? []) increase(shared, line);
    return [...shared].some(([line, count]) => count >= Math.max(MIN_SHARED_WORDS, SHARE * sizes[line]));
  };
}

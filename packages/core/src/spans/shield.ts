import { fold } from "../languages/words.js";
import type { Range, TokenizedText } from "../sentence.js";

/** Returns a function that finds the user's protected words and phrases in a sentence, in any letter case. */
export function shieldOf(phrases: readonly string[]): (sentence: TokenizedText) => Range[] {
  // Without spaces, a phrase is found however the tokeniser cuts it.
  const squeezed = new Set(phrases.map((phrase) => fold(phrase.normalize("NFC")).replace(/\s+/g, "")));
  const longest = [...squeezed].reduce((most, phrase) => Math.max(most, phrase.length), 0);
  return ({ tokens }) => {
    const ranges: Range[] = [];
    for (let start = 0; longest > 0 && start < tokens.length; start++) {
      for (let end = start + 1, run = ""; end <= tokens.length && run.length < longest; end++) {
        run += fold(tokens[end - 1].text);
        // A Turkish name carries its ending after an apostrophe.
        if (squeezed.has(run) || squeezed.has(run.replace(/'\p{L}+$/u, ""))) ranges.push({ start, end });
      }
    }
    return ranges;
  };
}

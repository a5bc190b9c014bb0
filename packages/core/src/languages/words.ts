/** The words of a list that is written as running text. */
export function wordSet(list: string): ReadonlySet<string> {
  return new Set(list.trim().split(/\s+/));
}

/** The form in which words are listed and looked up: lower case, with a straight apostrophe. */
export function fold(word: string): string {
  const lower = word.toLowerCase();
  // The lower case of Turkish İ is an i with a second dot.
  return /’|\u0307/.test(lower) ? lower.replaceAll("’", "'").replaceAll("i\u0307", "i") : lower;
}

/** Sequences of words, by their first word. */
export type Expressions = ReadonlyMap<string, readonly (readonly string[])[]>;

/** The expressions of a list in which commas part them and spaces part their tokens. */
export function expressionList(list: string): Expressions {
  const byFirstWord = new Map<string, string[][]>();
  for (const expression of list.split(",")) {
    const words = expression.trim().split(/\s+/);
    byFirstWord.set(words[0], [...(byFirstWord.get(words[0]) ?? []), words]);
  }
  return byFirstWord;
}

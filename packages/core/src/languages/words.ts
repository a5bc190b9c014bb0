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

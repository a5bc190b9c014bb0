/** The code-mixing index of Das and Gambäck (2014): 100 (1 - the largest language's words / all words). */
export function cmiAmong(largest: number, words: number): number {
  return words > 0 ? (100 * (words - largest)) / words : 0;
}

/** The same from two languages' token counts. */
export function cmiOf(first: number, second: number): number {
  return cmiAmong(Math.max(first, second), first + second);
}

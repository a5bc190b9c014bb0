/** The code-mixing index of Das and Gambäck (2014), from each language's token count: 100 (1 - larger / both). */
export function cmiOf(first: number, second: number): number {
  return first + second > 0 ? (100 * Math.min(first, second)) / (first + second) : 0;
}

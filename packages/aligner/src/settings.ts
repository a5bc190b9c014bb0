/** The settings that all languages share. docs/alignment.md says how they were tuned. */
export const SETTINGS = {
  /** How much of one sentence's own count is left out of a word pair's count. */
  leaveOut: 0.9,
  /** The weight, in links, of the belief that a word translates as any word does. */
  smoothing: 1,
  /** The power of each view in the lexical score. */
  viewPower: 0.3,
  /** How fast IBM Model 2 discounts links away from the diagonal. */
  tension: 3,
  /** The weight of leaving a word unlinked. */
  unlinked: 0.3,
  /** Log boosts of a link's lexical score. */
  cognate: 5,
  dictionary: 3,
  punctuation: -4,
  /** The weight, in jumps, that ties the jumps around a frequent word to those around all words. */
  jumpSmoothing: 30,
};

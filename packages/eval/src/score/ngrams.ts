import { PairIds } from "../pair-ids.js";

/** Is kept between calls, since a sentence is too short to be worth a table of its own. */
let trie = new PairIds();
const MAX_KEPT_NGRAMS = 4096;

/** How many n-grams a sentence of this length has. */
export const ngramCount = (length: number, n: number): number => Math.max(0, length - n + 1);

/**
 * For n from 1 to `order`, how many of the hypothesis's n-grams the references have.
 * An n-gram matches at most as often as it occurs in any one reference.
 */
export function clippedMatches(
  hypothesis: readonly number[],
  references: readonly (readonly number[])[],
  order: number,
): number[] {
  if (trie.size > MAX_KEPT_NGRAMS) trie = new PairIds();
  else trie.clear();
  const wanted = new Array<number>(order * hypothesis.length + 1).fill(0);
  for (let start = 0; start < hypothesis.length; start++) {
    for (let k = start, node = 0; k < start + order && k < hypothesis.length; k++) {
      node = trie.add(node, hypothesis[k]);
      wanted[node]++;
    }
  }
  const matches = new Array<number>(order).fill(0);
  const matched = new Array<number>(trie.size + 1).fill(0);
  for (const reference of references) {
    const seen = new Array<number>(trie.size + 1).fill(0);
    for (let start = 0; start < reference.length; start++) {
      for (let k = start, node = 0; k < start + order && k < reference.length; k++) {
        node = trie.find(node, reference[k]);
        if (node === 0) break;
        if (++seen[node] <= matched[node] || matched[node] === wanted[node]) continue;
        matched[node]++;
        matches[k - start]++;
      }
    }
  }
  return matches;
}

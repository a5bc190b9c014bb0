import { type Dictionary, type DictionaryEntry, groupBy } from "./entry.js";

/** Two unusual senses in a row are rarely a translation at all. */
const LEAST_WEIGHT = 0.2;

/**
 * Joins A-to-B with B-to-C. A pair weighs as much as its best path, the product of the two weights. A path whose
 * word classes differ is left out, so that the noun "book" does not lead to "reserve".
 */
export function composeDictionaries(first: Dictionary, second: Dictionary): Dictionary {
  const usual = (dictionary: Dictionary) => dictionary.filter(({ weight }) => weight >= LEAST_WEIGHT);
  const onward = groupBy(usual(second), ({ source }) => source);
  const composed: DictionaryEntry[] = [];
  for (const [source, steps] of groupBy(usual(first), (entry) => entry.source)) {
    const start = composed.length;
    for (const step of steps) {
      for (const next of onward.get(step.target) ?? []) {
        const weight = step.weight * next.weight;
        const wordClass = step.wordClass ?? next.wordClass;
        if (weight < LEAST_WEIGHT || wordClass !== (next.wordClass ?? wordClass)) continue;
        let place = start;
        while (place < composed.length && composed[place].target !== next.target) place++;
        if (weight > (composed[place]?.weight ?? 0))
          composed[place] = { source, target: next.target, weight, wordClass };
      }
    }
  }
  return composed;
}

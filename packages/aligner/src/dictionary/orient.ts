import type { Dictionary } from "./entry.js";

/** The same pairs from target to source. */
export function reverseDictionary(dictionary: Dictionary): Dictionary {
  return dictionary.map((entry) => ({ ...entry, source: entry.target, target: entry.source }));
}

/**
 * A user's dictionary may run either way: CC-CEDICT is from Chinese whichever language is the source. This turns it
 * round if more of its words occur in the text that way. The sets hold each side's words in lower case.
 */
export function orientDictionary(
  dictionary: Dictionary,
  sourceWords: Pick<ReadonlySet<string>, "has">,
  targetWords: Pick<ReadonlySet<string>, "has">,
): Dictionary {
  const side = (word: string) => Number(sourceWords.has(word)) - Number(targetWords.has(word));
  let votes = 0;
  for (const { source, target } of dictionary) votes += side(source.toLowerCase()) - side(target.toLowerCase());
  return votes < 0 ? reverseDictionary(dictionary) : dictionary;
}

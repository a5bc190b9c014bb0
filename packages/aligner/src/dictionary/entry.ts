export const WORD_CLASSES = ["noun", "adjective", "verb", "adverb", "name", "other"] as const;

export type WordClass = (typeof WORD_CLASSES)[number];

/** One translation. Either side may be a phrase, with single spaces between its words. */
export interface DictionaryEntry {
  readonly source: string;
  readonly target: string;
  /** How usual this translation of `source` is, from 0 to 1. Lists without figures give 1. */
  readonly weight: number;
  readonly wordClass?: WordClass;
}

export type Dictionary = readonly DictionaryEntry[];

/** The items that share each key, in their order. */
export function groupBy<Item>(items: Iterable<Item>, keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** Dictionaries for people put the usual sense first: its weight is 1, and later ones fall towards 0.4. */
export function senseWeight(rank: number): number {
  return 0.4 + 0.6 / (1 + rank / 2);
}

const CLASS_NAMES = new Map(
  Object.entries({
    noun: "noun n",
    adjective: "adjective adj a",
    verb: "verb v vt vi vti",
    adverb: "adverb adv",
    name: "name pn propn",
    other: "other",
  }).flatMap(([wordClass, names]) => names.split(" ").map((name) => [name, wordClass as WordClass])),
);

/** The class that a dictionary's label or a Universal Dependencies tag stands for: "n.", "VT", "PROPN". */
export function wordClassNamed(label: string): WordClass | undefined {
  return CLASS_NAMES.get(label.toLowerCase().replace(/\.$/, ""));
}

/** Scales the weights of each source word so that its best translation has 1. */
export function scaleToBest(dictionary: Dictionary): Dictionary {
  const best = new Map<string, number>();
  for (const { source, weight } of dictionary) best.set(source, Math.max(weight, best.get(source) ?? 0));
  return dictionary.map((entry) => ({ ...entry, weight: entry.weight / (best.get(entry.source) || 1) }));
}

import { hashText } from "@codeswitch/base";
import type { Dictionary, DictionaryEntry } from "./dictionary/entry.js";
import { formOf, isDense, type LanguageHints } from "./forms.js";

/** Hashed keys, each with the strength from 0 to 1 of a match on it. */
export interface Glosses {
  readonly keys: readonly number[];
  readonly strengths: readonly number[];
}

function toGlosses(strengths: Map<number, number>): Glosses {
  return { keys: [...strengths.keys()], strengths: [...strengths.values()] };
}

function raise(strengths: Map<number, number>, key: number, strength: number): void {
  if (strength > (strengths.get(key) ?? 0)) strengths.set(key, strength);
}

/** The keys under which a word meets its inflected forms. */
export function keysOf(form: string, { stem }: LanguageHints): Glosses {
  const strengths = new Map<number, number>();
  const add = (key: string, strength: number) => raise(strengths, hashText(key) >> 2, strength);
  add(form, 1);
  if (isDense(form)) {
    for (const character of form) add(character, 0.6);
  } else {
    if (stem) add(stem(form), 0.9);
    if (form.length > 5) add(form.slice(0, 5), 0.75);
    if (form.length > 4) add(form.slice(0, 4), 0.55);
  }
  return toGlosses(strengths);
}

const shelfOf = (form: string): string => form.slice(0, isDense(form) ? 1 : 3);

function append<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  const list = lists.get(key);
  if (list) list.push(item);
  else lists.set(key, [item]);
}

const shelved = new WeakMap<Dictionary, Map<string, [string, DictionaryEntry][]>>();

/** Entries by the first letters of each source word. Stemming waits until a shelf is needed, so start-up is quick. */
function shelvesOf(dictionary: Dictionary): Map<string, [string, DictionaryEntry][]> {
  let shelves = shelved.get(dictionary);
  if (!shelves) {
    shelves = new Map();
    for (const entry of dictionary) {
      for (const form of formOf(entry.source).split(" ")) append(shelves, shelfOf(form), [form, entry]);
    }
    shelved.set(dictionary, shelves);
  }
  return shelves;
}

/** Returns a function that gives the keys of all the translations of a source word. */
export function openGlossary(
  dictionaries: readonly Dictionary[],
  source: LanguageHints,
  target: LanguageHints,
): (form: string) => Glosses {
  const opened = new Set<string>();
  const entries = new Map<number, [DictionaryEntry, number][]>();
  const open = (shelf: string) => {
    if (opened.has(shelf)) return;
    for (const dictionary of dictionaries) {
      for (const [form, entry] of shelvesOf(dictionary).get(shelf) ?? []) {
        opened.add(shelf);
        const { keys, strengths } = keysOf(form, source);
        for (const [k, key] of keys.entries()) append(entries, key ^ hashText(shelf), [entry, strengths[k]]);
      }
    }
  };
  return (form) => {
    const found = new Map<number, number>();
    const own = keysOf(form, source);
    for (const shelf of new Set([shelfOf(form), shelfOf(source.stem?.(form) ?? form)])) {
      open(shelf);
      for (const [k, key] of own.keys.entries()) {
        for (const [entry, strength] of entries.get(key ^ hashText(shelf)) ?? []) {
          const words = formOf(entry.target).split(" ");
          const match =
            (own.strengths[k] * strength * entry.weight ** 0.2) /
            Math.sqrt(words.length * entry.source.split(" ").length);
          for (const word of words) {
            const { keys, strengths } = keysOf(word, target);
            for (const [n, translation] of keys.entries()) raise(found, translation, match * strengths[n]);
          }
        }
      }
    }
    return toGlosses(found);
  };
}

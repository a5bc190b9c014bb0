import { hashText } from "@codeswitch/base";
import { type Dictionary, type DictionaryEntry, groupBy } from "./dictionary/entry.js";
import { formOf, isDense, type LanguageHints } from "./forms.js";
import { X } from "./settings.js";

/** One word of one translation of a source word. */
export interface Gloss {
  readonly form: string;
  /** A target word can match only if it has this among its `shelves`. */
  readonly shelf: number;
  readonly weight: number;
  /** Where the entry is a phrase: the stems of its words, and this word's place among them. */
  readonly phrase?: { readonly stems: readonly string[]; readonly place: number };
}

export const SHELVES = 4096;
const MOST_GLOSSES = 48;

const beginning = (form: string): string => form.slice(0, isDense(form) ? 1 : 3);
const shelfOf = (form: string): number => hashText(beginning(form)) % SHELVES;

/** The shelves on which the dictionary forms of a word may stand. */
export function shelvesOf(form: string, stem: string): number[] {
  const parts = isDense(form) ? [...form.slice(0, 8)] : [form, stem];
  return [...new Set(parts.map(shelfOf))];
}

function commonPrefix(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a.charCodeAt(length) === b.charCodeAt(length)) length++;
  return length;
}

/** From 0 to 1, how surely a word is a form of a dictionary's word, or in Chinese a part or compound of it. */
export function formLikeness(listed: string, form: string, stem: string): number {
  if (listed === form) return 1;
  if (listed === stem) return 0.9;
  if (isDense(listed)) {
    let shared = 0;
    for (const character of listed) if (form.includes(character)) shared++;
    return 0.9 * Math.min(1, (shared * shared) / (listed.length * form.length)) ** (X.han ?? 0.6);
  }
  const shared = commonPrefix(listed, form);
  if (shared < 3) return 0;
  // Endings differ, so what counts is how much of the listed word is there, and that it is too long for chance.
  const covered = shared / listed.length;
  const strength = Math.min(1, Math.max(0, covered - 0.4) / 0.45) * Math.min(0.85, (shared - 1.5) / 4);
  return shared >= stem.length && stem.length < form.length && covered > 0.5 ? Math.max(0.7, strength) : strength;
}

/** The word under which an entry is filed: the longest of a phrase, which is seldom a function word. */
function headword(source: string): string {
  const form = formOf(source);
  return form.includes(" ") ? form.split(" ").reduce((best, word) => (word.length > best.length ? word : best)) : form;
}

interface Index {
  readonly unopened: Map<string, DictionaryEntry[]>;
  readonly opened: Map<string, { word: string; entries: DictionaryEntry[] }[]>;
}

const indexes = new WeakMap<Dictionary, Index>();

/** The headwords that begin like a word. A dictionary is sorted only as far as it is used, so start-up is quick. */
function headwordsLike(dictionary: Dictionary, start: string): { word: string; entries: DictionaryEntry[] }[] {
  let index = indexes.get(dictionary);
  if (!index) {
    index = { unopened: groupBy(dictionary, ({ source }) => beginning(headword(source))), opened: new Map() };
    indexes.set(dictionary, index);
  }
  const entries = index.unopened.get(start);
  if (entries) {
    const groups = groupBy(entries, ({ source }) => headword(source));
    index.opened.set(
      start,
      Array.from(groups, ([word, entries]) => ({ word, entries })),
    );
    index.unopened.delete(start);
  }
  return index.opened.get(start) ?? [];
}

function addGlosses(
  glosses: Gloss[],
  entry: DictionaryEntry,
  head: string,
  match: number,
  source: LanguageHints,
  target: LanguageHints,
): void {
  let phrase: Gloss["phrase"];
  if (entry.source.includes(" ")) {
    const words = formOf(entry.source).split(" ");
    phrase = { stems: words.map((word) => source.stem?.(word) || word), place: words.indexOf(head) };
  }
  const words = formOf(entry.target).split(" ");
  const weight = (match * entry.weight ** (X.dw ?? 0.2)) / words.length ** 0.3;
  for (const form of words) {
    const minor = words.length > 1 && target.functionWords?.has(form);
    if (!minor) glosses.push({ form, shelf: shelfOf(form), weight, phrase });
  }
}

/** The translations of a source word and of the headwords that it may be a form of, the likeliest first. */
export function glossesOf(
  form: string,
  stem: string,
  dictionaries: readonly Dictionary[],
  source: LanguageHints,
  target: LanguageHints,
): Gloss[] {
  const glosses: Gloss[] = [];
  const starts = new Set(isDense(form) ? form.slice(0, 8) : [beginning(form), beginning(stem)]);
  for (const dictionary of dictionaries) {
    for (const start of starts) {
      for (const { word, entries } of headwordsLike(dictionary, start)) {
        const match = formLikeness(word, form, stem);
        if (match >= 0.55)
          for (const entry of entries) addGlosses(glosses, entry, word, match ** (X.pre ?? 1), source, target);
      }
    }
  }
  return glosses.length > MOST_GLOSSES ? glosses.sort((a, b) => b.weight - a.weight).slice(0, MOST_GLOSSES) : glosses;
}

import { hashText } from "@codeswitch/base";
import { type Dictionary, type DictionaryEntry, groupBy } from "./dictionary/entry.js";
import { formOf, isDense, type LanguageHints } from "./forms.js";
import { raised } from "./kernel.js";
import type { Both } from "./words.js";

/** One word of one translation of a source word. */
export interface Gloss {
  readonly form: string;
  /** A target word can match only if it has this among its `shelves`. */
  readonly shelf: number;
  readonly weight: number;
  /** Where the entry is a phrase: its words, and this word's place among them. */
  readonly phrase?: { readonly words: readonly string[]; readonly place: number };
}

export const SHELVES = 4096;
const MOST_GLOSSES = 32;
/** A word is taken for a form of a headword that is at least this like it. */
export const LEAST_MATCH = 0.55;

const beginning = (form: string): string => form.slice(0, isDense(form) ? 1 : 3);
const fourthOf = (form: string): number => (form.length > 3 ? form.charCodeAt(3) : 0);
const shelfOf = (form: string): number => hashText(beginning(form)) % SHELVES;

/** For a few items, this is far quicker than a Set. */
const distinct = <Item>(items: Item[]): Item[] => items.filter((item, k) => items.indexOf(item) === k);

/** The shelves on which the dictionary forms of a word may stand. */
export function shelvesOf(form: string, stem: string): number[] {
  const parts = isDense(form) ? [...form.slice(0, 8)] : [form, stem];
  return distinct(parts.map(shelfOf));
}

function commonPrefix(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a.charCodeAt(length) === b.charCodeAt(length)) length++;
  return length;
}

/** From 0 to 1, how surely a word is a form of a dictionary's word, or in Chinese a part or compound of it. */
export function formLikeness(listed: string, form: string, stem: string): number {
  if (isDense(listed)) {
    if (listed === form) return 1;
    let shared = 0;
    for (const character of listed) if (form.includes(character)) shared++;
    return 0.9 * Math.min(1, (shared * shared) / (listed.length * form.length)) ** 0.6;
  }
  const shared = commonPrefix(listed, form);
  if (shared === listed.length && shared === form.length) return 1;
  if (listed.length === stem.length && commonPrefix(listed, stem) === stem.length) return 0.9;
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

/** A headword with its entries, which are turned into glosses when first needed. */
interface Headword {
  readonly word: string;
  readonly fourth: number;
  readonly entries: DictionaryEntry[];
  glosses?: Gloss[];
}

interface Index {
  readonly hints: Both<LanguageHints>;
  readonly unopened: Map<string, DictionaryEntry[]>;
  readonly opened: Map<string, Headword[]>;
}

const indexes = new WeakMap<Dictionary, Index>();

function indexOf(dictionary: Dictionary, hints: Both<LanguageHints>): Index {
  let index = indexes.get(dictionary);
  if (!index || index.hints[0].stem !== hints[0].stem || index.hints[1].functionWords !== hints[1].functionWords) {
    index = { hints, unopened: groupBy(dictionary, ({ source }) => beginning(headword(source))), opened: new Map() };
    indexes.set(dictionary, index);
  }
  return index;
}

/** The headwords with a beginning. A dictionary is sorted only as far as it is used, so start-up is quick. */
function headwordsAt({ unopened, opened }: Index, start: string): Headword[] {
  const entries = unopened.get(start);
  if (entries) {
    const groups = groupBy(entries, ({ source }) => headword(source));
    opened.set(
      start,
      Array.from(groups, ([word, entries]) => ({ word, fourth: fourthOf(word), entries, glosses: undefined })),
    );
    unopened.delete(start);
  }
  return opened.get(start) ?? [];
}

function addGlosses(entry: DictionaryEntry, head: string, { functionWords }: LanguageHints, glosses: Gloss[]): void {
  const sources = entry.source.includes(" ") ? formOf(entry.source).split(" ") : undefined;
  const phrase = sources && { words: sources, place: sources.indexOf(head) };
  const target = formOf(entry.target);
  const words = target.includes(" ") ? target.split(" ") : [target];
  // A rare sense is still good evidence when its word is in the sentence. A word of a phrase is less so.
  const weight = raised(entry.weight, 0.2) / raised(words.length, 0.3);
  for (const form of words) {
    if (words.length === 1 || !functionWords?.has(form)) glosses.push({ form, shelf: shelfOf(form), weight, phrase });
  }
}

type Match = readonly [head: Headword, likeness: number];

function addMatches(heads: readonly Headword[], form: string, stem: string, matches: Match[]): void {
  // Three shared letters are too few for a longer stem, so the fourth rules out most headwords.
  const needsFourth = stem.length > 3 && !isDense(form);
  const [first, second] = [fourthOf(form), fourthOf(stem)];
  for (const head of heads) {
    if (needsFourth && head.fourth !== first && head.fourth !== second) continue;
    const match = formLikeness(head.word, form, stem);
    if (match >= LEAST_MATCH) matches.push([head, match]);
  }
}

function glossesAt(head: Headword, hints: LanguageHints): Gloss[] {
  if (head.glosses) return head.glosses;
  head.glosses = [];
  for (const entry of head.entries) addGlosses(entry, head.word, hints, head.glosses);
  return head.glosses;
}

/** The translations of a source word, and of the headwords that it may be a form of. */
export function glossesOf(
  form: string,
  stem: string,
  dictionaries: readonly Dictionary[],
  hints: Both<LanguageHints>,
): Gloss[] {
  const matches: Match[] = [];
  const starts = distinct(isDense(form) ? [...form.slice(0, 8)] : [beginning(form), beginning(stem)]);
  for (const dictionary of dictionaries) {
    const index = indexOf(dictionary, hints);
    for (const start of starts) addMatches(headwordsAt(index, start), form, stem, matches);
  }
  const best = matches.reduce((most, [, match]) => Math.max(most, match), 0);
  const glosses: Gloss[] = [];
  for (const [head, match] of matches) {
    // A word that is listed itself has no need of distant relatives.
    if (match < best - 0.3) continue;
    for (const gloss of glossesAt(head, hints[1])) {
      const { form, shelf, weight, phrase } = gloss;
      glosses.push(match === 1 ? gloss : { form, shelf, weight: weight * match, phrase });
    }
  }
  return glosses.length > MOST_GLOSSES ? glosses.sort((a, b) => b.weight - a.weight).slice(0, MOST_GLOSSES) : glosses;
}

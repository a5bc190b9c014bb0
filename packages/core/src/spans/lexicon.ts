import type { Dictionary, WordClass } from "@codeswitch/aligner/dictionary/api";
import { shippedDictionary } from "@codeswitch/aligner/dictionary/shipped";
import type { Language } from "../languages/language.js";
import { fold } from "../languages/words.js";

/** One translation of a word or phrase. */
export interface Sense {
  readonly text: string;
  readonly weight: number;
  readonly wordClass?: WordClass;
}

/** The senses of a word or phrase: those of its own form if it has any, else of its lemma, else of its stem. */
export type Lexicon = (
  text: string,
  lemma?: string,
) => { readonly senses: readonly Sense[]; readonly isExact: boolean };

/** Without spaces, a phrase is found however the tokeniser cuts it. */
export const keyOf = (text: string): string => fold(text).replaceAll(" ", "");

interface Index {
  readonly forms: Map<string, Sense[]>;
  readonly stems: Map<string, Sense[]>;
}

const indexes = new WeakMap<Dictionary, Index>();

function indexOf(dictionary: Dictionary, { stem }: Language): Index {
  let index = indexes.get(dictionary);
  if (index) return index;
  index = { forms: new Map(), stems: new Map() };
  const add = (table: Map<string, Sense[]>, key: string, sense: Sense) =>
    table.get(key)?.push(sense) ?? table.set(key, [sense]);
  for (const { source, target, weight, wordClass } of dictionary) {
    const sense = { text: target, weight, wordClass };
    add(index.forms, keyOf(source), sense);
    if (stem && !source.includes(" ")) add(index.stems, stem(fold(source)), sense);
  }
  indexes.set(dictionary, index);
  return index;
}

/** The user's dictionaries, which run from `source` to `target`, and after them the one that ships. */
export async function loadLexicon(
  source: Language,
  target: Language,
  own: readonly Dictionary[] = [],
): Promise<Lexicon> {
  const all = [...own, await shippedDictionary(source.code, target.code)].map((dictionary) =>
    indexOf(dictionary, source),
  );
  return (text, lemma = text) => {
    const key = keyOf(text);
    for (const { forms } of all) {
      const senses = forms.get(key);
      if (senses) return { senses, isExact: true };
    }
    for (const { forms, stems } of all) {
      const senses = forms.get(keyOf(lemma)) ?? (source.stem && stems.get(source.stem(fold(text))));
      if (senses) return { senses, isExact: false };
    }
    return { senses: [], isExact: false };
  };
}

import { type Dictionary, type DictionaryEntry, groupBy, type WordClass } from "@codeswitch/aligner/dictionary/entry";
import { shippedDictionary } from "@codeswitch/aligner/dictionary/shipped";
import type { LanguagePair } from "../languages/language.js";
import { fold } from "../languages/words.js";

/** One translation of a word or phrase. */
export interface Sense {
  readonly text: string;
  /** The `keyOf` its text. */
  readonly key: string;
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

export const senseOf = (text: string, weight: number, wordClass?: WordClass): Sense => ({
  text,
  key: keyOf(text),
  weight,
  wordClass,
});

/** A look-up by some form of the source words. Sorting waits for the first use, and making senses for theirs. */
function indexBy(dictionary: Dictionary, formOf: (source: string) => string): (form: string) => Sense[] | undefined {
  let groups: Map<string, DictionaryEntry[]> | undefined;
  const made = new Map<string, Sense[]>();
  return (form) => {
    groups ??= groupBy(dictionary, ({ source }) => formOf(source));
    const entries = groups.get(form);
    if (entries && !made.has(form))
      made.set(
        form,
        entries.map(({ target, weight, wordClass }) => senseOf(target, weight, wordClass)),
      );
    return entries && made.get(form);
  };
}

const indexes = new WeakMap<Dictionary, Record<"forms" | "stems", ReturnType<typeof indexBy>>>();
const NOTHING = { senses: [], isExact: false };

/**
 * The user's dictionaries, which run from the matrix language to the embedded one, and after them the one that ships.
 * With `byStem`, a word that is not listed gets the senses of the words that share its stem.
 */
export async function loadLexicon(
  { matrix, embedded }: LanguagePair,
  own: readonly Dictionary[],
  byStem: boolean,
): Promise<Lexicon> {
  const { stem } = matrix;
  const stemOf = (text: string): string => (stem && !text.includes(" ") ? stem(fold(text)) : "");
  const all = [...own, await shippedDictionary(matrix.code, embedded.code)].map((dictionary) => {
    const index = indexes.get(dictionary) ?? { forms: indexBy(dictionary, keyOf), stems: indexBy(dictionary, stemOf) };
    indexes.set(dictionary, index);
    return index;
  });
  return (text, lemma = text) => {
    const key = keyOf(text);
    for (const { forms } of all) {
      const senses = forms(key);
      if (senses) return { senses, isExact: true };
    }
    const stemmed = byStem && stemOf(text);
    for (const { forms, stems } of all) {
      const senses = (lemma !== text && forms(keyOf(lemma))) || (stemmed && stems(stemmed));
      if (senses) return { senses, isExact: false };
    }
    return NOTHING;
  };
}

import { existsSync } from "node:fs";
import type { Dictionary } from "@codeswitch/aligner";
import { shippedDictionary } from "@codeswitch/aligner/dictionary/shipped";
import { soundOf } from "@codeswitch/aligner/sounds";
import levenshtein from "fast-levenshtein";
import type { LanguagePair } from "../languages/language.js";
import { loadRomanizer } from "../romanize/romanizer.js";
import { spellerPath } from "../romanize/speller.js";
import type { Lexicon, Sense } from "./lexicon.js";

/** Shorter words sound like a foreign one by chance too often. */
const MIN_LETTERS = 5;
/** The edit distance from the word's romanisation, as a share of its letters. */
const MAX_DISTANCE = 0.34;
const WEIGHT = { loan: 0.8, name: 0.5 };

/**
 * Extends a lexicon to words that it lacks, where a model can romanise the matrix language: a loan written in the
 * matrix script (डिपार्टमेंट) gets the embedded word that sounds like it, and a name its spelling in Latin letters.
 */
export async function withSoundAlikes(lexicon: Lexicon, { matrix, embedded }: LanguagePair): Promise<Lexicon> {
  if (embedded.script !== "Latn" || !existsSync(spellerPath(matrix.code))) return lexicon;
  const [romanize, entries] = await Promise.all([loadRomanizer(matrix), shippedDictionary(matrix.code, embedded.code)]);
  const bySound = soundIndexOf(entries);
  return (text, lemma) => {
    const found = lexicon(text, lemma);
    if (found.isExact || text.includes(" ")) return found;
    const latin = romanize(text);
    if (latin === text) return found;
    let nearest: Sense | undefined;
    let least = latin.length < MIN_LETTERS ? 0 : MAX_DISTANCE * latin.length;
    for (const word of bySound.get(soundOf(latin).skeleton) ?? []) {
      const distance = levenshtein.get(latin, word.toLowerCase());
      if (distance < least) [nearest, least] = [{ text: word, weight: WEIGHT.loan }, distance];
    }
    if (found.senses.length > 0) return nearest && least <= 1 ? { senses: [nearest], isExact: true } : found;
    const name: Sense = { text: latin[0].toUpperCase() + latin.slice(1), weight: WEIGHT.name, wordClass: "name" };
    return { senses: [nearest ?? name], isExact: true };
  };
}

type SoundIndex = Map<string, string[]>;

const indexes = new WeakMap<Dictionary, SoundIndex>();

function soundIndexOf(entries: Dictionary): SoundIndex {
  const known = indexes.get(entries);
  if (known) return known;
  const index: SoundIndex = new Map();
  for (const target of new Set(entries.map(({ target }) => target))) {
    if (target.includes(" ")) continue;
    const { skeleton } = soundOf(target.toLowerCase());
    index.set(skeleton, [...(index.get(skeleton) ?? []), target]);
  }
  indexes.set(entries, index);
  return index;
}

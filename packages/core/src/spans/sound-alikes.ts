import { existsSync } from "node:fs";
import { soundOf } from "@codeswitch/aligner/sounds";
import { readStored } from "@codeswitch/base";
import levenshtein from "fast-levenshtein";
import type { LanguagePair } from "../languages/language.js";
import { WORD_COUNTS_FORMAT, wordCountsPath } from "../measure/spelling.js";
import { loadRomanizer } from "../romanize/romanizer.js";
import { spellerPath } from "../romanize/speller.js";
import { type Lexicon, type Sense, senseOf } from "./lexicon.js";

/** Shorter words sound like a foreign one by chance so often that they must be spelled the same. */
const MIN_LETTERS = 5;
/** The edit distance from the word's romanisation, as a share of its letters. */
const MAX_DISTANCE = 0.34;
const WEIGHT = { loan: 0.8, name: 0.5 };

/**
 * Extends a lexicon to words that it lacks, where a model can romanise the matrix language: a loan written in the
 * matrix script (डिपार्टमेंट) gets the embedded word that sounds like it, and a name its spelling in Latin letters.
 */
export async function withSoundAlikes(lexicon: Lexicon, { matrix, embedded }: LanguagePair): Promise<Lexicon> {
  const path = wordCountsPath(embedded.code);
  if (!existsSync(path) || !existsSync(spellerPath(matrix.code))) return lexicon;
  if (!indexes.has(path)) indexes.set(path, soundIndexOf(path));
  const [romanize, bySound] = await Promise.all([loadRomanizer(matrix), indexes.get(path)]);
  return (text, lemma) => {
    const found = lexicon(text, lemma);
    if (found.isExact || text.includes(" ")) return found;
    const latin = romanize(text);
    if (latin === text) return found;
    let nearest: Sense | undefined;
    let least = latin.length < MIN_LETTERS ? 1 : MAX_DISTANCE * latin.length;
    for (const word of bySound?.get(soundOf(latin).skeleton) ?? []) {
      const distance = levenshtein.get(latin, word);
      if (distance < least) [nearest, least] = [senseOf(word, WEIGHT.loan), distance];
    }
    if (found.senses.length > 0)
      return nearest && least <= 1 && latin.length >= MIN_LETTERS ? { senses: [nearest], isExact: true } : found;
    const name = senseOf(latin[0].toUpperCase() + latin.slice(1), WEIGHT.name, "name");
    return { senses: [nearest ?? name], isExact: true };
  };
}

/** A language's words by their consonants, the commonest first. There is one entry for each shipped word list at most. */
const indexes = new Map<string, Promise<Map<string, string[]>>>();

async function soundIndexOf(path: string): Promise<Map<string, string[]>> {
  const { words, counts } = await readStored(WORD_COUNTS_FORMAT, path);
  const index = new Map<string, string[]>();
  for (const [, word] of [...words.split("\n").entries()].sort(([a], [b]) => counts[b] - counts[a])) {
    const { skeleton } = soundOf(word);
    index.get(skeleton)?.push(word) ?? index.set(skeleton, [word]);
  }
  return index;
}

import { existsSync } from "node:fs";
import { readStored } from "@codeswitch/base";
import anyAscii from "any-ascii";
import type { Language } from "../languages/language.js";
import { INHERENT_VOWEL, lettersOf } from "./letters.js";
import { SPELLER_FORMAT, spell, spellerPath } from "./speller.js";

export type Romanizer = (text: string) => string;

const MAX_CACHED_WORDS = 100_000;
/** A longer run of letters is spelled in pieces, so that time grows only with the text's length. */
const LONGEST_WORD = 64;

/** The ISO 15924 codes that stand for other Unicode scripts than their own. */
const UNICODE_SCRIPTS = new Map([
  ["Hans", ["Han"]],
  ["Hant", ["Han"]],
  ["Jpan", ["Han", "Hira", "Kana"]],
]);
const DANDA = /[।॥]/;
const DROPS_FINAL_VOWEL = new Set(["Deva", "Beng", "Guru", "Gujr"]);

function transliterate(word: string, script: string): string {
  const letters = lettersOf(word);
  if (DROPS_FINAL_VOWEL.has(script) && letters.length > 2 && letters.at(-1) === INHERENT_VOWEL) letters.pop();
  const latin = anyAscii(letters.join(""));
  if (/\p{LC}/u.test(word)) return latin;
  // A capital marks each syllable of Chinese, Japanese and Korean, and only Korean has spaces between its words.
  return (/\p{sc=Han}/u.test(word) ? latin.replace(/(?<=.)[A-Z]/g, " $&") : latin).toLowerCase();
}

async function loadSpelling({ code, script }: Language): Promise<(word: string) => string> {
  const path = spellerPath(code);
  if (!existsSync(path)) return (word) => transliterate(word, script);
  const speller = await readStored(SPELLER_FORMAT, path);
  const exceptions = new Map(speller.exceptions.split("\n").map((line) => line.split("\t") as [string, string]));
  return (word) => exceptions.get(word.normalize("NFC")) ?? (spell(speller, word)[0].text || anyAscii(word));
}

/** Matches a word of the script, in its only group, or one of its digits or punctuation marks. */
function scriptPattern(script: string): RegExp | undefined {
  const own = (UNICODE_SCRIPTS.get(script) ?? [script]).map((name) => String.raw`\p{scx=${name}}`).join("");
  try {
    new RegExp(own, "v");
  } catch {
    // ISO 15924 names scripts that Unicode does not encode, and no text can hold those.
    return undefined;
  }
  const letter = String.raw`[[[${own}]&&[\p{L}\p{M}]]--\p{scx=Latn}]`;
  const word = String.raw`${letter}[${letter}\p{M}\u200c\u200d]{0,${LONGEST_WORD - 1}}`;
  return new RegExp(String.raw`(${word})|[[${own}！-～]&&[\p{N}\p{P}]]`, "gv");
}

async function load(language: Language): Promise<Romanizer> {
  const pattern = ["Latn", "Zyyy"].includes(language.script) ? undefined : scriptPattern(language.script);
  if (pattern === undefined) return (text) => text;
  const spelling = await loadSpelling(language);
  const cache = new Map<string, string>();
  return (text) =>
    text.replace(pattern, (found: string, word: string | undefined, offset: number) => {
      if (word === undefined) {
        // A full-width mark has its space built in.
        const spaced = /[、。，：；！？]/.test(found) && /\S/.test(text[offset + 1] ?? "");
        return (DANDA.test(found) ? "." : anyAscii(found)) + (spaced ? " " : "");
      }
      let latin = cache.get(word);
      if (latin === undefined) {
        latin = spelling(word);
        if (cache.size >= MAX_CACHED_WORDS) cache.clear();
        cache.set(word, latin);
      }
      return latin;
    });
}

const loaded = new WeakMap<Language, Promise<Romanizer>>();

/**
 * Returns a function that writes the words, digits and punctuation of a language's script in Latin letters and keeps
 * all else. A language with a trained model is spelled as people type it, and any other letter by letter.
 */
export function loadRomanizer(language: Language): Promise<Romanizer> {
  const romanizer = loaded.get(language) ?? load(language);
  loaded.set(language, romanizer);
  return romanizer;
}

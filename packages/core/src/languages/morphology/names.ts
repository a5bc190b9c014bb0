import anyAscii from "any-ascii";
import levenshtein from "fast-levenshtein";
import { isName, wordAt } from "../../join/spans.js";
import type { Carrier } from "./morphology.js";
import type { Reading } from "./reading.js";

/** Consonants that one script writes for another's. The rest, and vowels, do not survive transliteration. */
const CLASSES = new Map(
  ["pbf", "kcgqjszx", "td", "l", "r", "nm"].flatMap((group) => [...group].map((c) => [c, group[0]])),
);

/** A word's consonants, and an "a" if it ends in a vowel. A final e may be silent and a final u is only a glide. */
export function skeleton(word: string): string {
  // Indic consonants in a row have a vowel between them, which a transliteration letter by letter leaves out.
  const letters = [...anyAscii(word.replace(/(\p{Lo})(?=\p{Lo})/gu, "$1a")).toLowerCase()];
  const sounds = letters.map((letter) => CLASSES.get(letter) ?? "");
  const open = /[aioy]$/.test(letters.at(-1) ?? "") || (letters.at(-1) === "e" && !word.endsWith("e"));
  return sounds.filter((sound, k) => sound !== sounds[k - 1]).join("") + (open ? "a" : "");
}

const nameOf = ({ other: { sentence, end } }: Carrier): string =>
  isName(sentence, end - 1) ? skeleton(wordAt(sentence, end - 1)) : "";

/** Whether the word starts with the sounds of the name that it translates. */
export function spellsName(carrier: Carrier): boolean {
  const name = nameOf(carrier);
  return name !== "" && levenshtein.get(skeleton(carrier.word).slice(0, name.length), name) <= name.length / 3;
}

const BONUS_PER_SOUND = 50;

/**
 * A bias for the readings of a transliterated name, whose stem no lexicon knows: the stem has the sounds that the
 * name has in the other language. So the இல் of பிரேசில் (Brazil) is no locative.
 */
export function nameBias(carrier: Carrier, write = (stem: string) => stem): (reading: Reading) => number {
  const name = nameOf(carrier);
  if (name === "") return () => 1;
  return ({ stem }) => {
    const distance = levenshtein.get(skeleton(write(stem)), name);
    return BONUS_PER_SOUND ** Math.max(0, Math.min(2, name.length - 1) - distance);
  };
}

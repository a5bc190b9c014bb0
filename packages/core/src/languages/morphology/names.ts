import anyAscii from "any-ascii";
import levenshtein from "fast-levenshtein";
import { isName, wordAt } from "../../join/spans.js";
import type { Carrier } from "./morphology.js";
import type { Reading } from "./reading.js";

/** Consonants that one script writes for another's. The rest, and vowels, do not survive transliteration. */
const CLASSES = new Map(
  ["pbf", "kcgqjszx", "td", "l", "r", "nm"].flatMap((group) => [...group].map((c) => [c, group[0]])),
);

function skeleton(word: string): string {
  const letters = [...anyAscii(word).toLowerCase()];
  return letters
    .map((letter, k) => (CLASSES.get(letter) === CLASSES.get(letters[k - 1]) ? "" : (CLASSES.get(letter) ?? "")))
    .join("");
}

/** Indic consonants in a row have vowels between them, which a transliteration letter by letter leaves out. */
const spaced = (word: string): string => word.replace(/(\p{Lo})(?=\p{Lo})/gu, "$1a");

const BONUS_PER_CONSONANT = 50;

/**
 * A bias for the readings of a transliterated name, whose stem no lexicon knows: the stem has the consonants that the
 * name has in the other language. So the இல் of பிரேசில் (Brazil) is no locative.
 */
export function nameBias({ other }: Carrier, write = (stem: string) => stem): (reading: Reading) => number {
  if (!isName(other.sentence, other.end - 1)) return () => 1;
  const name = skeleton(spaced(wordAt(other.sentence, other.end - 1)));
  return ({ stem }) => {
    const distance = levenshtein.get(skeleton(spaced(write(stem))), name);
    return BONUS_PER_CONSONANT ** Math.max(0, Math.min(2, name.length - 2) - distance);
  };
}

import { InputError } from "@codeswitch/base";
import type { Language, LanguagePair } from "../languages/language.js";
import { fold } from "../languages/words.js";
import type { Side } from "../sentence.js";
import type { Row } from "./row.js";

const OPENING_ROWS = 50;
const MIN_WORDS = 10;

/** How many of a side's words are function words of `language` and not of `other`. */
function tellingWords(rows: readonly Row[], side: Side, language: Language, other: Language): number {
  const words = rows.flatMap((row) => row[side].slice(0, 400).split(" ").map(fold));
  return words.filter((word) => language.functionWords?.has(word) && !other.functionWords?.has(word)).length;
}

/** Refuses sides that were given in the wrong order, which between languages of one script nothing else would show. */
export function refuseSwappedSides(firstRows: readonly Row[], { matrix, embedded }: LanguagePair, input: string): void {
  const rows = firstRows.slice(0, OPENING_ROWS);
  const isIn = (side: Side, language: Language, other: Language) => {
    const words = tellingWords(rows, side, language, other);
    return words >= MIN_WORDS && words > 4 * tellingWords(rows, side, other, language);
  };
  if (isIn("matrix", embedded, matrix) && isIn("embedded", matrix, embedded)) {
    throw new InputError(
      `${input}: the sides are swapped. The text given as ${matrix.name} reads as ${embedded.name}, and the reverse. ` +
        'Swap the languages or the files, or give option "columns" the order 2 1.',
    );
  }
}

import { InputError } from "@codeswitch/base";
import { parse } from "csv-parse/sync";
import { type DictionaryEntry, scaleToBest, wordClassNamed } from "./entry.js";

/** A line that is neither blank nor a comment, with its number in the file. */
export interface NumberedLine {
  readonly text: string;
  readonly number: number;
}

const DELIMITERS = ["\t", "|||", ";", ","];
const NUMBER = /^[-+]?(?:\d+(?:[.,]\d+)?|\.\d+)(?:e[-+]?\d+)?$/i;
const COLUMN_NAME =
  /^(?:(?:source|target|src|tgt|trg)(?:[ _]\w+)?|word|term|translation|matrix|embedded|[a-z]{3}_[a-z]{4})$/i;

/**
 * Reads a pair on each line: two words parted by a space, as in MUSE, or cells parted by a tab, semicolon or comma.
 * Later cells may give a weight or a count, and a word class; anything else in them is the user's own note.
 */
export function wordListEntries(lines: readonly NumberedLine[], path: string): readonly DictionaryEntry[] {
  const delimiter = DELIMITERS.find(
    (mark) => 2 * lines.filter(({ text }) => text.includes(mark)).length >= lines.length,
  );
  const entries: DictionaryEntry[] = [];
  for (const { text, number } of lines) {
    const refuse = (problem: string) => new InputError(`${path}, line ${number}: "${text.slice(0, 60)}" ${problem}`);
    const mark = text.includes("\t") ? "\t" : delimiter;
    const parted = mark !== undefined && text.includes(mark);
    const cells = parted ? splitCells(text, mark) : text.trim().split(/\s+/);
    const [source, target, ...rest] = cells.map((cell) => cell.replace(/\s+/g, " ").trim());
    if (!parted && (target === undefined || !rest.every((cell) => NUMBER.test(cell)))) {
      throw refuse("is not a word and its translation. Put a tab between the two, or # before a comment.");
    }
    if (!source || !target || (entries.length === 0 && isColumnName(source) && isColumnName(target))) continue;
    const weight = Number(rest.find((cell) => NUMBER.test(cell))?.replace(",", ".") ?? 1);
    if (weight < 0 || weight === Infinity) throw refuse(`has the weight ${weight}. Give a probability or a count.`);
    const wordClass = rest.map(wordClassNamed).find((found) => found !== undefined);
    if (weight > 0) entries.push({ source, target, weight, wordClass });
  }
  return entries.some(({ weight }) => weight > 1) ? scaleToBest(entries) : entries;
}

/** Spreadsheets quote some cells, but in a plain list a quotation mark may be a word of its own. */
function splitCells(line: string, delimiter: string): string[] {
  if (!line.includes('"')) return line.split(delimiter);
  const options = { delimiter, relax_quotes: true, skip_records_with_error: true };
  return parse(line, options)[0] ?? line.split(delimiter);
}

function isColumnName(cell: string): boolean {
  if (COLUMN_NAME.test(cell)) return true;
  const names = new Intl.DisplayNames("en", { type: "language", fallback: "none" });
  const letters = [..."abcdefghijklmnopqrstuvwxyz"];
  return letters
    .flatMap((first) => letters.map((second) => first + second))
    .some((code) => names.of(code) && [code, names.of(code)?.toLowerCase()].includes(cell.toLowerCase()));
}

import { InputError } from "@codeswitch/base";
import { parse } from "csv-parse/sync";
import { type Dictionary, type DictionaryEntry, scaleToBest, senseWeight, wordClassNamed } from "./entry.js";

/** A line that is neither blank nor a comment, with its number in the file. */
export interface NumberedLine {
  readonly text: string;
  readonly number: number;
}

const DELIMITERS = ["\t", "|||", ";", ","];
const NUMBER = /^[-+]?(?:\d+(?:[.,]\d+)?|\.\d+)(?:e[-+]?\d+)?$/i;
const ALTERNATIVES = / ?\| ?|[,;] /;
const HEADER_WITHIN = 3;
const ROLE = /^(?:(?:source|target|src|tgt|trg)(?:[ _]\w+)?|word|term|translation|meaning|matrix|embedded)$/i;

/**
 * Reads a pair on each line: two words parted by a space, as in MUSE, or cells parted by a tab, semicolon or comma.
 * Later cells may give a weight or a count, and a word class; anything else in them is the user's own note.
 */
export function wordListEntries(lines: readonly NumberedLine[], path: string): Dictionary {
  const entries: DictionaryEntry[] = [];
  const { body, sides } = findColumns(splitRows(lines, path));
  for (const { line, cells } of body) {
    const [source, translations] = sides.map((k) => cells[k]);
    // A whole number to the left of the words is the number of the row.
    const rest = cells
      .filter((_, k) => !sides.includes(k) && (k > sides[0] || !/^\d+$/.test(cells[k])))
      .map((cell) => cell.normalize("NFKC"));
    const weight = Number(rest.find((cell) => NUMBER.test(cell))?.replace(",", ".") ?? 1);
    if (weight < 0 || weight === Infinity) {
      throw lineError(path, line, `has the weight ${weight}. Give a probability or a count.`);
    }
    if (!source || !translations || weight === 0) continue;
    const wordClass = rest.map(wordClassNamed).find((found) => found !== undefined);
    for (const [rank, target] of translations.split(ALTERNATIVES).filter(Boolean).entries()) {
      entries.push({ source, target, weight: weight * senseWeight(rank), wordClass });
    }
  }
  return entries.some(({ weight }) => weight > 1) ? scaleToBest(entries) : entries;
}

export function lineError(path: string, { text, number }: NumberedLine, problem: string): InputError {
  return new InputError(`${path}, line ${number}: "${text.slice(0, 60)}" ${problem}`);
}

interface Row {
  readonly line: NumberedLine;
  readonly cells: readonly string[];
}

/** The file's delimiter is the first that at least half of its lines have. Lines above the first of those are a title. */
function splitRows(lines: readonly NumberedLine[], path: string): Row[] {
  const delimiter = DELIMITERS.find(
    (mark) => 2 * lines.filter(({ text }) => text.includes(mark)).length >= lines.length,
  );
  const rows: Row[] = [];
  for (const line of lines) {
    const mark = line.text.includes("\t") ? "\t" : delimiter;
    const parted = mark !== undefined && line.text.includes(mark);
    const cells = parted ? splitCells(line.text, mark) : line.text.trim().split(/\s+/);
    if (parted || (cells.length >= 2 && cells.slice(2).every((cell) => NUMBER.test(cell)))) {
      rows.push({ line, cells: cells.map((cell) => cell.replace(/\s+/g, " ").trim()) });
    } else if (rows.length > 0 || delimiter === undefined) {
      throw lineError(
        path,
        line,
        "is not a word and its translation. Put a tab between the two, or # before a comment.",
      );
    }
  }
  return rows;
}

/** Spreadsheets quote some cells, but in a plain list a quotation mark may be a word of its own. */
function splitCells(line: string, delimiter: string): string[] {
  if (!line.includes('"')) return line.split(delimiter);
  const options = { delimiter, relax_quotes: true, skip_records_with_error: true };
  return parse(line, options)[0] ?? line.split(delimiter);
}

const holdsWords = (rows: readonly Row[]) => (k: number) =>
  rows.some(({ cells }) => cells[k] && !NUMBER.test(cells[k]));

/** The rows under any header, and the columns of their two sides: those it names, or else the first that hold words. */
function findColumns(rows: readonly Row[]): { body: readonly Row[]; sides: number[] } {
  const isLanguage = languageNameTest();
  const named = ({ cells }: Row) => [...cells.keys()].filter((k) => ROLE.test(cells[k]) || isLanguage(cells[k]));
  // Below an entry, "it" and "es" are words and not codes.
  const top = rows.findIndex(({ cells }) => cells.filter(Boolean).length >= 2);
  const header = rows
    .slice(0, top + HEADER_WITHIN)
    .findIndex(
      (row, k) => named(row).length >= 2 && (k === top || row.cells.filter((cell) => ROLE.test(cell)).length >= 2),
    );
  if (header >= 0) {
    const body = rows.slice(header + 1);
    // "id" and "no" are codes of languages too.
    const sides = named(rows[header]).filter(holdsWords(body)).slice(0, 2);
    if (/^(?:target|tgt|trg|translation|meaning)/i.test(rows[header].cells[sides[0]])) sides.reverse();
    return { body, sides };
  }
  return { body: rows, sides: [0, 1, 2, 3].filter(holdsWords(rows)).slice(0, 2) };
}

/** A column may be headed by a language's English name, two-letter code or Flores-200 code. */
function languageNameTest(): (cell: string) => boolean {
  const languages = new Intl.DisplayNames("en", { type: "language", fallback: "none" });
  const names = new Set<string>();
  const letters = "abcdefghijklmnopqrstuvwxyz";
  for (const first of letters) {
    for (const second of letters) {
      const name = languages.of(first + second);
      if (name) names.add(first + second).add(name.toLowerCase());
    }
  }
  return (cell) => /^[a-z]{3}_[A-Z][a-z]{3}$/.test(cell) || names.has(cell.toLowerCase());
}

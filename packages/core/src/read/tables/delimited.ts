import { InputError } from "@codeswitch/base";
import { peek } from "../peek.js";
import type { TextRow } from "./csv.js";
import type { Layout } from "./layout.js";
import { commonest, hasSample, isBlank, SAMPLE_LINES, type Table, type TableRow } from "./table.js";

export interface HeaderRule {
  /** Whether there is a header. If this is not known, `isHeader` is asked. */
  readonly header?: boolean;
  readonly isHeader?: (cells: readonly string[]) => boolean;
}

const DELIMITER_NAMES = new Map([
  ["\t", "tab"],
  [",", "comma"],
  [";", "semicolon"],
]);
const MAX_TITLE_LINES = 10;
/** Word links, such as `0-0 1p2`, which files of aligned pairs carry in a third column. */
const LINKS = /^[\d ]*(?:\d[-p?]\d[-p?\d ]*)?$/;
const SENTENCE_END = /[\p{Sentence_Terminal}…:;][\p{P}\s]*$/u;

async function* splitRows(batches: AsyncIterable<string[]>, delimiter: string): AsyncGenerator<TextRow[]> {
  let line = 0;
  for await (const lines of batches) yield lines.map((text) => ({ line: ++line, cells: text.split(delimiter) }));
}

function isFilled({ cells }: TextRow): boolean {
  return !cells.every(isBlank);
}

/** The header row. What stands above it is a title only if it could not be a row of the table. */
function findHeader(sample: readonly TextRow[], { header, isHeader }: HeaderRule): TextRow | undefined {
  if (header === false) return undefined;
  const filled = ({ cells }: TextRow) => cells.filter((cell) => !isBlank(cell)).length;
  const usual = Math.max(2, commonest(sample.map(filled)) ?? 0);
  const top = sample.slice(0, MAX_TITLE_LINES + 1);
  const firstFull = top.findIndex((row) => filled(row) >= usual);
  const found = top.slice(0, firstFull < 0 ? undefined : firstFull + 1).find(({ cells }) => isHeader?.(cells));
  return found ?? (header ? top[Math.max(firstFull, 0)] : undefined);
}

/**
 * A spreadsheet pads a title with delimiters, so that it reads as a pair with an empty side. It shows by being no
 * sentence, and by standing apart or above rows that are sentences.
 */
function looksLikeTitle([first, ...others]: readonly TextRow[]): boolean {
  const isAlone = ({ cells }: TextRow) => cells.length > 1 && cells.slice(1).every(isBlank);
  const hasSentence = ({ cells }: TextRow) => cells.some((cell) => SENTENCE_END.test(cell.trimEnd().slice(-8)));
  const pairs = others.filter((row) => !isAlone(row));
  if (pairs.length === 0 || !isAlone(first) || hasSentence(first)) return false;
  return (
    pairs[0].line > first.line + 1 + others.indexOf(pairs[0]) || pairs.filter(hasSentence).length > pairs.length / 2
  );
}

/** TSV, CSV or `|||`. */
export async function delimitedTable(
  name: string,
  lines: AsyncIterable<string[]>,
  { delimiter, quoted }: Layout,
  rule: HeaderRule,
): Promise<Table> {
  const split = quoted ? (await import("./csv.js")).csvRows(name, lines, delimiter) : splitRows(lines, delimiter);
  const [first, batches] = await peek(split, hasSample);
  const opening = first.flat().slice(0, SAMPLE_LINES);
  // Excel's own first line, which names the delimiter.
  const skipped = /^sep=.?$/is.test(opening[0]?.cells.join(delimiter) ?? "") ? 1 : 0;
  const top = opening.slice(skipped).filter(isFilled);
  const header = findHeader(top, rule);
  if (!header && rule.header === undefined && looksLikeTitle(top)) {
    throw new InputError(
      `${name}, line ${top[0].line} may be a title or a pair with an empty side. If it is a title, delete it or put a ` +
        'header under it. If it is a pair, say that there is no header, with option "header" set to false.',
    );
  }
  const start = header?.line ?? skipped;
  const sample = top.filter(({ line }) => line > start).map(({ cells }) => cells);

  // Editors drop the tab before an empty list of links, so that column may be absent.
  const linked =
    !header &&
    sample.some((cells) => /\d[-p?]\d/.test(cells[2] ?? "")) &&
    sample.every((cells) => cells.length <= 3 && LINKS.test(cells[2] ?? ""));
  // One line with the delimiter shows that the lines without it are at fault, however many they are.
  const parted = sample.filter((cells) => cells.slice(1).some((cell) => !isBlank(cell)));
  const usual =
    header?.cells.length ?? commonest((parted.length > 0 ? parted : sample).map((cells) => cells.length)) ?? 2;
  const width = linked ? 3 : usual;

  const checked = (row: TextRow): TableRow => {
    const { line, cells } = row;
    if (!isFilled(row)) return { line, cells: [] };
    if (linked && cells.length === 2) return { line, cells: [...cells, ""] };
    if (cells.length === width || (cells.length > width && !quoted && cells.slice(width).every(isBlank))) return row;
    const mark = DELIMITER_NAMES.get(delimiter) ?? delimiter;
    const remedy =
      cells.length < width
        ? `Look for a missing ${mark} or a line break inside a sentence.`
        : quoted
          ? `Put quotes around a cell that holds a ${mark}.`
          : `Remove the ${mark} inside a sentence.`;
    const hint = delimiter === "\t" && !quoted ? ' If cells are quoted as in CSV, set option "format" to csv.' : "";
    const found = `${cells.length} ${cells.length === 1 ? "column" : "columns"}`;
    throw new InputError(
      `${name}, line ${line} has ${found} where ${header ? "the header has" : "other lines have"} ${width}. ${remedy}${hint}`,
    );
  };
  return {
    name,
    header: header?.cells.map((cell) => cell.trim()),
    width,
    sample: sample.filter((cells) => cells.length >= (linked ? 2 : width)),
    async *rows() {
      for await (const rows of batches) yield rows.filter(({ line }) => line > start).map(checked);
    },
  };
}

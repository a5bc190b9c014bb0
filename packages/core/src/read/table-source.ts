import { InputError, inputName, isOverLineLimit, type ReadOptions } from "@codeswitch/base";
import { isHeaderRow, languageNamer } from "./column-names.js";
import { type Column, chooseColumns, findColumn, isNumbered } from "./columns.js";
import type { CorpusOptions } from "./options.js";
import type { Part, Role, Source } from "./row.js";
import { withTable } from "./tables/open.js";
import type { Table, TableRow } from "./tables/table.js";

const MAX_COLUMNS = 1000;

/** The text in a row's column. Spreadsheets and data frames turn "1984" into a number and "" into null. */
export function textAt({ name, header }: Table, { line, cells }: TableRow, column: number): string {
  const cell = cells[column];
  if (typeof cell === "string" && !isOverLineLimit(cell)) return cell;
  if (cell === null || typeof cell === "number" || typeof cell === "boolean") return String(cell ?? "");
  const field = header ? `"${header[column]}"` : `column ${column + 1}`;
  if (cell === undefined) throw new InputError(`${name}, line ${line} lacks ${field}. Add it, if only as "".`);
  const fault = typeof cell === "string" ? "is over the limit of 1 MB" : "is a list or an object";
  throw new InputError(`${name}, line ${line}: ${field} ${fault}. It must be one sentence.`);
}

/** The key in `meta` and the position of each column to keep. */
export function keptColumns(table: Table, keep: readonly Column[] = []): [key: string, column: number][] {
  return keep.map((asked) => {
    const column = findColumn(table, asked);
    return [(isNumbered(asked) && table.header?.[column]) || String(asked), column];
  });
}

export function metaAt({ cells }: TableRow, kept: readonly [string, number][]): Record<string, unknown> {
  return Object.fromEntries(kept.map(([key, column]) => [key, cells[column] ?? null]));
}

/** A file that holds both sides. `codes` has the language of each text that is wanted. */
export function tableSource(
  path: string,
  options: CorpusOptions,
  { codes, monolingual }: { codes: Partial<Record<Role, string>>; monolingual: boolean },
  reading: ReadOptions,
): Source {
  const { format, header, keep = [] } = options;
  // People write "en,de" as readily as "en de".
  const [only, second] = options.columns ?? [];
  const columns = typeof only === "string" && second === undefined ? only.split(",") : options.columns;
  const asked = [...(columns ?? []), ...keep].filter((column) => !isNumbered(column)).map(String);
  const languageOf = languageNamer(Object.values(codes).filter((code) => code !== undefined));
  const isHeader = (cells: readonly string[]) => isHeaderRow(cells, asked, languageOf);
  const hasHeader = header ?? (asked.length > 0 || undefined);

  const parts = withTable(path, { ...reading, format, header: hasHeader, isHeader }, async function* (table) {
    if (table.width > MAX_COLUMNS) {
      throw new InputError(
        `${table.name} has ${table.width} columns, over the limit of ${MAX_COLUMNS}. Keep those that you need.`,
      );
    }
    if (table.sample.length === 0 && table.header === undefined && asked.length > 0) {
      // An empty partition has no columns to find.
      for await (const rows of table.rows([])) {
        if (rows.some(({ cells }) => cells.length > 0))
          throw new InputError(`${table.name} opens with blank lines in place of its header.`);
      }
      return;
    }
    const kept = keptColumns(table, keep);
    const keptAt = kept.map(([, column]) => column);
    const chosen = [...chooseColumns(table, { columns, kept: keptAt, codes, monolingual, languageOf })];
    if (codes.reference && !chosen.some(([role]) => role === "reference")) {
      throw new InputError(
        `${table.name} has no column for the reference (${codes.reference}). Name one "reference", or give option "referenceFile".`,
      );
    }
    const toPart = (row: TableRow): Part => {
      if (row.cells.length === 0) return { blank: true };
      const part: Part = { line: row.line };
      for (const [role, column] of chosen) part[role] = textAt(table, row, column);
      if (kept.length > 0) part.meta = metaAt(row, kept);
      return part;
    };
    for await (const rows of table.rows([...chosen.map(([, column]) => column), ...keptAt])) yield rows.map(toPart);
  });
  return { name: inputName(path), parts };
}

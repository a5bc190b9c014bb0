import { InputError, type ReadOptions } from "@codeswitch/base";
import { type Column, findColumn } from "./columns.js";
import type { Part, Role, Source } from "./row.js";
import { lineSource } from "./sources.js";
import { keptColumns, metaAt, textAt } from "./table-source.js";
import { withTable } from "./tables/open.js";
import type { Table, TableRow } from "./tables/table.js";

/** The files of one split. */
export interface FloresFiles {
  readonly texts: readonly (readonly [Role, string])[];
  readonly metadata?: string;
}

export function hasRecords(path: string): boolean {
  return /\.(jsonl|parquet)(\.gz)?$/i.test(path);
}

/** Reads what Flores says about a sentence: the article's address, and the columns to keep. */
function describer(table: Table, keep: readonly Column[]) {
  const url = table.header?.findIndex((name) => name.toLowerCase() === "url") ?? -1;
  const kept = keptColumns(table, keep);
  return {
    wanted: [...kept.map(([, column]) => column), ...(url < 0 ? [] : [url])],
    describe: (row: TableRow): Part => ({
      ...(typeof row.cells[url] === "string" && { article: row.cells[url] }),
      ...(kept.length > 0 && { meta: metaAt(row, kept) }),
    }),
  };
}

export function floresSources(
  { texts, metadata }: FloresFiles,
  keep: readonly Column[],
  reading: (path: string) => ReadOptions,
): Source[] {
  let first: { path: string; ids: string[] } | undefined;

  /** FLORES+ records are matched by id, because nothing promises that every file has them in the same order. */
  const recordSource = (role: Role, path: string): Source => ({
    name: path,
    parts: withTable(path, reading(path), async function* (table) {
      const [id, text] = [findColumn(table, "id"), findColumn(table, "text")];
      const about = role === "matrix" ? describer(table, keep) : undefined;
      const records: { id: string; part: Part }[] = [];
      for await (const rows of table.rows([id, text, ...(about?.wanted ?? [])])) {
        for (const row of rows.filter(({ cells }) => cells.length > 0)) {
          const part = { [role]: textAt(table, row, text), ...about?.describe(row) };
          records.push({ id: textAt(table, row, id).replace(/^0+(?=\d)/, ""), part });
        }
      }
      records.sort((a, b) => a.id.length - b.id.length || Number(a.id > b.id) - Number(a.id < b.id));
      const ids = records.map((record) => record.id);
      first ??= { path, ids };
      const odd = ids.length === first.ids.length ? first.ids.findIndex((other, k) => other !== ids[k]) : -1;
      if (odd >= 0) {
        throw new InputError(
          `${first.path} has id ${first.ids[odd]} where ${path} has id ${ids[odd]}. Take both from the same release.`,
        );
      }
      yield records.map(({ part }) => part);
    }),
  });

  const sources = texts.map(([role, path]) =>
    hasRecords(path) ? recordSource(role, path) : lineSource(path, role, reading(path)),
  );
  if (metadata === undefined) return sources;
  const parts = withTable(metadata, { ...reading(metadata), format: "tsv", header: true }, async function* (table) {
    const { wanted, describe } = describer(table, keep);
    for await (const rows of table.rows(wanted))
      yield rows.map((row) => ({ ...describe(row), blank: !row.cells.length }));
  });
  return [...sources, { name: metadata, parts }];
}

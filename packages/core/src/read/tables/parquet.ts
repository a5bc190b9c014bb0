import { ok } from "node:assert";
import { stat } from "node:fs/promises";
import { InputError, inputName } from "@codeswitch/base";
import { type AsyncBuffer, asyncBufferFromFile, parquetMetadataAsync, parquetReadObjects } from "hyparquet";
import { checkPages, compressors } from "./parquet-pages.js";
import { fieldAt, fieldPaths } from "./records.js";
import { SAMPLE_LINES, type Table } from "./table.js";

const ROWS_PER_BATCH = 1024;

/** Parquet has its index at the end. A plain file is read in place, and a piped or gzipped one from memory. */
async function seekable(path: string, bytes: AsyncIterable<Uint8Array>): Promise<AsyncBuffer> {
  const stored = path !== "-" && (await stat(path)).isFile() ? await asyncBufferFromFile(path) : undefined;
  const inPlace = stored !== undefined && Buffer.from(await stored.slice(0, 4)).toString() === "PAR1";
  const chunks: Uint8Array[] = [];
  // Even in place the bytes stream by once, for the input's hash.
  for await (const chunk of bytes) if (!inPlace) chunks.push(chunk);
  return inPlace ? stored : new Uint8Array(Buffer.concat(chunks)).buffer;
}

/** JSON has no 64-bit integers or dates. */
function jsonValue(value: unknown): unknown {
  if (typeof value === "bigint") return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
  if (typeof value !== "object" || value === null) return value ?? null;
  if (value instanceof Date) return value.toJSON();
  if (Symbol.iterator in value) return Array.from(value as Iterable<unknown>, jsonValue);
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, jsonValue(inner)]));
}

export async function parquetTable(path: string, bytes: AsyncIterable<Uint8Array>): Promise<Table> {
  const name = inputName(path);
  const refuse = (cause: unknown): never => {
    throw new InputError(`${name} is damaged, or is not a Parquet file. Copy or make it again.`, { cause });
  };
  const file = await seekable(path, bytes);
  // The search for geometry columns, which hold no text, never ends in a damaged schema.
  const metadata = await parquetMetadataAsync(file, { geoparquet: false }).catch(refuse);
  const checkGroups = async (rowStart: number, rowEnd: number, columns?: string[]) => {
    let next = 0;
    for (const group of metadata.row_groups) {
      if (next >= rowEnd) return;
      next += Number(group.num_rows);
      if (next <= rowStart) continue;
      for (const { meta_data: column } of group.columns) {
        ok(column && group.num_rows >= 0 && group.num_rows <= column.num_values, "A column lacks rows.");
        if (columns && !columns.includes(column.path_in_schema[0])) continue;
        const start = Number(column.dictionary_page_offset || column.data_page_offset);
        const end = start + Number(column.total_compressed_size);
        ok(start >= 0 && start <= end && end <= file.byteLength, "A column lies outside the file.");
        checkPages(new Uint8Array(await file.slice(start, end)), column, metadata.schema);
      }
    }
  };
  const read = async (rowStart: number, rowEnd: number, columns?: string[]) => {
    await checkGroups(rowStart, rowEnd, columns).catch(refuse);
    const records = await parquetReadObjects({ file, metadata, compressors, rowStart, rowEnd, columns }).catch(refuse);
    return records.length === rowEnd - rowStart ? records : refuse(new RangeError("Rows are missing."));
  };
  const sample = await read(0, Math.min(SAMPLE_LINES, Number(metadata.num_rows)));
  const paths = fieldPaths(sample);
  return {
    name,
    header: sample.length > 0 ? paths.map((fields) => fields.join(".")) : undefined,
    width: sample.length > 0 ? paths.length : 2,
    sample: sample.map((record) => paths.map((fields) => jsonValue(fieldAt(record, fields)))),
    async *rows(wanted) {
      if (sample.length === 0) return;
      const columns = [...new Set(wanted.map((column) => paths[column][0]))];
      let line = 0;
      for (const group of metadata.row_groups) {
        const records = await read(line, line + Number(group.num_rows), columns);
        for (let start = 0; start < records.length; start += ROWS_PER_BATCH) {
          yield records.slice(start, start + ROWS_PER_BATCH).map((record) => {
            const cells: unknown[] = [];
            for (const column of wanted) cells[column] = jsonValue(fieldAt(record, paths[column]));
            return { line: ++line, cells };
          });
        }
      }
    },
  };
}

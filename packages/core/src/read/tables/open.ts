import { InputError, inputName, type ReadOptions, readBytes, readLineBatches } from "@codeswitch/base";
import type { Format } from "../options.js";
import { peek } from "../peek.js";
import { delimitedTable, type HeaderRule } from "./delimited.js";
import { jsonLinesTable } from "./json-lines.js";
import { detectLayout } from "./layout.js";
import { hasSample, isBlank, SAMPLE_LINES, type Table } from "./table.js";

export interface TableOptions extends ReadOptions, HeaderRule {
  readonly format?: Format;
}

/** Opens a file of any format for the length of `use`, and closes it however that ends. */
export async function* withTable<Item>(
  path: string,
  options: TableOptions,
  use: (table: Table) => AsyncIterable<Item>,
): AsyncGenerator<Item> {
  const file = readBytes(path, options);
  try {
    yield* use(await openTable(path, file, options));
  } finally {
    await file.return(undefined);
  }
}

async function openTable(path: string, file: AsyncGenerator<Uint8Array>, options: TableOptions): Promise<Table> {
  const name = inputName(path);
  const [[head], bytes] = await peek(file, (chunks) => chunks.length > 0);
  const magic = String.fromCharCode(...(head?.subarray(0, 5) ?? []));
  // In Parquet a Thrift field header follows the magic number, which tells it from a sentence about the gene PAR1.
  if (options.format === "parquet" || (!options.format && /^PAR1[^ -~]/.test(magic))) {
    const { parquetTable } = await import("./parquet.js");
    return parquetTable(path, bytes);
  }
  if (magic.startsWith("PK\x03\x04")) {
    throw new InputError(`${name} is a zip archive or a spreadsheet. Unpack it, or save it as CSV in UTF-8.`);
  }
  const [first, lines] = await peek(readLineBatches(path, { ...options, bytes }), hasSample);
  const sample = first.flat().slice(0, SAMPLE_LINES);
  const layout = detectLayout(
    path,
    sample.filter((line) => !isBlank(line)),
    options.format,
  );
  return layout === "jsonl" ? jsonLinesTable(name, lines) : delimitedTable(name, lines, layout, options);
}

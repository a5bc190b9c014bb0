import { InputError, MAX_LINE_BYTES } from "@codeswitch/base";
import { type CsvError, parse } from "csv-parse";
import { parse as parseAtOnce } from "csv-parse/sync";

export interface TextRow {
  readonly line: number;
  readonly cells: string[];
}

/** Rows of CSV, whose quoted cells may hold delimiters and line breaks. */
export async function* csvRows(
  name: string,
  batches: AsyncIterable<string[]>,
  delimiter: string,
): AsyncGenerator<TextRow[]> {
  const dialect = { delimiter, record_delimiter: "\n", ltrim: delimiter !== "\t", relax_column_count: true };
  const rows: TextRow[] = [];
  let line = 1;
  let failure: unknown;
  const parser = parse({ ...dialect, raw: true, relax_quotes: true, max_record_size: MAX_LINE_BYTES });
  parser.on("error", (error) => {
    failure ??= error;
  });
  parser.on("data", ({ record, raw }: { record: string[]; raw: string }) => {
    const breaks = record.reduce((sum, cell) => sum + (cell.includes("\n") ? cell.split("\n").length - 1 : 0), 0);
    try {
      // Quotes are taken leniently within a line. A row of several lines must be strict CSV, or a stray quote would
      // swallow the lines after it.
      if (breaks > 0) parseAtOnce(raw, dialect);
    } catch (error) {
      failure ??= error;
    }
    if (failure !== undefined) return;
    rows.push({ line, cells: record });
    line += 1 + breaks;
  });
  const taken = (error?: unknown): TextRow[] => {
    const cause = (failure ?? error) as CsvError | undefined;
    if (!cause) return rows.splice(0);
    const fault =
      cause.code === "CSV_MAX_RECORD_SIZE" ? "runs past the limit of 1 MB" : "is not closed where it should be";
    throw new InputError(
      `${name}, line ${line}: a quoted cell ${fault}. Put the whole cell in quotes and double the quotes inside it.`,
      { cause },
    );
  };
  for await (const lines of batches) {
    yield taken(await new Promise((written) => parser.write(`${lines.join("\n")}\n`, written)));
  }
  await new Promise((closed) => parser.once("close", closed).end());
  yield taken();
}

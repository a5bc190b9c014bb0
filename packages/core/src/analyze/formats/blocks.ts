import { InputError, inputName, type ReadOptions, readLineBatches } from "@codeswitch/base";

/** A line of a file in which blank lines part the sentences. */
export interface Row {
  readonly text: string;
  readonly line: number;
  /** Whether it had a tab before it was trimmed. */
  readonly hasTabs: boolean;
}

const MAX_ROWS = 100_000;

export function faultAt(path: string, line: number, message: string): InputError {
  return new InputError(`${inputName(path)}, line ${line}: ${message}`);
}

export async function* readBlocks(path: string, options: ReadOptions): AsyncGenerator<Row[]> {
  let rows: Row[] = [];
  let line = 0;
  for await (const batch of readLineBatches(path, options)) {
    for (const text of batch) {
      line++;
      if (/\S/.test(text)) rows.push({ text: text.trim(), line, hasTabs: text.includes("\t") });
      else if (rows.length > 0) {
        yield rows;
        rows = [];
      }
    }
    if (rows.length > MAX_ROWS) {
      throw faultAt(path, rows[0].line, `this sentence has over ${MAX_ROWS} lines. Put a blank line after each.`);
    }
  }
  if (rows.length > 0) yield rows;
}

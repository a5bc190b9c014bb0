import { InputError } from "./errors.js";
import { inputName, type ReadOptions, readText } from "./text.js";

export const MAX_LINE_BYTES = 1_000_000;

/** No UTF-16 unit takes more than three bytes of UTF-8, so short lines need no counting. */
export function isOverLineLimit(line: string): boolean {
  return line.length > MAX_LINE_BYTES / 3 && Buffer.byteLength(line) > MAX_LINE_BYTES;
}

/**
 * The lines of a text file, or of standard input for `-`, in batches of about 64 kB and without their line ends.
 * Only LF and CRLF end a line. Blank lines are kept, also at the end.
 */
export async function* readLineBatches(path: string, options: ReadOptions = {}): AsyncGenerator<string[]> {
  let count = 0;
  let rest = "";
  const refuseBareCarriageReturns = () => {
    if (count > 0 || !/\r[^\r]+\r/.test(rest)) return;
    throw new InputError(`${inputName(path)} ends its lines with CR alone. Save it with LF or CRLF line ends.`);
  };
  for await (const text of readText(path, options)) {
    const lines = text.split("\n");
    lines[0] = rest + lines[0];
    const long = lines.findIndex(isOverLineLimit);
    rest = lines.pop() as string;
    if (long >= 0) {
      refuseBareCarriageReturns();
      throw new InputError(
        `${inputName(path)}, line ${count + long + 1} is over the limit of 1 MB. Put each sentence on its own line.`,
      );
    }
    count += lines.length;
    if (lines.length > 0) yield lines.map(withoutCarriageReturn);
  }
  refuseBareCarriageReturns();
  if (rest !== "") yield [withoutCarriageReturn(rest)];
}

function withoutCarriageReturn(line: string): string {
  return line.endsWith("\r") ? line.slice(0, -1) : line;
}

/** All the lines of `readLineBatches` at once. */
export async function readLines(path: string, options: ReadOptions = {}): Promise<string[]> {
  const lines: string[] = [];
  for await (const batch of readLineBatches(path, options)) for (const line of batch) lines.push(line);
  return lines;
}

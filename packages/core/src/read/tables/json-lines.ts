import { InputError } from "@codeswitch/base";
import { peek } from "../peek.js";
import { fieldAt, fieldPaths } from "./records.js";
import { hasSample, isBlank, SAMPLE_LINES, type Table } from "./table.js";

const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|[-+.\deE]+/g;
/** Far below the depth at which copying a value to a worker or writing it out overflows the stack. */
const MAX_DEPTH = 100;

function isTooDeep(value: unknown, depth = 0): boolean {
  if (typeof value !== "object" || value === null) return false;
  return depth >= MAX_DEPTH || Object.values(value).some((inner) => isTooDeep(inner, depth + 1));
}

/** A key of 16 digits or more would be rounded as a number, so it is read as a string. */
function withExactIntegers(json: string): string {
  return json.replace(STRING_OR_NUMBER, (token) =>
    /^-?\d{16,}$/.test(token) && !Number.isSafeInteger(Number(token)) ? `"${token}"` : token,
  );
}

function parseRecord(name: string, line: number, text: string): object | undefined {
  if (isBlank(text)) return undefined;
  // Files joined with cat have byte order marks in the middle.
  const json = text.trim();
  let record: unknown;
  try {
    record = JSON.parse(json);
  } catch (cause) {
    throw new InputError(
      `${name}, line ${line} is not valid JSON. JSON Lines has one whole object on each line, and no list around them.`,
      { cause },
    );
  }
  if (typeof record !== "object" || record === null) {
    throw new InputError(
      `${name}, line ${line} is not a JSON object. Write each pair as {"matrix": …, "embedded": …}.`,
    );
  }
  if (isTooDeep(record)) throw new InputError(`${name}, line ${line} is nested more than ${MAX_DEPTH} levels deep.`);
  return /\d{16}/.test(json) ? JSON.parse(withExactIntegers(json)) : record;
}

/** An object on each line, whose keys are the header, or an array of cells. */
export async function jsonLinesTable(name: string, batches: AsyncIterable<string[]>): Promise<Table> {
  async function* parsed() {
    let line = 0;
    for await (const lines of batches)
      yield lines.map((text) => ({ line: ++line, record: parseRecord(name, line, text) }));
  }
  const [first, records] = await peek(parsed(), hasSample);
  const sample = first
    .flat()
    .slice(0, SAMPLE_LINES)
    .flatMap(({ record }) => (record ? [record] : []));
  const listed = sample.length > 0 && sample.every(Array.isArray);
  if (listed && sample[0].some((cell) => typeof cell === "object" && cell !== null)) {
    throw new InputError(`${name} is one JSON list. Write one object on each line instead, as jq -c '.[]' does.`);
  }
  const paths = fieldPaths(listed ? [sample[0]] : sample).slice(0, 10_000);
  const cellsOf = (record: object) => paths.map((path) => fieldAt(record, path));
  return {
    name,
    header: listed || sample.length === 0 ? undefined : paths.map((path) => path.join(".")),
    width: sample.length === 0 ? 2 : paths.length,
    sample: sample.map(cellsOf),
    async *rows(wanted) {
      for await (const batch of records) {
        yield batch.map(({ line, record }) => {
          if (listed && Array.isArray(record) && record.length !== paths.length) {
            throw new InputError(
              `${name}, line ${line} has ${record.length} items where the first has ${paths.length}.`,
            );
          }
          const cells: unknown[] = [];
          if (record) for (const column of wanted) cells[column] = fieldAt(record, paths[column]);
          return { line, cells };
        });
      }
    },
  };
}

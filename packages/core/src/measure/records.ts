import { z } from "zod";
import { faultAt } from "../analyze/formats/blocks.js";

const count = z.int().min(0);

/** What measuring reads of a record. Only `tokens` and `langs` are needed, so other tools' JSON Lines can serve too. */
export const measuredRecord = z.object({
  formatVersion: z.literal(1, "expected 1. Upgrade codeswitch").optional(),
  tokens: z.array(z.string()),
  langs: z.array(z.string()),
  matrixLang: z.string().optional(),
  embeddedLang: z.string().optional(),
  counts: z.object({ entity: count, noun: count, adjective: count, verb: count, other: count }).optional(),
  variant: z.string().optional(),
  band: z.string().optional(),
  level: z.number().optional(),
});

export type MeasuredRecord = z.output<typeof measuredRecord>;

/** The part of a data set that a record belongs to. */
export function groupOf({ level, band, variant }: Pick<MeasuredRecord, "level" | "band" | "variant">): string {
  return level === undefined ? (band ?? variant ?? "all") : `level ${level}`;
}

/** v1 before v2, and 5-15 before 15-25. */
export const byName = new Intl.Collator("en", { numeric: true }).compare;

export function checkRecord<Value extends MeasuredRecord>(
  schema: z.ZodType<Value>,
  value: unknown,
  path: string,
  line: number,
): Value {
  const { data, error } = schema.safeParse(value);
  if (error) {
    const [{ path: field, message }] = error.issues;
    const fault = field.length > 0 ? `its field "${field.join(".")}" is wrong (${message})` : "it is not an object";
    throw faultAt(path, line, `expected a record as generate and split write them, but ${fault}.`);
  }
  if (data.tokens.length === data.langs.length) return data;
  throw faultAt(path, line, `the record has ${data.tokens.length} tokens but ${data.langs.length} languages.`);
}

/** The records of a JSON Lines file, batch by batch. */
export async function* parseRecords<Value extends MeasuredRecord>(
  schema: z.ZodType<Value>,
  path: string,
  batches: AsyncIterable<readonly string[]>,
): AsyncGenerator<Value[]> {
  let line = 0;
  const parse = (text: string): Value[] => {
    line++;
    // Trimming also takes the byte order marks of files that were joined.
    const json = text.trim();
    if (json === "") return [];
    let value: unknown;
    try {
      value = JSON.parse(json);
    } catch {
      throw faultAt(path, line, "this is not valid JSON. Records are JSON Lines, one whole object on each line.");
    }
    return [checkRecord(schema, value, path, line)];
  };
  for await (const lines of batches) yield lines.flatMap(parse);
}

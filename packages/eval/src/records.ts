import { InputError, inputName, pathOption, type ReadOptions, readLineBatches, UsageError } from "@codeswitch/base";
import { checkRecord, measuredRecord, parseRecords } from "@codeswitch/core/measure/records";
import { z } from "zod";

/** What scoring and prompting read of a record. */
const recordSchema = measuredRecord.required({ matrixLang: true, embeddedLang: true }).extend({
  id: z.int().min(1),
  matrix: z.string(),
  embedded: z.string(),
  text: z.string(),
  cmi: z.number().min(0).max(100),
  romanized: z.string().optional(),
  reference: z.string().optional(),
  // These only pass through to the report.
  status: z.unknown().optional(),
  switches: z.unknown().optional(),
});

export type TestRecord = z.output<typeof recordSchema>;

/** Paths of JSON Lines files, or the records themselves. */
export const recordsOption = z
  .array(z.union([pathOption, z.custom<object>((value) => typeof value === "object")], "expected paths or records"))
  .readonly();

export const checkTestRecord = (value: unknown, position: number): TestRecord =>
  checkRecord(recordSchema, value, "The records", position);

export function parseRecordLines(path: string, batches: AsyncIterable<readonly string[]>) {
  return parseRecords(recordSchema, path, batches);
}

export async function readRecords(given: z.output<typeof recordsOption>, reading: ReadOptions): Promise<TestRecord[]> {
  const records: TestRecord[] = [];
  for (const [k, source] of given.entries()) {
    if (typeof source !== "string") {
      records.push(checkTestRecord(source, k + 1));
      continue;
    }
    const before = records.length;
    for await (const batch of parseRecordLines(source, readLineBatches(source, reading))) records.push(...batch);
    if (records.length === before) throw new InputError(`${inputName(source)} has no records.`);
  }
  return records;
}

/** The mixed sentence as a system gets it, and as `generate` writes it to the text file. */
export const sourceOf = ({ romanized, text }: TestRecord): string => romanized ?? text;

/** A record's sentence in the language with this code. Of any third language, it can only be the reference. */
export function translationOf(record: TestRecord, code?: string): string | undefined {
  if (code === record.matrixLang) return record.matrix;
  return code === record.embeddedLang && record.embedded !== "" ? record.embedded : record.reference;
}

export function refuseSharedStandardInput(sources: readonly unknown[]): void {
  if (sources.filter((source) => source === "-").length > 1) {
    throw new UsageError("Only one input can come from standard input.");
  }
}

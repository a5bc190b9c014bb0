import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import {
  InputError,
  parseOptions,
  pathOption,
  readLineBatches,
  runOptions,
  UsageError,
  writeOutputFile,
} from "@codeswitch/base";
import { z } from "zod";
import type { CodeSwitchedRecord } from "../generate/record.js";
import { variantSchema } from "../generate/variants.js";
import { checkRecord, parseRecords } from "../measure/records.js";
import { SPLITS } from "../split/options.js";
import { scoresSchema } from "./figures.js";
import { pageOf } from "./page.js";
import { type ReportedRecord, reportedRecord, surveyRecords } from "./survey.js";

type Records = Iterable<CodeSwitchedRecord> | AsyncIterable<CodeSwitchedRecord>;

const isIterable = (value: unknown): boolean =>
  typeof value === "object" && value !== null && (Symbol.iterator in value || Symbol.asyncIterator in value);

const reportSchema = z.strictObject({
  /** Files of records, or folders that `generate` or `split` wrote. `-` is standard input. */
  files: z.array(pathOption).default([]),
  records: z.custom<Records>(isIterable, "expected a list of records").optional(),
  scores: scoresSchema.default([]),
  title: z.string().optional(),
  /** How many records the page lists at most. Its figures count them all. */
  sample: z.int().min(1).max(100_000).default(5000),
  signal: runOptions.signal,
  onProgress: runOptions.onProgress,
});

const writeReportSchema = reportSchema.extend({ out: pathOption, force: z.boolean().default(false) });

type ReportSettings = z.output<typeof reportSchema>;
export type ReportOptions = z.input<typeof reportSchema>;
export type WriteReportOptions = z.input<typeof writeReportSchema>;

function filesIn(given: string): string[] {
  if (given === "-" || !existsSync(given) || !statSync(given).isDirectory()) return [given];
  const names = [...variantSchema.options, ...SPLITS].map((name) => `${name}.jsonl`);
  const found = names.map((name) => join(given, name)).filter(existsSync);
  if (found.length > 0) return found;
  throw new InputError(
    `${given} has none of ${names.join(", ")}. Name a folder that generate or split wrote, or files.`,
  );
}

async function* recordBatches({
  files,
  records,
  signal,
  onProgress,
}: ReportSettings): AsyncGenerator<ReportedRecord[]> {
  let done = 0;
  for (const file of files.flatMap(filesIn)) {
    for await (const batch of parseRecords(
      reportedRecord,
      file,
      readLineBatches(file, { signal, unicodeOnly: true }),
    )) {
      done += batch.length;
      onProgress?.({ stage: "reading", done });
      yield batch;
    }
  }
  let position = 0;
  for await (const record of records ?? []) {
    signal?.throwIfAborted();
    yield [checkRecord(reportedRecord, record, "The records", ++position)];
  }
}

async function render(settings: ReportSettings): Promise<string> {
  const { files, records, scores, title, sample } = settings;
  if (files.length === 0 && !records) throw new UsageError('No input. Give option "files" or option "records".');
  const survey = await surveyRecords(recordBatches(settings), sample);
  if (survey.records === 0)
    throw new InputError(`There are no records${files.length ? ` in ${files.join(", ")}` : ""}.`);
  return pageOf(survey, scores, title);
}

/** One self-contained HTML page with the records' figures, plots and sentences. */
export async function renderReport(options: ReportOptions): Promise<string> {
  return render(parseOptions(reportSchema, options));
}

/** Writes that page to the file `out`. */
export async function writeReport(options: WriteReportOptions): Promise<void> {
  const settings = parseOptions(writeReportSchema, options);
  const inputs = settings.files.flatMap(filesIn);
  await writeOutputFile(settings.out, { ...settings, inputs }, async (append) => append(await render(settings)));
}

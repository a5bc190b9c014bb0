import { parseOptions } from "@codeswitch/base";
import type { Output } from "./apply.js";
import { writeDataSet } from "./data-set.js";
import { type Generation, openGeneration, runGeneration } from "./generation.js";
import { type Manifest, manifestOf } from "./manifest.js";
import { type GenerateOptions, generateSchema, type WriteOptions, writeSchema } from "./options.js";
import type { CodeSwitchedRecord } from "./record.js";
import type { Summary } from "./summary.js";

export interface GenerateResult {
  /** In input order; a pair's variants stand together. */
  readonly records: CodeSwitchedRecord[];
  readonly summary: Summary;
}

/** Records as they are made. Iterate once; `summary` is set when the last has been taken. */
export interface RecordStream extends AsyncIterable<CodeSwitchedRecord> {
  readonly summary: Summary | undefined;
}

const jsonLinesOf = ({ records }: Output): string =>
  records[0].map((_, row) => records.map((lines) => lines[row]).join("")).join("");

const recordsIn = (jsonLines: string): CodeSwitchedRecord[] =>
  jsonLines
    .split("\n")
    .slice(0, -1)
    .map((line) => JSON.parse(line));

async function drain(generation: Generation, take: (output: Output) => unknown): Promise<Summary> {
  for await (const output of runGeneration(generation)) await take(output);
  return generation.summary as Summary;
}

/** Passes the records to `write` as JSON Lines, a batch at a time, and waits for each call. */
export async function pipeCodeSwitched(
  options: GenerateOptions,
  write: (jsonLines: string) => unknown,
): Promise<Summary> {
  const generation = await openGeneration(parseOptions(generateSchema, options));
  return drain(generation, (output) => write(jsonLinesOf(output))).finally(generation.corpus.close);
}

/** Makes one code-switched record for each pair and variant. */
export async function generateCodeSwitched(options: GenerateOptions): Promise<GenerateResult> {
  const batches: CodeSwitchedRecord[][] = [];
  const summary = await pipeCodeSwitched(options, (jsonLines) => batches.push(recordsIn(jsonLines)));
  return { records: batches.flat(), summary };
}

/** The same records without holding them all: the input is read only as fast as they are taken. */
export function streamCodeSwitched(options: GenerateOptions): RecordStream {
  const settings = parseOptions(generateSchema, options);
  let generation: Generation | undefined;
  return {
    get summary() {
      return generation?.summary;
    },
    async *[Symbol.asyncIterator]() {
      generation = await openGeneration(settings);
      try {
        for await (const output of runGeneration(generation)) yield* recordsIn(jsonLinesOf(output));
      } finally {
        await generation.corpus.close();
      }
    },
  };
}

/** Writes `VARIANT.jsonl`, `VARIANT.txt` and `manifest.json` into the folder `out`, all of them or none. */
export async function writeCodeSwitched(options: WriteOptions): Promise<Manifest<Summary>> {
  const settings = parseOptions(writeSchema, options);
  const { out, variants, force, signal } = settings;
  const generation = await openGeneration(settings);
  const names = variants.flatMap((variant) => [`${variant}.jsonl`, `${variant}.txt`]);
  return writeDataSet(out, names, { force, signal, inputs: generation.inputs }, async (append) => {
    const summary = await drain(generation, async ({ records, texts }) => {
      for (const [g, variant] of variants.entries()) {
        await append(`${variant}.jsonl`, records[g].join(""));
        await append(`${variant}.txt`, texts[g]);
      }
    });
    return manifestOf(generation, settings, summary);
  }).finally(generation.corpus.close);
}

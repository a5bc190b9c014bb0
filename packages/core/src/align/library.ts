import { MAX_WORDS } from "@codeswitch/aligner/kernel";
import { checkChoice, choiceOptions, methodOption } from "@codeswitch/aligner/options";
import { type Append, parseOptions, pathOption, runOptions, UsageError, writeOutputFile } from "@codeswitch/base";
import { z } from "zod";
import type { LanguagePair } from "../languages/language.js";
import type { Corpus } from "../read/corpus.js";
import { type AlignedBatch, alignBatches, type Task } from "./apply.js";
import { encodeLinker, readLinker } from "./file.js";
import { fitToCorpus } from "./fit.js";
import { learningOptions, loadSourceTarget, openSourceTarget, sourceTargetOptions } from "./input.js";
import { type Linker, linkerState, restoreLinker } from "./linker.js";
import { type AlignedPair, PRINTERS, type Print } from "./print.js";

const path = pathOption.optional();

const alignSchema = z.strictObject({
  ...sourceTargetOptions,
  ...learningOptions,
  method: methodOption.optional(),
  /** False leaves out the dictionaries that ship. */
  shippedDictionaries: z.boolean().optional(),
  /** The most pairs of the input to train on. */
  sample: z.int().min(1).max(500_000).optional(),
  ...choiceOptions,
  /** A saved model to apply, instead of training one. */
  model: path,
  /** Where to save the trained model. */
  save: path,
  force: z.boolean().default(false),
  ...runOptions,
});

const writeSchema = alignSchema.extend({
  print: z
    .string()
    .toLowerCase()
    .pipe(z.enum(Object.keys(PRINTERS) as Print[]))
    .default("links"),
  out: path,
});

export type AlignCorpusOptions = z.input<typeof alignSchema>;
export type WriteAlignmentsOptions = z.input<typeof writeSchema>;
type Settings = z.output<typeof alignSchema> & Partial<Pick<z.output<typeof writeSchema>, "print" | "out">>;

export interface AlignSummary {
  readonly pairs: number;
  readonly links: number;
  readonly warnings: readonly string[];
}

type Take = (batch: AlignedBatch) => unknown;

function checkSettings(settings: Settings): void {
  checkChoice(settings);
  const training = (["method", "sample", "shippedDictionaries", "dictionaries", "train", "save"] as const).find(
    (name) => (Array.isArray(settings[name]) ? settings[name].length > 0 : settings[name] !== undefined),
  );
  if (settings.model !== undefined && training) {
    throw new UsageError(`With option "model" nothing is trained, so option "${training}" has no use. Leave one out.`);
  }
  if (settings.out !== undefined && settings.out === settings.save) {
    throw new UsageError('Give option "out" and option "save" different paths.');
  }
}

async function applyLinker(
  linker: Linker,
  corpus: Corpus,
  languages: LanguagePair,
  settings: Settings,
  take: Take,
): Promise<AlignSummary> {
  const { tokenized, symmetrize, threshold, print, onProgress } = settings;
  const task: Task = { tokenized, symmetrize, threshold, print };
  let [pairs, links, tooLong, firstTooLong] = [0, 0, 0, 0];
  for await (const batch of alignBatches(linker, languages, task, corpus.batches(), settings)) {
    await take(batch);
    pairs += batch.rows;
    links += batch.links;
    tooLong += batch.tooLong.length;
    firstTooLong ||= batch.tooLong[0];
    onProgress?.({ stage: "aligning", done: pairs, total: corpus.size });
  }
  const warnings = [...corpus.report().warnings];
  if (tooLong > 0) {
    warnings.push(
      `Pairs of over ${MAX_WORDS} words a side get no links: ${tooLong}, first pair ${firstTooLong}. Split them into sentences.`,
    );
  }
  return { pairs, links, warnings };
}

async function run(settings: Settings, take: Take): Promise<AlignSummary> {
  checkSettings(settings);
  const { model, save, out, force, signal, method: alignmentMethod } = settings;
  const languages = await loadSourceTarget(settings);
  const saved = model === undefined ? undefined : await readLinker(model, languages);
  const corpus = await openSourceTarget(settings, languages, { once: saved !== undefined });
  const named = [model, ...settings.train, ...settings.dictionaries].filter((input) => typeof input === "string");
  const writing = <Result>(file: string | undefined, job: (append?: Append) => Promise<Result>): Promise<Result> =>
    file === undefined ? job() : writeOutputFile(file, { force, inputs: [...corpus.paths, ...named], signal }, job);
  try {
    return await writing(out, (appendText) =>
      writing(save, async (appendModel) => {
        const linker = saved
          ? await restoreLinker(saved, languages)
          : await fitToCorpus(corpus, languages, { ...settings, alignmentMethod });
        await appendModel?.(encodeLinker(linkerState(linker), languages));
        return applyLinker(linker, corpus, languages, settings, appendText ? ({ text }) => appendText(text) : take);
      }),
    );
  } finally {
    await corpus.close();
  }
}

/** Links the words of each pair of a corpus. In `pairs`, `matrix` is the source side. */
export async function alignCorpus(
  options: AlignCorpusOptions,
): Promise<{ pairs: AlignedPair[]; summary: AlignSummary }> {
  const pairs: AlignedPair[] = [];
  const summary = await run(parseOptions(alignSchema, options), (batch) => pairs.push(...batch.pairs));
  return { pairs, summary };
}

/** The same as text, in bounded memory: into the file `out`, or else to `write`, which is awaited. */
export async function writeAlignments(
  options: WriteAlignmentsOptions,
  write?: (text: string) => unknown,
): Promise<AlignSummary> {
  const settings = parseOptions(writeSchema, options);
  if (settings.out === undefined && write === undefined)
    throw new UsageError('Give option "out", or a function that writes.');
  return run(settings, ({ text }) => write?.(text));
}

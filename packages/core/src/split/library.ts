import { parseOptions } from "@codeswitch/base";
import { writeDataSet } from "../generate/data-set.js";
import { type Manifest, manifestOf } from "../generate/manifest.js";
import { cardOf } from "./card.js";
import type { SplitRecord } from "./offers.js";
import {
  designOf,
  type SplitName,
  type SplitOptions,
  splitSchema,
  type WriteSplitsOptions,
  writeSplitsSchema,
} from "./options.js";
import { openSplitting, runSplitting } from "./run.js";
import type { SplitSummary } from "./summary.js";

export interface SplitResult extends Readonly<Record<SplitName, SplitRecord[]>> {
  readonly summary: SplitSummary;
}

/** Steers each pair into a band of CMI, or into every level, and deals the records to train, validation and test. */
export async function splitCodeSwitched(options: SplitOptions): Promise<SplitResult> {
  const settings = parseOptions(splitSchema, options);
  const design = designOf(settings);
  const generation = await openSplitting(settings, design);
  const splits: Record<SplitName, SplitRecord[]> = { train: [], validation: [], test: [] };
  const summary = await runSplitting(generation, design, settings.ratios, ({ split, records }) => {
    for (const record of records) splits[split].push(record);
  }).finally(generation.corpus.close);
  return { ...splits, summary };
}

/** Writes the same into the folder `out` in every format, with a card and a manifest: all of the files or none. */
export async function writeSplits(options: WriteSplitsOptions): Promise<Manifest<SplitSummary>> {
  const { command, ...settings } = parseOptions(writeSplitsSchema, options);
  const design = designOf(settings);
  const { FILE_NAMES, SplitFiles } = await import("./files.js");
  const generation = await openSplitting(settings, design);
  const { out, force, signal, ratios } = settings;
  const names = [...FILE_NAMES, "README.md"];
  return writeDataSet(out, names, { force, signal, inputs: generation.inputs }, async (append) => {
    const files = new SplitFiles(append);
    const summary = await runSplitting(generation, design, ratios, (portion) => files.add(portion));
    await files.finish();
    const manifest = await manifestOf(generation, settings, summary);
    await append("README.md", cardOf(manifest, { ...settings, command, languages: generation.base.languages }));
    return manifest;
  }).finally(generation.corpus.close);
}

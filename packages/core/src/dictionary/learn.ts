import { isAlignable } from "@codeswitch/aligner/text";
import { parseOptions, runOptions, writeOutputFile } from "@codeswitch/base";
import { z } from "zod";
import { alignBatches } from "../align/apply.js";
import { fitToCorpus, isTrusted } from "../align/fit.js";
import { learningOptions, loadSourceTarget, openSourceTarget, sourceTargetOptions } from "../align/input.js";
import type { LanguagePair } from "../languages/language.js";
import type { Corpus, Row } from "../read/corpus.js";
import { type LearnedEntry, LinkTally } from "./tally.js";

/** A link counts from this probability. */
const LINKED = 0.5;

const optionsSchema = z.strictObject({
  ...sourceTargetOptions,
  ...learningOptions,
  /** Pairs that are linked fewer times are left out. */
  minCount: z.int().min(1).default(2),
  /** So are translations of a smaller share of a word's occurrences. */
  minWeight: z.number().min(0).max(1).default(0.05),
  /** A file to write the entries to, in the form of `formatDictionary`. */
  out: z.string().min(1).optional(),
  force: z.boolean().default(false),
  ...runOptions,
});

export type LearnDictionaryOptions = z.input<typeof optionsSchema>;
type Settings = z.output<typeof optionsSchema>;

export interface LearnedDictionary {
  readonly entries: readonly LearnedEntry[];
  /** How many sentence pairs they come from. Empty, overlong and mismatched pairs are not used. */
  readonly pairs: number;
  readonly warnings: readonly string[];
}

/** Learns which words translate which in a parallel corpus. In `pairs`, `matrix` is the source side. */
export async function learnDictionary(options: LearnDictionaryOptions): Promise<LearnedDictionary> {
  const settings = parseOptions(optionsSchema, options);
  const { out, force, signal } = settings;
  const languages = await loadSourceTarget(settings);
  const corpus = await openSourceTarget(settings, languages);
  const inputs = [...corpus.paths, ...settings.train, ...settings.dictionaries].filter(
    (path) => typeof path === "string",
  );
  try {
    if (out === undefined) return await learn(corpus, languages, settings);
    return await writeOutputFile(out, { force, inputs, signal }, async (append) => {
      const learned = await learn(corpus, languages, settings);
      await append(formatDictionary(learned.entries));
      return learned;
    });
  } finally {
    await corpus.close();
  }
}

async function learn(corpus: Corpus, languages: LanguagePair, settings: Settings): Promise<LearnedDictionary> {
  const { tokenized, onProgress } = settings;
  const linker = await fitToCorpus(corpus, languages, settings);
  async function* trusted(): AsyncGenerator<Row[]> {
    for await (const rows of corpus.batches()) yield rows.filter(isTrusted);
  }
  const tally = new LinkTally();
  let pairs = 0;
  for await (const batch of alignBatches(linker, languages, { tokenized, threshold: LINKED }, trusted(), settings)) {
    for (const pair of batch.pairs) {
      if (!isAlignable([pair.source, pair.target])) continue;
      tally.add(pair);
      pairs++;
    }
    onProgress?.({ stage: "linking", done: pairs, total: corpus.size });
  }
  return { entries: tally.entries(settings.minCount, settings.minWeight), pairs, warnings: corpus.report().warnings };
}

/** A tab-separated word list with a header, which option `dictionaries` reads back. */
export function formatDictionary(entries: readonly LearnedEntry[]): string {
  const rows = entries.map(({ source, target, weight, count }) => `${source}\t${target}\t${weight}\t${count}\n`);
  return `source\ttarget\tweight\tcount\n${rows.join("")}`;
}

import { setImmediate } from "node:timers/promises";
import { parseOptions, runOptions, UsageError, writeOutputFile } from "@codeswitch/base";
import { z } from "zod";
import { fitLinker, linkPair } from "../align/linker.js";
import { sampleRows } from "../generate/sample.js";
import type { LanguagePair } from "../languages/language.js";
import { ENGLISH } from "../languages/language.js";
import { loadLanguage } from "../languages/load.js";
import { type Corpus, corpusOptions, openCorpus, type Row } from "../read/corpus.js";
import type { TokenizedPair } from "../sentence.js";
import { loadTokenizer } from "../tokenize/tokenizer.js";
import { type LearnedEntry, LinkTally } from "./tally.js";

/** The aligner is fitted on this many pairs at most. Links are then counted in all of them. */
const TRAINING_PAIRS = 50_000;
const MAX_TOKENS = 250;

const { matrixFile, embeddedFile, referenceFile, referenceLang, keep, ...inputOptions } = corpusOptions;

const optionsSchema = z.strictObject({
  sourceLang: z.string(),
  targetLang: z.string(),
  ...inputOptions,
  sourceFile: matrixFile,
  targetFile: embeddedFile,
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
  const { sourceFile, targetFile, out, force, signal } = settings;
  const inputs = [settings.flores, settings.pairs, sourceFile].filter((input) => input !== undefined);
  if (inputs.length !== 1 || (sourceFile === undefined) !== (targetFile === undefined)) {
    throw new UsageError(
      'Give one input: option "flores", option "pairs", or option "sourceFile" with option "targetFile".',
    );
  }
  const languages = {
    matrix: await loadLanguage(settings.sourceLang),
    embedded: await loadLanguage(settings.targetLang),
  };
  const corpus = await openCorpus({ ...settings, matrixFile: sourceFile, embeddedFile: targetFile }, languages);
  try {
    if (out === undefined) return await learn(corpus, languages, settings);
    return await writeOutputFile(out, { force, inputs: corpus.paths, signal }, async (append) => {
      const learned = await learn(corpus, languages, settings);
      await append(formatDictionary(learned.entries));
      return learned;
    });
  } finally {
    await corpus.close();
  }
}

async function learn(corpus: Corpus, languages: LanguagePair, settings: Settings): Promise<LearnedDictionary> {
  const { signal, onProgress } = settings;
  const [source, target, english] = await Promise.all(
    [languages.matrix, languages.embedded, await loadLanguage(ENGLISH)].map((side) => loadTokenizer(side, settings)),
  );
  const usablePairs = (rows: readonly Row[]): TokenizedPair[] =>
    rows
      .filter((row) => !row.wrongScript && !row.outOfStep)
      .map((row) => ({
        matrix: source(row.matrix),
        embedded: target(row.embedded),
        english: row.english ? english(row.english) : undefined,
      }))
      .filter((pair) =>
        [pair.matrix, pair.embedded].every(({ tokens }) => tokens.length > 0 && tokens.length <= MAX_TOKENS),
      );

  const samples = [corpus.batches(), corpus.context()].map((rows) => sampleRows(rows, TRAINING_PAIRS, () => {}));
  const training = (await Promise.all(samples)).flatMap(({ rows }) => usablePairs(rows));
  const linker = await fitLinker(training, languages, { ...settings, dictionaries: [] });

  const tally = new LinkTally();
  let pairs = 0;
  for await (const rows of corpus.batches()) {
    for (const pair of usablePairs(rows)) {
      tally.add(linkPair(linker, pair));
      pairs++;
    }
    onProgress?.({ stage: "linking", done: pairs, total: corpus.size });
    await setImmediate();
    signal?.throwIfAborted();
  }
  return { entries: tally.entries(settings.minCount, settings.minWeight), pairs, warnings: corpus.report().warnings };
}

/** A tab-separated word list with a header, which option `dictionaries` reads back. */
export function formatDictionary(entries: readonly LearnedEntry[]): string {
  const rows = entries.map(({ source, target, weight, count }) => `${source}\t${target}\t${weight}\t${count}\n`);
  return `source\ttarget\tweight\tcount\n${rows.join("")}`;
}

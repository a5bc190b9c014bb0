import { sampleRows } from "../generate/sample.js";
import type { LanguagePair } from "../languages/language.js";
import type { Corpus } from "../read/corpus.js";
import { contextRows, type Learning, loadPairTokenizer, readDictionaries } from "./input.js";
import { fitLinker, type Linker, type LinkerOptions } from "./linker.js";

/** By default the aligner learns from this many pairs of the input at most, and as many others. More bring little. */
export const TRAINING_PAIRS = 50_000;

export type FitSettings = Learning &
  Omit<LinkerOptions, "dictionaries"> & { readonly tokenized: boolean; readonly sample?: number };

/** Fits a linker to a fair sample of a corpus, in bounded memory. */
export async function fitToCorpus(corpus: Corpus, languages: LanguagePair, settings: FitSettings): Promise<Linker> {
  const { sample: size = TRAINING_PAIRS } = settings;
  const onRows = (done: number) => settings.onProgress?.({ stage: "sampling", done, total: corpus.size });
  const sample = await sampleRows(corpus.batches(), size, onRows);
  const context = await sampleRows(contextRows(corpus, languages, settings), size, onRows);
  const rows = [...sample.rows, ...context.rows].filter((row) => !row.wrongScript && !row.outOfStep);
  const tokenize = await loadPairTokenizer(languages, settings);
  // Tokens take many times the memory of their text, so each walk makes them anew.
  const pairs = {
    *[Symbol.iterator]() {
      for (const row of rows) yield tokenize(row);
    },
  };
  return fitLinker(pairs, languages, {
    ...settings,
    dictionaries: await readDictionaries(settings.dictionaries, pairs),
  });
}

import type { LanguagePair } from "../languages/language.js";
import type { Corpus } from "../read/corpus.js";
import type { Row } from "../read/row.js";
import type { TokenizedPair } from "../sentence.js";
import { contextRows, type Learning, loadPairTokenizer, readDictionaries } from "./input.js";
import { fitLinker, type Linker, type LinkerOptions } from "./linker.js";
import { sampleRows } from "./sample.js";

/** By default the aligner learns from this many pairs of the input at most, and as many others. More bring little. */
export const TRAINING_PAIRS = 50_000;

export type FitSettings = Learning &
  Omit<LinkerOptions, "dictionaries"> & { readonly tokenized: boolean; readonly sample?: number };

export interface TrainingSample {
  /** Rows of the input in the order of their hashes, then rows of its context. */
  readonly rows: readonly Row[];
  /** How many of them are the input's, and how many rows the input has. */
  readonly own: number;
  readonly total: number;
}

/** A fair sample of a corpus in bounded memory, and unless `withContext` is false, one of the text beside it. */
export async function sampleCorpus(
  corpus: Corpus,
  languages: LanguagePair,
  settings: FitSettings,
  withContext = true,
): Promise<TrainingSample> {
  const { sample: size = TRAINING_PAIRS } = settings;
  const onRows = (done: number) => settings.onProgress?.({ stage: "sampling", done, total: corpus.size });
  const { rows, total } = await sampleRows(corpus.batches(), size, onRows);
  const context = withContext ? (await sampleRows(contextRows(corpus, languages, settings), size, onRows)).rows : [];
  return { rows: [...rows, ...context], own: rows.length, total };
}

/** Whether the reader found nothing to suggest that the two sides are no translation of each other. */
export const isTrusted = ({ wrongScript, outOfStep }: Row): boolean => !wrongScript && !outOfStep;

/** The pairs to learn from. Tokens take many times the memory of their text, so each walk asks `tokenize` anew. */
export function trainingPairs(
  rows: readonly Row[],
  tokenize: (row: Row, index: number) => TokenizedPair | undefined,
): Iterable<TokenizedPair> {
  return {
    *[Symbol.iterator]() {
      for (const [k, row] of rows.entries()) {
        const pair = isTrusted(row) && tokenize(row, k);
        if (pair) yield pair;
      }
    },
  };
}

/** Fits a linker to a sample of a corpus. */
export async function fitToCorpus(corpus: Corpus, languages: LanguagePair, settings: FitSettings): Promise<Linker> {
  const { rows } = await sampleCorpus(corpus, languages, settings);
  const pairs = trainingPairs(rows, await loadPairTokenizer(languages, settings));
  const dictionaries = await readDictionaries(settings.dictionaries, pairs, settings);
  return fitLinker(pairs, languages, { ...settings, dictionaries });
}

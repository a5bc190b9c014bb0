import { setImmediate } from "node:timers/promises";
import { type Dictionary, orientDictionary, readDictionary } from "@codeswitch/aligner/dictionary/api";
import { fitLinker, linkPair } from "../align/linker.js";
import { fitPairAnalyzer, loadPairAnalyzer, type PairAnalyzerState } from "../analyze/pair.js";
import type { Corpus } from "../read/corpus.js";
import type { Row } from "../read/row.js";
import type { Side, TokenizedPair } from "../sentence.js";
import type { BaseKit, Kit } from "./kit.js";
import type { SwitchingSettings } from "./options.js";
import { blocked, obstacleIn, type Prepared, prepare } from "./prepare.js";
import { sampleRows } from "./sample.js";

/** The aligner learns from this many pairs at most. More would cost time and memory, and bring little. */
const TRAINING_PAIRS = 50_000;
/** Enough sentences to set a corpus's CMI to about 0.1. */
const CALIBRATION_PAIRS = 3000;
/** A pair is no translation if it agrees less than this share of what the corpus's median pair does. */
const MIN_RELATIVE_AGREEMENT = 0.25;

export interface Fitted {
  readonly kit: Kit;
  readonly analyzerState: PairAnalyzerState;
  /** A fair sample of the corpus, in an order that does not depend on the input's. */
  readonly prepared: readonly Prepared[];
  /** Whether the sample is the whole corpus. */
  readonly isWhole: boolean;
}

async function dictionariesFor(settings: SwitchingSettings, pairs: readonly TokenizedPair[]): Promise<Dictionary[]> {
  if (settings.dictionaries.length === 0) return [];
  const wordsOf = (side: Side) =>
    new Set(pairs.flatMap((pair) => pair[side].tokens.map(({ text }) => text.toLowerCase())));
  const [matrix, embedded] = [wordsOf("matrix"), wordsOf("embedded")];
  const read = await Promise.all(
    settings.dictionaries.map((given) => (typeof given === "string" ? readDictionary(given) : given)),
  );
  return read.map((dictionary) => orientDictionary(dictionary, matrix, embedded));
}

/** Maps with progress, and with the pauses that let an abort through. */
async function mapSlowly<Item, Result>(
  items: readonly Item[],
  stage: string,
  { signal, onProgress }: SwitchingSettings,
  step: (item: Item, index: number) => Result,
): Promise<Result[]> {
  const results: Result[] = [];
  for (const item of items) {
    if (results.push(step(item, results.length)) % 500 > 0) continue;
    onProgress?.({ stage, done: results.length, total: items.length });
    await setImmediate();
    signal?.throwIfAborted();
  }
  return results;
}

/** Learns the links and word classes of a corpus from a bounded sample, and prepares part of it for calibrating. */
export async function fitCorpus(base: BaseKit, corpus: Corpus, settings: SwitchingSettings): Promise<Fitted> {
  const onRows = (done: number) => settings.onProgress?.({ stage: "sampling", done, total: corpus.size });
  const sample = await sampleRows(corpus.batches(), TRAINING_PAIRS, onRows);
  const context = await sampleRows(corpus.context(), TRAINING_PAIRS, onRows);
  const rows: readonly Row[] = [...sample.rows, ...context.rows];
  const pairs = await mapSlowly(rows, "tokenising", settings, base.tokenize);
  const isUsable = (k: number): boolean => !obstacleIn(rows[k], pairs[k], base);
  const usable = pairs.filter((_, k) => isUsable(k));
  const dictionaries = await dictionariesFor(settings, usable);
  const linker = await fitLinker(usable, base.languages, { ...settings, dictionaries });

  const plain = await loadPairAnalyzer(base.languages);
  const shown = rows.slice(0, Math.min(CALIBRATION_PAIRS, sample.rows.length));
  const lacksModel = plain.matrix.origin === "frequency" || plain.embedded.origin === "frequency";
  const linked = await mapSlowly(lacksModel ? rows.slice(0, CALIBRATION_PAIRS) : shown, "linking", settings, (_, k) =>
    isUsable(k) ? linkPair(linker, pairs[k]) : undefined,
  );
  const analyzerState = fitPairAnalyzer(
    plain,
    linked.filter((pair) => pair !== undefined),
  );
  const kit = { ...base, linker, analyzer: await loadPairAnalyzer(base.languages, analyzerState), minAgreement: 0 };
  const prepared = await mapSlowly(shown, "analysing", settings, (row, k) => prepare(kit, row, linked[k]));

  const agreements = Float64Array.from(prepared.flatMap(({ agreement }) => agreement ?? [])).sort();
  const minAgreement = MIN_RELATIVE_AGREEMENT * (agreements[agreements.length >> 1] ?? 0);
  return {
    kit: { ...kit, minAgreement },
    analyzerState,
    prepared: prepared.map((one) => ((one.agreement ?? 1) < minAgreement ? blocked(one, "not-parallel") : one)),
    isWhole: shown.length === sample.total,
  };
}

import { setImmediate } from "node:timers/promises";
import { type Dictionary, orientDictionary, readDictionary } from "@codeswitch/aligner/dictionary/api";
import { fitLinker } from "../align/linker.js";
import { fitPairAnalyzer, loadPairAnalyzer, type PairAnalyzerState } from "../analyze/pair.js";
import { type Corpus, openCorpus } from "../read/corpus.js";
import type { Row } from "../read/row.js";
import type { Side, TokenizedPair } from "../sentence.js";
import { checkLinkUnits } from "./given.js";
import { type BaseKit, type Kit, lexiconFor } from "./kit.js";
import type { SwitchingSettings } from "./options.js";
import { blocked, link, obstacleIn, type Prepared, prepare } from "./prepare.js";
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
  /** The user's, from the matrix language to the embedded one. */
  readonly dictionaries: readonly Dictionary[];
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

const needsAligner = ({ isMonolingual }: BaseKit, { alignments }: SwitchingSettings): boolean =>
  !isMonolingual && !alignments;

/** The pairs that only the aligner sees. */
async function* contextOf(base: BaseKit, corpus: Corpus, settings: SwitchingSettings): AsyncGenerator<Row[]> {
  if (!needsAligner(base, settings)) return;
  yield* corpus.context();
  const { tokenized, encoding, signal } = settings;
  for (const pairs of settings.train) {
    const more = await openCorpus({ pairs, tokenized, encoding, signal }, base.languages, { once: true });
    try {
      yield* more.batches();
    } finally {
      await more.close();
    }
  }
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
  const context = await sampleRows(contextOf(base, corpus, settings), TRAINING_PAIRS, onRows);
  const rows: readonly Row[] = [...sample.rows, ...context.rows];
  const pairs = await mapSlowly(rows, "tokenising", settings, base.tokenize);
  const isUsable = (k: number): boolean => !obstacleIn(rows[k], pairs[k], base);
  const usable = pairs.filter((_, k) => isUsable(k));
  const dictionaries = await dictionariesFor(settings, usable);
  if (settings.alignments) checkLinkUnits(rows, pairs);
  const linker = needsAligner(base, settings)
    ? await fitLinker(usable, base.languages, { ...settings, dictionaries })
    : undefined;

  const ownModels = { matrix: settings.matrixModel, embedded: settings.embeddedModel };
  const plain = await loadPairAnalyzer(base.languages, {}, ownModels);
  const shown = rows.slice(0, Math.min(CALIBRATION_PAIRS, sample.rows.length));
  const lacksModel = plain.matrix.origin === "frequency" || plain.embedded.origin === "frequency";
  const linked = await mapSlowly(lacksModel ? rows.slice(0, CALIBRATION_PAIRS) : shown, "linking", settings, (_, k) =>
    isUsable(k) ? link({ linker }, rows[k], pairs[k]) : undefined,
  );
  const analyzerState = fitPairAnalyzer(
    plain,
    linked.filter((pair) => pair !== undefined),
  );
  const analyzer = await loadPairAnalyzer(base.languages, analyzerState, ownModels);
  const kit = { ...base, linker, analyzer, lexicon: await lexiconFor(base, dictionaries), minAgreement: 0 };
  const prepared = await mapSlowly(shown, "analysing", settings, (row, k) => prepare(kit, row, linked[k]));

  const agreements = Float64Array.from(prepared.flatMap(({ agreement }) => agreement ?? [])).sort();
  const minAgreement = MIN_RELATIVE_AGREEMENT * (agreements[agreements.length >> 1] ?? 0);
  return {
    kit: { ...kit, minAgreement },
    analyzerState,
    dictionaries,
    prepared: prepared.map((one) => ((one.agreement ?? 1) < minAgreement ? blocked(one, "not-parallel") : one)),
    isWhole: shown.length === sample.total,
  };
}

import { setImmediate } from "node:timers/promises";
import type { Dictionary } from "@codeswitch/aligner";
import { TRAINING_PAIRS } from "../align/fit.js";
import { contextRows, readDictionaries } from "../align/input.js";
import { fitLinker, restoreLinker } from "../align/linker.js";
import { fitPairAnalyzer, loadPairAnalyzer, type PairAnalyzerState } from "../analyze/pair.js";
import type { Row } from "../read/row.js";
import type { LinkedPair } from "../sentence.js";
import { checkLinkUnits } from "./given.js";
import { type Kit, lexiconFor } from "./kit.js";
import type { SwitchingSettings } from "./options.js";
import { link, obstacleIn, type Prepared, prepare } from "./prepare.js";
import { sampleRows } from "./sample.js";
import type { Setup } from "./setup.js";

/** Enough sentences to set a corpus's CMI to about 0.1. */
const CALIBRATION_PAIRS = 3000;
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

/**
 * True pairs show far less support in a language without a dictionary or cognates, so the bar follows the corpus's
 * upper quartile. Unrelated pairs mostly stay under the lower limit.
 */
function minSupportOf(pairs: readonly (LinkedPair | undefined)[]): number {
  const supports = Float64Array.from(pairs.flatMap((pair) => pair?.links.support ?? [])).sort();
  const upperQuartile = supports[Math.floor(0.75 * supports.length)] ?? 0;
  return Math.min(0.12, Math.max(0.035, 0.14 * upperQuartile));
}

/** Learns the links and word classes of a corpus from a bounded sample, and prepares part of it for calibrating. */
export async function fitCorpus({ base, corpus, aligner }: Setup, settings: SwitchingSettings): Promise<Fitted> {
  const { languages } = base;
  const learnsLinks = !base.isMonolingual && !settings.alignments && !aligner;
  const onRows = (done: number) => settings.onProgress?.({ stage: "sampling", done, total: corpus.size });
  const sample = await sampleRows(corpus.batches(), learnsLinks ? TRAINING_PAIRS : CALIBRATION_PAIRS, onRows);
  const context = learnsLinks
    ? await sampleRows(contextRows(corpus, languages, settings), TRAINING_PAIRS, onRows)
    : undefined;
  const rows: readonly Row[] = [...sample.rows, ...(context?.rows ?? [])];
  // Only the first pairs are needed twice. The aligner reads the others as they are tokenised, and keeps just numbers.
  const pairs = await mapSlowly(rows.slice(0, CALIBRATION_PAIRS), "tokenising", settings, base.tokenize);
  const usable = {
    *[Symbol.iterator]() {
      for (const [k, row] of rows.entries()) {
        const pair = pairs[k] ?? base.tokenize(row);
        if (!obstacleIn(row, pair, base)) yield pair;
      }
    },
  };
  const dictionaries = await readDictionaries(settings.dictionaries, usable, settings);
  if (settings.alignments) checkLinkUnits(rows, pairs);
  const linker = learnsLinks
    ? await fitLinker(usable, languages, { ...settings, dictionaries })
    : aligner && (await restoreLinker(aligner, languages));

  const ownModels = { matrix: settings.matrixModel, embedded: settings.embeddedModel };
  const plain = await loadPairAnalyzer(languages, {}, ownModels);
  const shown = rows.slice(0, Math.min(CALIBRATION_PAIRS, sample.rows.length));
  const lacksModel = plain.matrix.origin === "frequency" || plain.embedded.origin === "frequency";
  const linked = await mapSlowly(lacksModel ? pairs : pairs.slice(0, shown.length), "linking", settings, (pair, k) =>
    obstacleIn(rows[k], pair, base) ? undefined : link({ linker }, rows[k], pair),
  );
  const analyzerState = fitPairAnalyzer(
    plain,
    linked.filter((pair) => pair !== undefined),
  );
  const analyzer = await loadPairAnalyzer(languages, analyzerState, ownModels);
  const kit = {
    ...base,
    linker,
    analyzer,
    lexicon: await lexiconFor(base, dictionaries),
    minSupport: minSupportOf(linked),
  };
  const prepared = await mapSlowly(shown, "analysing", settings, (row, k) => prepare(kit, row, linked[k]));
  return { kit, analyzerState, dictionaries, prepared, isWhole: shown.length === sample.total };
}

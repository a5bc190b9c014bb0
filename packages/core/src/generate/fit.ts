import { setImmediate } from "node:timers/promises";
import type { Dictionary } from "@codeswitch/aligner";
import { sampleCorpus, TRAINING_PAIRS, trainingPairs } from "../align/fit.js";
import { readDictionaries } from "../align/input.js";
import { fitLinker, restoreLinker } from "../align/linker.js";
import { analyzeAhead } from "../analyze/ahead.js";
import { fitPairAnalyzer, loadPairAnalyzer, type PairAnalyzerState } from "../analyze/pair.js";
import type { Row } from "../read/row.js";
import type { LinkedPair, TokenizedPair } from "../sentence.js";
import { checkLinkUnits } from "./given.js";
import { type Kit, lexiconFor } from "./kit.js";
import type { SwitchingSettings } from "./options.js";
import { link, obstacleIn, type Prepared, prepare } from "./prepare.js";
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
    if (results.push(step(item, results.length)) % 250 > 0) continue;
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
  return Math.min(0.15, Math.max(0.035, 0.14 * upperQuartile, 0.35 * upperQuartile ** 2));
}

/** Learns the links and word classes of a corpus from a bounded sample, and prepares part of it for calibrating. */
export async function fitCorpus({ base, corpus, aligner }: Setup, settings: SwitchingSettings): Promise<Fitted> {
  const { languages } = base;
  const learnsLinks = !base.isMonolingual && !settings.alignments && !aligner;
  const sample = learnsLinks ? TRAINING_PAIRS : CALIBRATION_PAIRS;
  const { rows, own, total } = await sampleCorpus(corpus, languages, { ...settings, sample }, learnsLinks);
  const shown = rows.slice(0, Math.min(CALIBRATION_PAIRS, own));
  // Only the first pairs are needed twice. The aligner reads the others as they are tokenised, and keeps just numbers.
  const pairs = await mapSlowly(rows.slice(0, CALIBRATION_PAIRS), "tokenising", settings, base.tokenize);
  const unlessBlocked = (row: Row, k: number): TokenizedPair | undefined => {
    const pair = pairs[k] ?? base.tokenize(row);
    return obstacleIn(row, pair, base) ? undefined : pair;
  };
  const usable = trainingPairs(rows, unlessBlocked);
  const dictionaries = await readDictionaries(settings.dictionaries, usable, settings);
  if (settings.alignments) checkLinkUnits(rows, pairs);

  const ownModels = { matrix: settings.matrixModel, embedded: settings.embeddedModel };
  const plain = await loadPairAnalyzer(languages, {}, ownModels);
  const lacksModel = plain.matrix.origin === "frequency" || plain.embedded.origin === "frequency";
  const examined = rows.slice(0, lacksModel ? pairs.length : shown.length).map(unlessBlocked);
  const isOwnWork = learnsLinks && !settings.matrixConllu && !settings.embeddedConllu;
  const ahead = await analyzeAhead(plain, isOwnWork ? examined.filter((pair) => pair !== undefined) : [], settings);
  const linker = learnsLinks
    ? await fitLinker(usable, languages, { ...settings, dictionaries })
    : aligner && (await restoreLinker(aligner, languages));
  const linked = await mapSlowly(examined, "linking", settings, (pair, k) => pair && link({ linker }, rows[k], pair));

  const known = await ahead();
  const analyzerState = fitPairAnalyzer(
    { ...plain, known },
    linked.filter((pair) => pair !== undefined),
  );
  const analyzer = await loadPairAnalyzer(languages, analyzerState, ownModels);
  const lexicon = await lexiconFor(base, dictionaries);
  const kit = { ...base, linker, analyzer, lexicon, minSupport: minSupportOf(linked) };
  const informed = { ...kit, analyzer: { ...analyzer, known } };
  const prepared = await mapSlowly(shown, "analysing", settings, (row, k) => prepare(informed, row, linked[k]));
  return { kit, analyzerState, dictionaries, prepared, isWhole: shown.length === total };
}

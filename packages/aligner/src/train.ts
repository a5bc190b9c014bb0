import { mapBatches, type Run } from "@codeswitch/base";
import { type Counts, countMerger, floatsOf } from "./counts.js";
import { type Expected, expectJob, type Round } from "./expect.js";
import { VIEWS } from "./forms.js";
import { USUAL_LINK_RATE } from "./infer.js";
import { estimateJumps } from "./jumps.js";
import { BAND } from "./kernel.js";
import type { Parameters, SideParameters, Usage } from "./model.js";
import { nextPair, packPairs, WORD, wordsAt } from "./pack.js";
import type { Settings } from "./settings.js";
import { estimateTable } from "./table.js";
import { type Both, both, type Word, type WordPair } from "./words.js";

/** Batches are fixed, and added up in order, so that sums are the same for any number of threads. */
const BATCH = 500;
/** The early rounds, which keep nearly every cell, see no more than this many cells. */
const EARLY_CELLS = 2_500_000;
/** Fewer batches are done sooner than threads start. */
const THREADED_BATCHES = 40;
/** The views of beginnings weigh this much more while whole words are left out. */
const COARSE_POWER = 4 / 3;
/** Each part of a large text is up to this many times the last. */
const GROWTH = 3;
/** The weight, in occurrences, of the belief that a word links as often as usual. */
const RATE_SMOOTHING = 6;

/** The training text: its pairs in an order that is as good as random, and each side's words by their numbers. */
export interface TrainingText {
  readonly pairs: readonly WordPair[];
  readonly words: Both<readonly Word[]>;
  readonly usage: Both<Usage>;
}

/**
 * Each round's model of positions, and how many pairs it sees. A large text is taken in growing parts: what the
 * first part teaches makes the links of the next sharp at once, so that EM needs about two passes in all.
 */
function planRounds(pairs: readonly WordPair[], settings: Settings): [Round["positions"], number][] {
  let early = 0;
  for (let cells = 0; early < pairs.length && cells < EARLY_CELLS; early++)
    cells += pairs[early][0].length * pairs[early][1].length;
  const grown = Math.ceil(Math.log(pairs.length / early) / Math.log(GROWTH)) || 0;
  const first = Array.from({ length: settings.firstRounds }, () => early);
  const later = Array.from({ length: Math.max(settings.laterRounds, grown + 2) }, (_, round) =>
    round < 2 || grown === 0 ? early : early * (pairs.length / early) ** Math.min(1, (round - 1) / grown),
  );
  return [...first, ...later].map((size, round) => [
    round < first.length ? "ibm2" : settings.positions,
    Math.round(size),
  ]);
}

function startSide({ occurrences }: Usage, { jumpWords, jumpPower }: Settings): SideParameters {
  const frequent = [...occurrences.keys()]
    .filter((word) => occurrences[word] >= 10)
    .sort((a, b) => occurrences[b] - occurrences[a])
    .slice(0, jumpWords);
  const classes = new Int32Array(occurrences.length);
  for (const [rank, word] of frequent.entries()) classes[word] = rank + 1;
  return {
    linkRates: new Float32Array(occurrences.length).fill(USUAL_LINK_RATE),
    classes,
    jumps: estimateJumps(new Float64Array((2 * frequent.length + 1) * BAND), jumpPower),
  };
}

function addLinks({ width, cells }: Counts, side: number, sums: Float32Array): void {
  const floats = floatsOf(cells);
  for (let n = 0; n < cells.length; n += width) sums[cells[n + side]] += floats[n + 2];
}

function estimateLinkRates(counts: Counts, side: number, occurrences: Int32Array): Float32Array {
  const rates = new Float32Array(occurrences.length);
  addLinks(counts, side, rates);
  for (let word = 0; word < rates.length; word++) {
    const links = Math.min(rates[word], occurrences[word]);
    rates[word] = (links + RATE_SMOOTHING * USUAL_LINK_RATE) / (occurrences[word] + RATE_SMOOTHING);
  }
  return rates;
}

function countWords(packed: Int32Array, occurrences: Both<Int32Array>): void {
  for (let pair = 0; pair < packed.length; pair = nextPair(packed, pair)) {
    for (let side = 0; side < 2; side++) {
      const start = wordsAt(packed, pair, side);
      for (let k = 0; k < packed[pair + side]; k++) occurrences[side][packed[start + WORD * k]]++;
    }
  }
}

function sumJumps(parts: readonly Expected[], side: number): Float64Array {
  const sums = new Float64Array(parts[0].jumpSums[side].length);
  for (const { jumpSums } of parts) for (let k = 0; k < sums.length; k++) sums[k] += jumpSums[side][k];
  return sums;
}

function keysOf(words: readonly Word[], view: number): Int32Array {
  const keys = new Int32Array(words.length);
  for (let k = 0; k < keys.length; k++) keys[k] = words[k].views[view];
  return keys;
}

const sizeOf = (keys: Int32Array): number => keys.reduce((size, key) => Math.max(size, key + 1), 0);

export async function train({ pairs, words, usage }: TrainingText, settings: Settings, run: Run): Promise<Parameters> {
  const keyOf = Array.from({ length: VIEWS }, (_, view) => both((side) => keysOf(words[side], view)));
  const sizes = keyOf.map((keys) => both((side) => sizeOf(keys[side])));
  const occurrences = both((side) => new Int32Array(words[side].length));
  const batches: Int32Array[] = [];
  function* firstBatches(count: number): Generator<Int32Array> {
    for (let k = 0; k < count; k++) {
      if (k === batches.length) {
        const packed = packPairs(pairs.slice(k * BATCH, (k + 1) * BATCH), usage, settings);
        countWords(packed, occurrences);
        batches.push(new Int32Array(new SharedArrayBuffer(packed.byteLength)));
        batches[k].set(packed);
      }
      yield batches[k];
    }
  }

  let parameters: Parameters = { settings, tables: [], sides: both((side) => startSide(usage[side], settings)) };
  // One pair has no other sentences to learn from.
  const rounds = pairs.length > 1 ? planRounds(pairs, settings) : [];
  const total = rounds.reduce((sum, [, size]) => sum + Math.ceil(size / BATCH), 0);
  const [mergeWords, mergeBeginnings] = [countMerger(), countMerger()];
  let done = 0;
  for (const [round, [positions, size]] of rounds.entries()) {
    const count = Math.ceil(size / BATCH);
    const threads = count < THREADED_BATCHES ? 1 : run.threads;
    const parts: Expected[] = [];
    for await (const part of mapBatches(expectJob, { parameters, positions }, firstBatches(count), {
      ...run,
      threads,
    })) {
      parts.push(part);
      run.onProgress?.({ stage: "learning links", done: ++done, total });
    }
    // While links are nearly even, words and single sentences say nothing, and cost the most. Beginnings are enough.
    const isCoarse = round < settings.firstRounds - 1 && settings.views.length > 1;
    const links = parts.map(({ counts }) => counts);
    const counts = mergeWords(isCoarse ? [] : links, keyOf[0], sizes[0]);
    const tables = settings.views.map((power, view) => {
      const merged = view === 0 ? counts : mergeBeginnings(isCoarse ? links : [counts], keyOf[view], sizes[view]);
      const own = isCoarse ? { ...settings, leaveOut: 1 } : settings;
      return estimateTable(merged, sizes[view], own, isCoarse ? power * COARSE_POWER : power);
    });
    const before = parameters.sides;
    const sides = both((side) => ({
      classes: before[side].classes,
      linkRates:
        round < settings.firstRounds ? before[side].linkRates : estimateLinkRates(counts, side, occurrences[side]),
      jumps:
        positions === "hmm"
          ? estimateJumps(sumJumps(parts, side), settings.jumpPower, before[side].jumps)
          : before[side].jumps,
    }));
    parameters = { settings, tables, sides };
  }
  return parameters;
}

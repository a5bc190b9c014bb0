import { VIEWS } from "./forms.js";
import { kernel, MAX_WORDS, padded, sides, turned } from "./kernel.js";
import type { Lists, Parameters } from "./model.js";
import { nextPair, priorsAt, UNIT, WORD, wordsAt } from "./pack.js";
import type { Settings } from "./settings.js";

/** What one run of the E-step does. */
export interface Pass {
  readonly positions: Settings["positions"];
  /** Whether to add to `sides[side].jumpCounts`. */
  readonly countJumps?: boolean;
  /** Gets each cell's greatest `attested` over the views. */
  readonly attested?: Float32Array;
}

/** The link rate of a word that has not been seen. */
export const USUAL_LINK_RATE = 2 / 3;

/** For each key, 1 + its last place in the sentence at hand, and for each place the same of the place before. */
let lastPlace = new Int32Array(0);
const earlierPlace = new Int32Array(MAX_WORDS);

/** Multiplies in the boost of each word pair that is listed under one of `side`'s words. */
function applyBoosts(
  lists: Lists,
  view: number,
  side: number,
  packed: Int32Array,
  pair: number,
  best?: Float32Array,
): void {
  const { starts, partners, boosts, attested } = lists;
  const { scores } = sides[0];
  const last = lastPlace;
  const [length, otherLength] = [packed[pair + side], packed[pair + 1 - side]];
  const [keys, otherKeys] = [wordsAt(packed, pair, side) + view, wordsAt(packed, pair, 1 - side) + view];
  const step = side === 0 ? padded(otherLength) : 1;
  const otherStep = side === 0 ? 1 : padded(length);
  for (let k = 0; k < otherLength; k++) {
    const key = packed[otherKeys + WORD * k];
    if (key < 0) continue;
    earlierPlace[k] = last[key];
    last[key] = k + 1;
  }
  for (let k = 0; k < length; k++) {
    const key = packed[keys + WORD * k];
    if (key < 0) continue;
    for (let n = starts[key], end = starts[key + 1]; n < end; n++) {
      for (let place = last[partners[n]]; place > 0; place = earlierPlace[place - 1]) {
        const cell = k * step + (place - 1) * otherStep;
        scores[cell] *= boosts[n];
        if (best !== undefined && attested[n] > best[cell]) best[cell] = attested[n];
      }
    }
  }
  for (let k = 0; k < otherLength; k++) last[Math.max(0, packed[otherKeys + WORD * k])] = 0;
}

/** Tells the kernel about each word. A jump to a frequent word depends on that word, any other on the word before. */
function describeWords(
  { settings, tables, sides: learned }: Parameters,
  side: number,
  packed: Int32Array,
  pair: number,
): void {
  const { linkRates, classes } = learned[side];
  const { factors, marks, unlinked, contexts } = sides[side];
  const length = packed[pair + side];
  for (let k = 0, last = 0, at = wordsAt(packed, pair, side); k < length; k++, at += WORD) {
    let factor = 1;
    for (let view = 0; view < tables.length; view++) {
      if (packed[at + view] >= 0) factor *= tables[view][side].discounts[packed[at + view]];
    }
    factors[k] = factor;
    marks[k] = packed[at + VIEWS];
    const word = packed[at];
    const rate = word < 0 ? USUAL_LINK_RATE : linkRates[word];
    unlinked[k] = (settings.unlinked * (1 - rate)) / rate;
    const own = word < 0 ? 0 : classes[word];
    contexts[k] = own > 0 ? 2 * own - 1 : 2 * last;
    last = own;
  }
  contexts[length] = 0;
}

function scoreLinks({ settings, tables }: Parameters, packed: Int32Array, pair: number, attested?: Float32Array): void {
  const [source, target] = sides;
  const [rows, columns] = [packed[pair], packed[pair + 1]];
  const { scores } = source;
  kernel.outerProduct(
    rows,
    columns,
    source.factors.byteOffset,
    target.factors.byteOffset,
    source.marks.byteOffset,
    target.marks.byteOffset,
    Math.exp(-settings.punctuation),
    scores.byteOffset,
  );
  attested?.fill(0, 0, rows * padded(columns));
  for (let view = 0; view < tables.length; view++) {
    for (let side = 0; side < 2; side++) applyBoosts(tables[view][side], view, side, packed, pair, attested);
  }
  for (let at = priorsAt(packed, pair), end = nextPair(packed, pair); at < end; at += 2)
    scores[packed[at]] *= packed[at + 1] / UNIT;
  kernel.transpose(rows, columns, scores.byteOffset, target.scores.byteOffset);
}

let loaded: Parameters["sides"] | undefined;

function load(learned: Parameters["sides"]): void {
  loaded = learned;
  for (const [side, { jumps, classes }] of learned.entries()) {
    sides[side].jumps.set(jumps);
    if (lastPlace.length <= classes.length) lastPlace = new Int32Array(classes.length + 1);
  }
}

/**
 * The E-step for the pair that starts at `packed[pair]`. Leaves the probability of each link at `i * padded(columns) + j`:
 * in `sides[0].posteriors` when each source word picks a target word, and in `turned` when each target word picks.
 */
export function inferLinks(
  parameters: Parameters,
  packed: Int32Array,
  pair: number,
  { positions, countJumps, attested }: Pass,
): void {
  if (parameters.sides !== loaded) load(parameters.sides);
  for (let side = 0; side < 2; side++) describeWords(parameters, side, packed, pair);
  scoreLinks(parameters, packed, pair, attested);
  for (let side = 0; side < 2; side++) {
    const { scores, unlinked, contexts, jumps, posteriors, jumpCounts } = sides[side];
    const [steps, states] = [packed[pair + side], packed[pair + 1 - side]];
    if (positions === "hmm") {
      kernel.hmm(
        steps,
        states,
        scores.byteOffset,
        unlinked.byteOffset,
        contexts.byteOffset,
        jumps.byteOffset,
        posteriors.byteOffset,
        countJumps ? jumpCounts.byteOffset : 0,
      );
    } else {
      kernel.ibm(
        steps,
        states,
        scores.byteOffset,
        unlinked.byteOffset,
        positions === "ibm1" ? 0 : parameters.settings.tension,
        posteriors.byteOffset,
      );
    }
  }
  kernel.transpose(packed[pair + 1], packed[pair], sides[1].posteriors.byteOffset, turned.byteOffset);
}

import { VIEWS } from "./forms.js";
import { attested, kernel, MAX_WORDS, padded, sides, turned } from "./kernel.js";
import type { Parameters } from "./model.js";
import { nextPair, priorsAt, UNIT, WORD, wordsAt } from "./pack.js";
import { type Resident, residentOf } from "./resident.js";
import type { Settings } from "./settings.js";

/** What one run of the E-step does. */
export interface Pass {
  readonly positions: Settings["positions"];
  /** Whether to add to `sides[side].jumpCounts`. */
  readonly countJumps: boolean;
  /** Whether to fill the kernel's `attested`. */
  readonly attest: boolean;
}

/** The link rate of a word that has not been seen. */
export const USUAL_LINK_RATE = 2 / 3;

/** Tells the kernel about each word. A jump to a frequent word depends on that word, any other on the word before. */
function describeWords(
  { settings, tables, sides: learned }: Parameters,
  side: number,
  packed: Int32Array,
  pair: number,
): void {
  const { linkRates, classes } = learned[side];
  const { keys, factors, marks, unlinked, contexts } = sides[side];
  const length = packed[pair + side];
  for (let k = 0, last = 0, at = wordsAt(packed, pair, side); k < length; k++, at += WORD) {
    let factor = 1;
    for (let view = 0; view < tables.length; view++) {
      const key = packed[at + view];
      keys[view * MAX_WORDS + k] = key;
      if (key >= 0) factor *= tables[view][side].discounts[key];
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

function scoreLinks(
  { punctuation }: Settings,
  { lists }: Resident,
  packed: Int32Array,
  pair: number,
  attest: boolean,
): void {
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
    Math.exp(-punctuation),
    scores.byteOffset,
  );
  const stride = padded(columns);
  if (attest) attested.fill(0, 0, rows * stride);
  const best = attest ? attested.byteOffset : 0;
  for (let view = 0; view < lists.length; view++) {
    const sources = source.keys.byteOffset + 4 * view * MAX_WORDS;
    const targets = target.keys.byteOffset + 4 * view * MAX_WORDS;
    kernel.applyBoosts(rows, sources, stride, columns, targets, 1, lists[view][0], scores.byteOffset, best);
    kernel.applyBoosts(columns, targets, 1, rows, sources, stride, lists[view][1], scores.byteOffset, best);
  }
  for (let at = priorsAt(packed, pair), end = nextPair(packed, pair); at < end; at += 2)
    scores[packed[at]] *= packed[at + 1] / UNIT;
  kernel.transpose(rows, columns, scores.byteOffset, target.scores.byteOffset);
}

/**
 * The E-step for the pair that starts at `packed[pair]`. Leaves the probability of each link at `i * padded(columns) + j`:
 * in `sides[0].posteriors` when each source word picks a target word, and in `turned` when each target word picks.
 */
export function inferLinks(
  parameters: Parameters,
  packed: Int32Array,
  pair: number,
  { positions, countJumps, attest }: Pass,
): void {
  const resident = residentOf(parameters);
  for (let side = 0; side < 2; side++) describeWords(parameters, side, packed, pair);
  scoreLinks(parameters.settings, resident, packed, pair, attest);
  for (let side = 0; side < 2; side++) {
    const { scores, unlinked, contexts, posteriors, jumpCounts } = sides[side];
    const [steps, states] = [packed[pair + side], packed[pair + 1 - side]];
    if (positions === "hmm") {
      kernel.hmm(
        steps,
        states,
        scores.byteOffset,
        unlinked.byteOffset,
        contexts.byteOffset,
        resident.jumps[side],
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

import { type EditPath, EditTable } from "./edit-table.js";
import { type Metric, yesNo } from "./metric.js";
import { numbered, terWords } from "./tokens.js";

// The search for shifts is greedy, so its limits and its order are part of the metric. These are sacreBLEU's.
const MAX_SHIFT_LENGTH = 10;
const MAX_SHIFT_DISTANCE = 50;
const MAX_TRIALS = 1000;

/** The `length` words at `start` go before the word at `target`. */
interface Shift {
  readonly start: number;
  readonly length: number;
  readonly target: number;
}

/** Runs of words that the reference has too, with an error at both ends, each with the places it could move to. */
function shiftsOf(words: readonly number[], reference: readonly number[], path: EditPath, limit: number): Shift[] {
  const { anchors, hypothesisErrors, referenceErrors } = path;
  const shifts: Shift[] = [];
  for (let start = 0; start < words.length && shifts.length < limit; start++) {
    const last = Math.min(reference.length - 1, start + MAX_SHIFT_DISTANCE);
    for (let at = Math.max(0, start - MAX_SHIFT_DISTANCE); at <= last; at++) {
      const longest = Math.min(MAX_SHIFT_LENGTH, words.length - start, reference.length - at);
      for (let length = 1; length <= longest && words[start + length - 1] === reference[at + length - 1]; length++) {
        if (hypothesisErrors[start + length] === hypothesisErrors[start]) continue;
        if (referenceErrors[at + length] === referenceErrors[at]) continue;
        if (anchors[at] >= start && anchors[at] < start + length) continue;
        for (let k = at - 1, previous = -1; k < at + length; k++) {
          const target = k < 0 ? 0 : anchors[k] + 1;
          if (target !== previous) shifts.push({ start, length, target });
          previous = target;
        }
      }
    }
  }
  return shifts;
}

/** Where the run starts after the shift. A target inside the run moves it right by as many words. */
function landingOf({ start, length, target }: Shift, words: number): number {
  return target > start + length ? target - length : Math.min(target, words - length);
}

function shifted(words: readonly number[], shift: Shift): number[] {
  const moved = words.slice();
  const { start, length } = shift;
  const landing = landingOf(shift, words.length);
  for (let k = landing; k < start; k++) moved[k + length] = words[k];
  for (let k = start; k < landing; k++) moved[k] = words[k + length];
  for (let k = 0; k < length; k++) moved[landing + k] = words[start + k];
  return moved;
}

/** Makes the best shift for as long as one lowers the edit distance. Returns the shifts plus the edits that remain. */
function editsOf(hypothesis: readonly number[], reference: readonly number[]): number {
  if (hypothesis.length === 0 || reference.length === 0) return hypothesis.length + reference.length;
  const table = new EditTable(hypothesis.length, reference);
  let words = hypothesis;
  for (let made = 0, trials = 0; ; made++) {
    const distance = table.distance(words);
    const shifts = shiftsOf(words, reference, table.path(words), MAX_TRIALS - trials);
    trials += shifts.length;
    if (trials >= MAX_TRIALS) return made + distance;
    let [best, least] = [words, distance];
    // Of equally good shifts the longest wins, then the one that starts first, then the one that lands first.
    for (const shift of shifts.sort((a, b) => b.length - a.length || a.start - b.start || a.target - b.target)) {
      const moved = shifted(words, shift);
      const after = table.tryDistance(moved, Math.min(shift.start, landingOf(shift, words.length)));
      if (after < least) [best, least] = [moved, after];
    }
    if (best === words) return made + distance;
    words = best;
  }
}

/** TER (Snover et al. 2006): the fewest edits to any reference, over the references' mean length. */
export const ter: Metric = {
  width: 2,
  setUp: (settings) => (sentences) => {
    const once = sentences.map((line) => terWords(line, settings));
    // sacreBLEU normalises a reference twice, and the second time parts a few more tokens.
    const twice = (words: string[], k: number) => (k > 0 ? terWords(words.join(" "), settings) : words);
    const [hypothesis, ...references] = numbered(settings.terNormalized ? once.map(twice) : once);
    return [
      Math.min(...references.map((reference) => editsOf(hypothesis, reference))),
      references.reduce((sum, { length }) => sum + length, 0) / references.length,
    ];
  },
  score: (sums) => 100 * (sums[1] > 0 ? sums[0] / sums[1] : Math.sign(sums[0])),
  signature: ({ terCaseSensitive, terNormalized, terAsianSupport }) =>
    `case:${terCaseSensitive ? "mixed" : "lc"}|tok:tercom|norm:${yesNo(terNormalized)}|punct:yes|asian:${yesNo(terAsianSupport)}`,
};

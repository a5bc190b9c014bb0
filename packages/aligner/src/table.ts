import { accumulate, type Counts, floatsOf, SUMMED } from "./counts.js";
import { raised } from "./kernel.js";
import type { Lists } from "./model.js";
import type { Settings } from "./settings.js";
import { type Both, both } from "./words.js";

/** A pair whose boost would be less than 1 plus this is not listed. */
const LEAST_GAIN = 1;
/** Nor is one that has a smaller share of its rarer word's links, beyond the first few. */
const LEAST_SHARE = 0.001;
const FEW_LINKS = 50;

/** For each word of one language, its count n, and its share u for new partners. */
interface Margins {
  readonly totals: Float64Array;
  readonly spare: Float64Array;
}

/** Fills the margins, and returns the weight of all links. */
function sumMargins(cells: Int32Array, floats: Float32Array, leaveOut: number, margins: Both<Margins>): number {
  const [{ totals: sourceTotal, spare: sourceSpare }, { totals: targetTotal, spare: targetSpare }] = margins;
  let all = 0;
  for (let n = 0; n < cells.length; n += SUMMED) {
    const sum = floats[n + 2];
    const own = (leaveOut * floats[n + 3]) / sum;
    sourceTotal[cells[n]] += sum;
    targetTotal[cells[n + 1]] += sum;
    sourceSpare[cells[n]] += own;
    targetSpare[cells[n + 1]] += own;
    all += sum;
  }
  return all;
}

/** The pairs that matter, three cells for each: where its counts are, the side of its rarer word, and its gain. */
let chosen = new Int32Array(1 << 12);

/** Fills `chosen` and returns where it ends. Each word's number of pairs is added to `lengths`, one place on. */
function choosePairs(
  cells: Int32Array,
  leaveOut: number,
  all: number,
  margins: Both<Margins>,
  lengths: Both<Int32Array>,
): number {
  const [{ totals: sourceTotal, spare: sourceSpare }, { totals: targetTotal, spare: targetSpare }] = margins;
  const [floats, found, gains] = [floatsOf(cells), chosen, floatsOf(chosen)];
  let end = 0;
  for (let n = 0; n < cells.length; n += SUMMED) {
    const source = cells[n];
    const target = cells[n + 1];
    const count = floats[n + 2] - (leaveOut * floats[n + 3]) / floats[n + 2];
    const gain = (count * all) / (sourceSpare[source] * targetSpare[target]);
    if (gain < LEAST_GAIN) continue;
    const side = sourceTotal[source] <= targetTotal[target] ? 0 : 1;
    if (count < LEAST_SHARE * ((side === 0 ? sourceTotal[source] : targetTotal[target]) - FEW_LINKS)) continue;
    lengths[side][cells[n + side] + 1]++;
    found[end++] = n;
    found[end++] = side;
    gains[end++] = gain;
  }
  return end;
}

function fillLists(cells: Int32Array, end: number, power: number, margins: Both<Margins>, lists: Both<Lists>): void {
  const [floats, found, gains] = [floatsOf(cells), chosen, floatsOf(chosen)];
  const next = [lists[0].starts.slice(), lists[1].starts.slice()];
  for (let k = 0; k < end; k += 3) {
    const n = found[k];
    const side = found[k + 1];
    const { partners, boosts, attested } = lists[side];
    const at = next[side][cells[n + side]]++;
    partners[at] = cells[n + 1 - side];
    boosts[at] = raised(1 + gains[k + 2], power);
    attested[at] =
      (floats[n + 2] - floats[n + 3] / floats[n + 2]) /
      Math.sqrt(margins[0].totals[cells[n]] * margins[1].totals[cells[n + 1]]);
  }
}

function discountsOf({ totals, spare }: Margins, power: number): Float32Array {
  const discounts = new Float32Array(totals.length);
  for (let word = 0; word < discounts.length; word++) discounts[word] = raised(spare[word] / totals[word], power);
  return discounts;
}

/**
 * The M-step for one view. The score of two words is p(e, f) / (p(e) p(f)), which serves both directions.
 *
 * A link must not vouch for itself, or rare words would soak up their sentences. So a pair's count c loses most of
 * Σw² / Σw, the mean weight of one of its own links: all of the count for a pair seen once, and little for a frequent
 * one. As in Kneser-Ney smoothing, what a word loses, plus α, is its share u for new partners. With n a word's count
 * and N the number of links, the score is (c N + u(e) u(f)) / (n(e) n(f)): a discount u / n for each word, times a
 * boost 1 + c N / (u(e) u(f)) that is kept only where it matters.
 */
export function estimateTable(
  { cells }: Counts,
  sizes: Both<number>,
  { leaveOut, smoothing }: Settings,
  power: number,
): Both<Lists> {
  const margins = both((side) => {
    const [totals, spare] = both(() => new Float64Array(sizes[side]).fill(smoothing));
    return { totals, spare };
  });
  const all = sumMargins(cells, floatsOf(cells), leaveOut, margins);
  const starts = both((side) => new Int32Array(sizes[side] + 1));
  if (chosen.length < cells.length) chosen = new Int32Array(cells.length);
  const end = choosePairs(cells, leaveOut, all, margins, starts);
  const lists = both((side) => {
    const length = accumulate(starts[side])[sizes[side]];
    const [boosts, attested] = both(() => new Float32Array(length));
    const discounts = discountsOf(margins[side], power);
    return { starts: starts[side], partners: new Int32Array(length), boosts, attested, discounts };
  });
  fillLists(cells, end, power, margins, lists);
  return lists;
}

import type { Table } from "./model.js";
import { SETTINGS } from "./settings.js";
import { type Both, both } from "./words.js";

/** Expected links: two word numbers and a weight for each. */
export interface Links {
  readonly words: Both<Int32Array>;
  readonly weights: Float32Array;
}

/** The slot that holds `target` in the row at `start`, or the empty slot where it would go. */
export function slotOf(targets: Int32Array, start: number, size: number, target: number): number {
  let slot = target & (size - 1);
  while (targets[start + slot] !== target && targets[start + slot] >= 0) slot = (slot + 1) & (size - 1);
  return start + slot;
}

/**
 * The M-step for one view. With c a pair's count and q(f) a word's share of all links, a word e gives f the probability
 * t(f | e) = (c + α q(f)) / (c(e) + α). Its ratio to q(f) is a boost 1 + c / (α q(f)), kept only for pairs that were
 * linked, times a discount α / (c(e) + α).
 *
 * A link must not vouch for itself, or rare words would soak up their sentences. So counts lose most of Σw² / Σw, the
 * mean weight of one of their own links: all of the count for a pair seen once, and little for a frequent one.
 */
export function estimateTable({ words, weights }: Links, keyOf: Both<Int32Array>, sizes: Both<number>): Table {
  const { leaveOut, smoothing, viewPower } = SETTINGS;
  const totals = both((side) => new Float64Array(sizes[side]));
  const ends = new Int32Array(sizes[0] + 1);
  let all = 0;
  for (let n = 0; n < weights.length; n++) {
    const source = keyOf[0][words[0][n]];
    ends[source + 1]++;
    totals[0][source] += weights[n];
    totals[1][keyOf[1][words[1][n]]] += weights[n];
    all += weights[n];
  }
  for (let source = 0; source < sizes[0]; source++) ends[source + 1] += ends[source];
  const partners = new Int32Array(weights.length);
  const sorted = new Float32Array(weights.length);
  for (let n = 0; n < weights.length; n++) {
    const at = ends[keyOf[0][words[0][n]]]++;
    partners[at] = keyOf[1][words[1][n]];
    sorted[at] = weights[n];
  }

  const sums = new Float64Array(sizes[1]);
  const squares = new Float64Array(sizes[1]);
  const kept = both((side) => new Float64Array(sizes[side]));
  const starts = new Int32Array(sizes[0] + 1);
  let pairs = 0;
  for (let source = 0, from = 0; source < sizes[0]; source++) {
    const [first, end] = [pairs, ends[source]];
    for (let n = from; n < end; n++) {
      sums[partners[n]] += sorted[n];
      squares[partners[n]] += sorted[n] * sorted[n];
    }
    for (; from < end; from++) {
      const target = partners[from];
      if (sums[target] === 0) continue;
      const count = sums[target] - (leaveOut * squares[target]) / sums[target];
      sums[target] = squares[target] = 0;
      kept[0][source] += count;
      kept[1][target] += count;
      partners[pairs] = target;
      sorted[pairs++] = count;
    }
    ends[source] = pairs;
    starts[source + 1] = starts[source] + (pairs === first ? 0 : 2 << (32 - Math.clz32(pairs - first - 1)));
  }

  const targets = new Int32Array(starts[sizes[0]]).fill(-1);
  const boosts = new Float32Array(2 * targets.length);
  for (let source = 0, n = 0; source < sizes[0]; source++) {
    for (; n < ends[source]; n++) {
      const slot = slotOf(targets, starts[source], starts[source + 1] - starts[source], partners[n]);
      targets[slot] = partners[n];
      boosts[2 * slot] = (1 + (sorted[n] * all) / (smoothing * (totals[0][source] + 0.5))) ** viewPower;
      boosts[2 * slot + 1] = (1 + (sorted[n] * all) / (smoothing * (totals[1][partners[n]] + 0.5))) ** viewPower;
    }
  }
  const discounts = both((side) =>
    Float32Array.from(kept[side], (count) => (smoothing / (count + smoothing)) ** viewPower),
  );
  return { starts, targets, boosts, discounts };
}

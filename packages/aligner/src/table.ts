import type { Lists } from "./model.js";
import type { Settings } from "./settings.js";
import { type Both, both } from "./words.js";

/** Pairs of word numbers, each with the sum of its links' weights and the sum of their squares. */
export interface Counts {
  readonly words: Both<Int32Array>;
  readonly sums: Float32Array;
  readonly squares: Float32Array;
}

/** A pair whose boost would be less than 1 plus this is not listed. */
const LEAST_GAIN = 1;
/** Nor is one that has a smaller share of its rarer word's links, beyond the first few. */
const LEAST_SHARE = 0.001;
const FEW_LINKS = 50;

/** Faster than the `**` operator. */
export const raised = (base: number, power: number): number => Math.exp(power * Math.log(base));

/** Turns the length of each list, held one place on, into where it starts. */
function accumulate(starts: Int32Array): Int32Array {
  for (let k = 1; k < starts.length; k++) starts[k] += starts[k - 1];
  return starts;
}

/** Renames the words by `keyOf`, and adds up the pairs that are then the same. */
export function mergeCounts(parts: readonly Counts[], keyOf: Both<Int32Array>, sizes: Both<number>): Counts {
  const [sourceKey, targetKey] = keyOf;
  const next = new Int32Array(sizes[0] + 1);
  for (const {
    words: [from],
  } of parts)
    for (let n = 0; n < from.length; n++) next[sourceKey[from[n]] + 1]++;
  const length = accumulate(next)[sizes[0]];
  const [sources, targets] = both(() => new Int32Array(length));
  const [sums, squares] = both(() => new Float32Array(length));
  for (const part of parts) {
    const [from, to] = part.words;
    for (let n = 0; n < from.length; n++) {
      const at = next[sourceKey[from[n]]]++;
      targets[at] = targetKey[to[n]];
      sums[at] = part.sums[n];
      squares[at] = part.squares[n];
    }
  }
  const placeOf = new Int32Array(sizes[1]).fill(-1);
  let kept = 0;
  for (let source = 0, n = 0; source < sizes[0]; source++) {
    for (const first = kept; n < next[source]; n++) {
      const place = placeOf[targets[n]];
      if (place >= first) {
        sums[place] += sums[n];
        squares[place] += squares[n];
        continue;
      }
      placeOf[targets[n]] = kept;
      sources[kept] = source;
      targets[kept] = targets[n];
      sums[kept] = sums[n];
      squares[kept++] = squares[n];
    }
  }
  return {
    words: [sources.subarray(0, kept), targets.subarray(0, kept)],
    sums: sums.subarray(0, kept),
    squares: squares.subarray(0, kept),
  };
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
  { words: [sources, targets], sums, squares }: Counts,
  sizes: Both<number>,
  { leaveOut, smoothing }: Settings,
  power: number,
): Both<Lists> {
  const totals = both((side) => new Float64Array(sizes[side]).fill(smoothing));
  const spare = both((side) => new Float64Array(sizes[side]).fill(smoothing));
  const [sourceTotal, targetTotal] = totals;
  const [sourceSpare, targetSpare] = spare;
  const gains = new Float32Array(sums.length);
  let all = 0;
  for (let n = 0; n < sums.length; n++) {
    const own = (leaveOut * squares[n]) / sums[n];
    gains[n] = sums[n] - own;
    sourceTotal[sources[n]] += sums[n];
    targetTotal[targets[n]] += sums[n];
    sourceSpare[sources[n]] += own;
    targetSpare[targets[n]] += own;
    all += sums[n];
  }
  const starts = both((side) => new Int32Array(sizes[side] + 1));
  for (let n = 0; n < sums.length; n++) {
    const isStray = gains[n] < LEAST_SHARE * (Math.min(sourceTotal[sources[n]], targetTotal[targets[n]]) - FEW_LINKS);
    gains[n] *= isStray ? 0 : all / (sourceSpare[sources[n]] * targetSpare[targets[n]]);
    if (gains[n] < LEAST_GAIN) continue;
    if (sourceTotal[sources[n]] <= targetTotal[targets[n]]) starts[0][sources[n] + 1]++;
    else starts[1][targets[n] + 1]++;
  }
  const lists = both((side) => {
    const length = accumulate(starts[side])[sizes[side]];
    const discounts = new Float32Array(sizes[side]);
    for (let word = 0; word < discounts.length; word++)
      discounts[word] = raised(spare[side][word] / totals[side][word], power);
    const [boosts, attested] = both(() => new Float32Array(length));
    return { starts: starts[side], partners: new Int32Array(length), boosts, attested, discounts };
  });
  const next = both((side) => starts[side].slice());
  for (let n = 0; n < sums.length; n++) {
    if (gains[n] < LEAST_GAIN) continue;
    const sourceLinks = sourceTotal[sources[n]];
    const targetLinks = targetTotal[targets[n]];
    const side = sourceLinks <= targetLinks ? 0 : 1;
    const at = next[side][side === 0 ? sources[n] : targets[n]]++;
    lists[side].partners[at] = side === 0 ? targets[n] : sources[n];
    lists[side].boosts[at] = raised(1 + gains[n], power);
    lists[side].attested[at] = (sums[n] - squares[n] / sums[n]) / Math.sqrt(sourceLinks * targetLinks);
  }
  return lists;
}

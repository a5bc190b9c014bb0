import type { Range } from "../sentence.js";
import { holds, lengthOf } from "./range.js";
import { isHyphen, type PairReading } from "./reading.js";

/** A word with meaning pays its way in a span if its link to the matrix span is likelier than this. */
const TOLL = 0.3;
const SYSTEM_TOLL = 0.05;
/** A neighbour is tried as part of the span unless it belongs elsewhere at least this surely. */
const TAKEN = 0.6;
const SURE_LINK = 0.85;

/**
 * The embedded spans that may translate a matrix span: the contiguous one that its links support best, and the same
 * with a neighbouring word that nothing else claims. None cuts a name.
 */
export function translationsOf({ matrix, embedded, links }: PairReading, span: Range): Range[] {
  const { columns, values } = links;
  const support = new Float32Array(columns);
  for (let i = span.start; i < span.end; i++) {
    if (!matrix.meaning[i]) continue;
    for (let j = 0; j < columns; j++) support[j] += values[i * columns + j];
  }
  const elsewhere = (j: number): number => Math.max(0, embedded.mass[j] - support[j]);

  // Punctuation is the matrix's, so only a name brings its own.
  const isBreak = (j: number): boolean => embedded.roles[j] === "mark" && !isHyphen(embedded, j) && !embedded.names[j];

  // The run with the greatest sum of gains (Kadane's algorithm).
  let best: Range | undefined;
  let most = -TOLL / 2;
  for (let j = 0, start = 0, sum = 0; j < columns; j++) {
    if (!embedded.meaning[j]) {
      sum = isBreak(j) ? 0 : sum - SYSTEM_TOLL;
      continue;
    }
    if (sum <= 0) [start, sum] = [j, 0];
    sum += Math.min(1, support[j]) - TOLL - (support[j] < TOLL ? elsewhere(j) : 0);
    if (sum > most) [best, most] = [{ start, end: j + 1 }, sum];
  }
  if (!best || lengthOf(best) > 2 * lengthOf(span) + 3) return [];

  const isFree = (j: number): boolean => embedded.roles[j] === "content" && elsewhere(j) < TAKEN;
  const ranges = [best];
  if (isFree(best.start - 1)) ranges.push({ start: best.start - 1, end: best.end });
  if (isFree(best.end)) ranges.push({ start: best.start, end: best.end + 1 });
  const { names } = embedded;
  const whole = ranges.map(({ start, end }) => ({
    start: names[start]?.start ?? start,
    end: names[end - 1]?.end ?? end,
  }));
  // An island has no sure link that leaves it, on either side.
  const isIsland = (range: Range): boolean =>
    embedded.meaning.every((has, j) => !has || (holds(range, j) ? elsewhere(j) : support[j]) < SURE_LINK);
  return whole.filter(
    (range, k) =>
      k === whole.findIndex(({ start, end }) => start === range.start && end === range.end) && isIsland(range),
  );
}

import { seededRandom } from "@codeswitch/base";
import { z } from "zod";

export type Interval = readonly [low: number, high: number];

export const seedOption = z
  .int()
  .min(0)
  .max(2 ** 32 - 1)
  .default(0);

/** Each sentence's statistics, `width` numbers a sentence. A corpus's figure is a function of their sums. */
export interface Statistics {
  readonly values: Float64Array;
  readonly width: number;
}

/** Each of `rows` counts once, or as often as `times` says. */
export function sumRows({ values, width }: Statistics, rows: ArrayLike<number>, times?: Uint8Array): Float64Array {
  const sums = new Float64Array(width);
  for (let k = 0; k < rows.length; k++) {
    const start = rows[k] * width;
    const weight = times ? times[k] : 1;
    for (let column = 0; column < width; column++) sums[column] += weight * values[start + column];
  }
  return sums;
}

/**
 * 95% percentile intervals of some figures, from sentences drawn with replacement (Koehn 2004).
 * The same seed draws the same sentences, so two systems on one text are paired.
 */
export function bootstrap(
  statistics: Statistics,
  rows: ArrayLike<number>,
  figuresOf: (sums: Float64Array) => readonly number[],
  { resamples, seed }: { resamples: number; seed: number },
): Interval[] {
  const random = seededRandom(seed);
  // Counting the draws lets the rows be read in order, which a large corpus needs. No row is drawn 256 times.
  const times = new Uint8Array(rows.length);
  const samples = Array.from({ length: resamples }, () => {
    times.fill(0);
    for (let k = 0; k < times.length; k++) times[Math.floor(random() * times.length)]++;
    return figuresOf(sumRows(statistics, rows, times));
  });
  const tail = Math.floor(resamples / 40);
  return samples[0].map((_, figure) => {
    const sorted = Float64Array.from(samples, (sample) => sample[figure]).sort();
    return [sorted[tail], sorted[resamples - 1 - tail]];
  });
}

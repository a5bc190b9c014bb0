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

export function sumRows({ values, width }: Statistics, rows: ArrayLike<number>): Float64Array {
  const sums = new Float64Array(width);
  for (let k = 0; k < rows.length; k++) {
    const start = rows[k] * width;
    for (let column = 0; column < width; column++) sums[column] += values[start + column];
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
  const drawn = new Int32Array(rows.length);
  const samples = Array.from({ length: resamples }, () => {
    for (let k = 0; k < drawn.length; k++) drawn[k] = rows[Math.floor(random() * rows.length)];
    return figuresOf(sumRows(statistics, drawn));
  });
  const tail = Math.floor(resamples / 40);
  return samples[0].map((_, figure) => {
    const sorted = Float64Array.from(samples, (sample) => sample[figure]).sort();
    return [sorted[tail], sorted[resamples - 1 - tail]];
  });
}

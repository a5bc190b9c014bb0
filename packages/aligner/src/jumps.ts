import { BAND, JUMP_TABLE, LANES } from "./kernel.js";
import { raised } from "./table.js";

/** The weight, in jumps, that ties the jumps around one word to those around all words. */
const SMOOTHING = 30;

const distanceAt = (place: number): number => place - BAND / 2;

/** Before any training, most words follow the word before. */
const FIRST = Array.from({ length: BAND }, (_, place) =>
  distanceAt(place) === 1 ? 0.42 : 0.16 / Math.abs(distanceAt(place) - 1) ** 1.2,
);

/** Long jumps are rare, so their neighbours share a weight. */
const GROUPS = FIRST.map((_, place) => {
  const distance = distanceAt(place);
  const size = Math.abs(distance);
  return 8 + Math.sign(distance) * (size <= 3 ? size : size <= 5 ? 4 : size <= 9 ? 5 : 6);
});
const GROUP_SIZES = Array.from({ length: 16 }, (_, group) => GROUPS.filter((other) => other === group).length);

/** Lays out the weight of each jump in the band, and of all longer ones, as the kernel reads them. */
export function writeJumpTable(tables: Float32Array, context: number, weights: ArrayLike<number>, far: number): void {
  const start = context * JUMP_TABLE;
  for (let place = 0; place < BAND; place++) {
    tables[start + LANES + place] = tables[start + 2 * (LANES + BAND) - 1 - place] = weights[place] - far;
  }
  tables[start + JUMP_TABLE - 1] = far;
}

/** The M-step for jumps. `sums` holds BAND numbers for each context, which the weights in `tables` turn into counts. */
export function estimateJumps(
  sums: Float64Array,
  power: number,
  tables: Float32Array = new Float32Array((sums.length / BAND) * JUMP_TABLE),
): Float32Array {
  const contexts = sums.length / BAND;
  const counts = sums.map((sum, k) => {
    const start = Math.floor(k / BAND) * JUMP_TABLE;
    return sum * (tables[start + LANES + (k % BAND)] + tables[start + JUMP_TABLE - 1]);
  });
  const pooled = FIRST.map((share) => share * 200);
  for (let k = 0; k < counts.length; k++) pooled[k % BAND] += counts[k];
  const all = pooled.reduce((sum, count) => sum + count);
  const result = new Float32Array(tables.length);
  for (let context = 0; context < contexts; context++) {
    const groups = new Float64Array(GROUP_SIZES.length);
    for (let place = 0; place < BAND; place++) {
      groups[GROUPS[place]] += counts[context * BAND + place] + (SMOOTHING * pooled[place]) / all;
    }
    const raw = GROUPS.map((group) => raised(groups[group] / GROUP_SIZES[group], power));
    const total = raw.reduce((sum, count) => sum + count);
    const weights = raw.map((weight) => weight / total + 1e-4);
    writeJumpTable(result, context, weights, Math.min(...weights) * 0.7);
  }
  return result;
}

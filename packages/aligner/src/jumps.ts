import { BAND, JUMP_TABLE, LANES, raised } from "./kernel.js";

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

/** Multiplies the sums by the weights of their jumps, which makes them counts. Returns each jump's share of all. */
function countJumps(sums: Float64Array, tables: Float32Array): Float64Array {
  const pooled = Float64Array.from(FIRST, (share) => share * 200);
  for (let k = 0; k < sums.length; k++) {
    const start = Math.floor(k / BAND) * JUMP_TABLE;
    sums[k] *= tables[start + LANES + (k % BAND)] + tables[start + JUMP_TABLE - 1];
    pooled[k % BAND] += sums[k];
  }
  const all = pooled.reduce((sum, count) => sum + count);
  return pooled.map((count) => count / all);
}

const groups = new Float64Array(GROUP_SIZES.length);
const weights = new Float64Array(BAND);

function estimateContext(counts: Float64Array, context: number, shares: Float64Array, power: number, to: Float32Array) {
  groups.fill(0);
  for (let place = 0; place < BAND; place++)
    groups[GROUPS[place]] += counts[context * BAND + place] + SMOOTHING * shares[place];
  let total = 0;
  for (let place = 0; place < BAND; place++) {
    weights[place] = raised(groups[GROUPS[place]] / GROUP_SIZES[GROUPS[place]], power);
    total += weights[place];
  }
  let least = 1;
  for (let place = 0; place < BAND; place++) {
    weights[place] = weights[place] / total + 1e-4;
    least = Math.min(least, weights[place]);
  }
  writeJumpTable(to, context, weights, least * 0.7);
}

/** The M-step for jumps. It uses up `sums`, which holds BAND numbers for each context, to be weighed by `tables`. */
export function estimateJumps(
  sums: Float64Array,
  power: number,
  tables: Float32Array = new Float32Array((sums.length / BAND) * JUMP_TABLE),
): Float32Array {
  const shares = countJumps(sums, tables);
  const result = new Float32Array(tables.length);
  for (let context = 0; context < sums.length / BAND; context++) estimateContext(sums, context, shares, power, result);
  return result;
}

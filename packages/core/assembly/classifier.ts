// The inner loops of one linear classifier over hashed features. src/analyze/model/classifier.ts lays out its memory.

/** A word's scores start every so many numbers. */
export const STRIDE = 20;

let cells: usize;
let positions: usize;
let sources: usize;
let sourceCount: i32;
let terms: usize;
let termCount: i32;
let index: usize;
let indexBits: i32;
let rows: usize;
let classes: i32;
let noise: u32;

/** The values of the sources, after a constant 0 that pads short templates. */
const values = memory.data(4 * 1024, 16);
const found = memory.data(4 * 256, 16);
const transitions = memory.data(4 * STRIDE * (STRIDE + 2), 16);
const scratch = memory.data(4 * STRIDE, 16);

export function reserve(bytes: i32): usize {
  return heap.alloc(bytes);
}

/**
 * A source is the byte offsets of a named word in `positions` and of an attribute in that word's cells, then the size
 * of a word's cells. A term is a template's own hash, then four byte offsets in `values`.
 */
export function setTemplates(
  cellsAt: usize,
  positionsAt: usize,
  sourcesAt: usize,
  sourcesLength: i32,
  termsAt: usize,
  termsLength: i32,
): void {
  cells = cellsAt;
  positions = positionsAt;
  sources = sourcesAt;
  sourceCount = sourcesLength;
  terms = termsAt;
  termCount = termsLength;
}

/** The index has 2^bits buckets of four keys and their four row numbers. Row 0 is all zeros; key 0 is a free place. */
export function setTable(indexAt: usize, bits: i32, rowsAt: usize, classCount: i32, seed: u32): void {
  index = indexAt;
  indexBits = bits;
  rows = rowsAt;
  classes = classCount;
  noise = seed;
}

/** Writes each template's key, its hash + Σ valueₖ × oddₖ, unless it is among the `dropout` in 256 that are hidden. */
export function extract(keys: usize, dropout: u32): i32 {
  for (let k = 0, source = sources, end = sourceCount; k < end; k++, source += 12) {
    const word = load<i32>(positions + load<i32>(source));
    store<i32>(values + 4 * k, load<i32>(cells + word * load<i32>(source, 8) + load<i32>(source, 4)), 4);
  }
  let count = 0;
  let random = noise;
  for (let term = terms, end = terms + 20 * termCount; term < end; term += 20) {
    const key =
      load<i32>(term) +
      load<i32>(values + load<i32>(term, 4)) * 0x2c1b3c6d +
      load<i32>(values + load<i32>(term, 8)) * 0x297a2d39 +
      load<i32>(values + load<i32>(term, 12)) * 0x7feb352d +
      load<i32>(values + load<i32>(term, 16)) * 0x31848bab;
    store<i32>(keys + 4 * count, key);
    random = random * 1664525 + 1013904223;
    count += i32(random >>> 24 >= dropout);
  }
  noise = random;
  return count;
}

/** The address of the key in the index, or of the free place where it belongs. Places fill from the first. */
function placeOf(key: i32): usize {
  const wanted = i32x4.splat(key);
  let bucket = (u32(key) * 0x9e3779b1) >>> (32 - indexBits);
  let lanes: i32;
  do {
    const held = v128.load(index + 32 * bucket);
    lanes = i32x4.bitmask(v128.or(i32x4.eq(held, wanted), i32x4.eq(held, i32x4.splat(0))));
    if (lanes === 0) bucket = (bucket + 1) & ((1 << indexBits) - 1);
  } while (lanes === 0);
  return index + 32 * bucket + 4 * ctz(lanes);
}

/** The row of a key. One that has none is given `free`, which may be 0. */
export function enter(key: i32, free: i32): i32 {
  const place = placeOf(key);
  if (load<i32>(place) === 0 && key !== 0 && free !== 0) {
    store<i32>(place, key);
    store<i32>(place, free, 16);
  }
  return load<i32>(place, 16);
}

/** Sums the rows of `count` keys, eight classes at a time, and so may write up to seven scores too many. */
export function score(keys: usize, count: i32, scores: usize): void {
  const width = 2 * classes;
  // No branch here depends on whether a key is known, so the processor waits for many rows at once.
  for (let k = 0; k < count; k++) {
    store<i32>(found + 4 * k, rows + width * load<i32>(inline.always(placeOf(load<i32>(keys + 4 * k))), 16));
  }
  for (let column = 0; column < width; column += 16) {
    let sum = i16x8.splat(0);
    for (let k = 0; k < count; k++) sum = i16x8.add_sat_s(sum, v128.load(load<i32>(found + 4 * k) + column));
    v128.store(scores + 2 * column, i32x4.extend_low_i16x8_s(sum));
    v128.store(scores + 2 * column, i32x4.extend_high_i16x8_s(sum), 16);
  }
}

/**
 * Viterbi's search: best(k, b) = score(k, b) + maxₐ best(k − 1, a) + transition(a, b), where the transitions from a are
 * the row of the key a + 1, and those from a sentence's start follow the last. `scores` is overwritten with `best`.
 */
export function bestLabels(scores: usize, count: i32, path: usize): void {
  const labels = classes;
  const row = 4 * STRIDE;
  for (let a = 0; a <= labels; a++) {
    store<i32>(scratch, a + 1);
    score(scratch, 1, transitions + row * a);
  }
  for (let k = 0, at = scores; k < count; k++, at += row) {
    for (let column = 0; column < 4 * labels; column += 16) {
      let best = k === 0 ? v128.load(transitions + row * labels + column) : i32x4.splat(i32.MIN_VALUE);
      for (let a = 0; k > 0 && a < labels; a++) {
        best = i32x4.max_s(
          best,
          i32x4.add(v128.load32_splat(at - row + 4 * a), v128.load(transitions + row * a + column)),
        );
      }
      v128.store(at + column, i32x4.add(best, v128.load(at + column)));
    }
  }
  for (let k = count - 1, next = -1; k >= 0; k--) {
    let best = i32.MIN_VALUE;
    let label = 0;
    for (let a = 0; a < labels; a++) {
      const total = load<i32>(scores + row * k + 4 * a) + (next < 0 ? 0 : load<i32>(transitions + row * a + 4 * next));
      label = select(a, label, total > best);
      best = max(best, total);
    }
    store<i32>(path + 4 * k, label);
    next = label;
  }
}

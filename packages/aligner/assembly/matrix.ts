import { at, padded } from "./layout";

/** Sets cell (i, j) to rowFactors[i] × columnFactors[j], times `mismatch` where the two words' marks differ. */
export function outerProduct(
  rows: i32,
  columns: i32,
  rowFactors: usize,
  columnFactors: usize,
  rowMarks: usize,
  columnMarks: usize,
  mismatch: f32,
  matrix: usize,
): void {
  const stride = padded(columns);
  for (let j = columns; j < stride; j++) store<f32>(at(columnFactors, j), 0);
  for (let i = 0; i < rows; i++) {
    const factor = v128.load32_splat(at(rowFactors, i));
    const lowered = f32x4.mul(factor, f32x4.splat(mismatch));
    const mark = v128.load32_splat(at(rowMarks, i));
    for (let j = 0; j < stride; j += 4) {
      const own = v128.bitselect(factor, lowered, i32x4.eq(mark, v128.load(at(columnMarks, j))));
      v128.store(at(matrix, i * stride + j), f32x4.mul(own, v128.load(at(columnFactors, j))));
    }
  }
}

/** Works in blocks of 4 × 4, and so may write up to three rows past the end of `result`. */
export function transpose(rows: i32, columns: i32, matrix: usize, result: usize): void {
  const from = padded(columns);
  const to = padded(rows);
  memory.fill(at(matrix, rows * from), 0, ((to - rows) * from) << 2);
  for (let i = 0; i < to; i += 4) {
    for (let j = 0; j < columns; j += 4) {
      const a = v128.load(at(matrix, i * from + j));
      const b = v128.load(at(matrix, (i + 1) * from + j));
      const c = v128.load(at(matrix, (i + 2) * from + j));
      const d = v128.load(at(matrix, (i + 3) * from + j));
      const lowAB = v128.shuffle<f32>(a, b, 0, 4, 1, 5);
      const highAB = v128.shuffle<f32>(a, b, 2, 6, 3, 7);
      const lowCD = v128.shuffle<f32>(c, d, 0, 4, 1, 5);
      const highCD = v128.shuffle<f32>(c, d, 2, 6, 3, 7);
      v128.store(at(result, j * to + i), v128.shuffle<f32>(lowAB, lowCD, 0, 1, 4, 5));
      v128.store(at(result, (j + 1) * to + i), v128.shuffle<f32>(lowAB, lowCD, 2, 3, 6, 7));
      v128.store(at(result, (j + 2) * to + i), v128.shuffle<f32>(highAB, highCD, 0, 1, 4, 5));
      v128.store(at(result, (j + 3) * to + i), v128.shuffle<f32>(highAB, highCD, 2, 3, 6, 7));
    }
  }
}

export function raised(base: f32, power: f32): f32 {
  return Mathf.pow(base, power);
}

/**
 * Lists each cell where first × second exceeds `floor` as three numbers: its row and its column as integers, and that
 * product raised to `power`. Returns how many there are.
 */
export function findAbove(
  rows: i32,
  columns: i32,
  first: usize,
  second: usize,
  floor: f32,
  power: f32,
  found: usize,
): i32 {
  const stride = padded(columns);
  let count = 0;
  for (let i = 0; i < rows; i++) {
    for (let j = 0, cell = i * stride; j < stride; j += 4, cell += 4) {
      const product = f32x4.mul(v128.load(at(first, cell)), v128.load(at(second, cell)));
      for (let lanes = i32x4.bitmask(f32x4.gt(product, f32x4.splat(floor))); lanes; lanes &= lanes - 1) {
        const lane = ctz(lanes);
        const link = at(found, 3 * count++);
        store<i32>(link, i);
        store<i32>(link, j + lane, 4);
        store<f32>(link, raised(load<f32>(at(first, cell + lane)) * load<f32>(at(second, cell + lane)), power), 8);
      }
    }
  }
  return count;
}

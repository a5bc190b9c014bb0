// AssemblyScript. Every array holds 32-bit floats unless it says otherwise, and is passed by its address.

export const MAX_WORDS: i32 = 1000;
/** Rows are padded with zeros to a multiple of this, which is two SIMD vectors. */
export const LANES: i32 = 8;
/** Jumps from -BAND / 2 to BAND / 2 - 1 have weights of their own. Longer ones share one. */
export const BAND: i32 = 32;
/** A jump table holds, between runs of LANES zeros, the band and then the band reversed. The shared weight is last. */
export const JUMP_TABLE: i32 = 2 * BAND + 3 * LANES + 1;

export function padded(length: i32): i32 {
  return (length + LANES - 1) & -LANES;
}

export function at(array: usize, index: i32): usize {
  return array + usize(index << 2);
}

export function sumLanes(lanes: v128): f32 {
  const halves = f32x4.add(lanes, v128.shuffle<f32>(lanes, lanes, 2, 3, 0, 1));
  return f32x4.extract_lane(halves, 0) + f32x4.extract_lane(halves, 1);
}

/** Reserves an array for good. Memory that is never touched costs nothing. */
export function reserve(length: i32): usize {
  return heap.alloc(usize(length + 2 * BAND) << 2) + (BAND << 2);
}

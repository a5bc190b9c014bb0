// V8 compiles a function anew for each long loop in it, so the loops over all links have a function each.
import type { Both } from "./words.js";

/**
 * Pairs of words, `width` cells for each: the two words' numbers, then as floats the sum of their links' weights and
 * the sum of those weights' squares. Single links leave the square out.
 */
export interface Counts {
  readonly width: 3 | typeof SUMMED;
  readonly cells: Int32Array;
}

export const SUMMED = 4;

export const floatsOf = (cells: Int32Array): Float32Array =>
  new Float32Array(cells.buffer, cells.byteOffset, cells.length);

/** Turns the length of each list, held one place on, into where it starts. */
export function accumulate(starts: Int32Array): Int32Array {
  for (let k = 1; k < starts.length; k++) starts[k] += starts[k - 1];
  return starts;
}

function countSources(cells: Int32Array, width: number, sourceKey: Int32Array, lengths: Int32Array): void {
  for (let n = 0; n < cells.length; n += width) lengths[sourceKey[cells[n]] + 1]++;
}

/** Copies each pair, renamed, to the next free place of its source word. */
function deal({ width, cells }: Counts, keyOf: Both<Int32Array>, next: Int32Array, sorted: Int32Array): void {
  const [sourceKey, targetKey] = keyOf;
  const [from, to] = [floatsOf(cells), floatsOf(sorted)];
  for (let n = 0; n < cells.length; n += width) {
    const source = sourceKey[cells[n]];
    const at = SUMMED * next[source]++;
    sorted[at] = source;
    sorted[at + 1] = targetKey[cells[n + 1]];
    to[at + 2] = from[n + 2];
    to[at + 3] = width === SUMMED ? from[n + 3] : from[n + 2] * from[n + 2];
  }
}

/** Adds up the repeated pairs of a list that is sorted by source word, in place, and returns where it then ends. */
function addRepeats(cells: Int32Array, floats: Float32Array, placeOf: Int32Array): number {
  let end = 0;
  for (let n = 0, source = -1, first = 0; n < cells.length; n += SUMMED) {
    if (cells[n] !== source) {
      source = cells[n];
      first = end;
    }
    const target = cells[n + 1];
    const place = placeOf[target];
    if (place >= first) {
      floats[place + 2] += floats[n + 2];
      floats[place + 3] += floats[n + 3];
      continue;
    }
    placeOf[target] = end;
    for (let k = 0; k < SUMMED; k++) cells[end++] = cells[n + k];
  }
  return end;
}

/**
 * Returns a function that renames words by `keyOf` and adds up the pairs that are then the same. Each result holds
 * until the next call, because large arrays that come and go set off one full garbage collection after another.
 */
export function countMerger(): (parts: readonly Counts[], keyOf: Both<Int32Array>, sizes: Both<number>) => Counts {
  let room = new Int32Array(0);
  return (parts, keyOf, sizes) => {
    const next = new Int32Array(sizes[0] + 1);
    for (const { cells, width } of parts) countSources(cells, width, keyOf[0], next);
    const length = SUMMED * accumulate(next)[sizes[0]];
    if (length > room.length) room = new Int32Array(length);
    const sorted = room.subarray(0, length);
    for (const part of parts) deal(part, keyOf, next, sorted);
    const end = addRepeats(sorted, floatsOf(sorted), new Int32Array(sizes[1]).fill(-1));
    return { width: SUMMED, cells: sorted.subarray(0, end) };
  };
}

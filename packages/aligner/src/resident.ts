import { take } from "./kernel.js";
import type { Parameters } from "./model.js";
import { type Both, both } from "./words.js";

/** Where a model's arrays lie in the kernel's memory. */
export interface Resident {
  /** For each view, what `applyBoosts` takes as `lists`. */
  readonly lists: readonly Both<number>[];
  readonly jumps: Both<number>;
}

/** The three aligners of a bridge take turns at every pair, so there is room for more than that. */
const MODELS = 4;
const ADDRESSES = 5;

let room: Int32Array = take(Int32Array, 1 << 20);
let used = 0;
let residents = new WeakMap<Parameters, Resident>();

function put(array: Int32Array | Float32Array): number {
  room.set(new Int32Array(array.buffer, array.byteOffset, array.length), used);
  used += array.length;
  return room.byteOffset + 4 * (used - array.length);
}

function moveIn({ tables, sides }: Parameters): Resident {
  const arrays = tables.map((table) =>
    both((side) => {
      const { starts, partners, boosts, attested } = table[side];
      return [starts, partners, boosts, attested, new Int32Array(table[1 - side].starts.length)];
    }),
  );
  const all = [...arrays.flat(2), ...sides.map(({ jumps }) => jumps)];
  const needed = all.reduce((sum, { length }) => sum + length, 2 * ADDRESSES * tables.length);
  if (used + needed > room.length) {
    // Memory is never given back, so it at least doubles.
    if (MODELS * needed > room.length) room = take(Int32Array, Math.max(MODELS * needed, 2 * room.length));
    used = 0;
    residents = new WeakMap();
  }
  return {
    lists: arrays.map((view) => both((side) => put(Int32Array.from(view[side].map(put))))),
    jumps: both((side) => put(sides[side].jumps)),
  };
}

/** Copies a model into the kernel's memory unless it is there. The addresses hold until the next call. */
export function residentOf(parameters: Parameters): Resident {
  let resident = residents.get(parameters);
  if (resident === undefined) {
    resident = moveIn(parameters);
    residents.set(parameters, resident);
  }
  return resident;
}

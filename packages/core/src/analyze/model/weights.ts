import { z } from "zod";

/** A linear classifier as it is stored: row r of `rows` holds each class's weight for the feature `keys[r]`. */
export const weightsSchema = z
  .object({ classes: z.int().min(1).max(256), keys: z.instanceof(Int32Array), rows: z.instanceof(Int8Array) })
  .refine(({ classes, keys, rows }) => rows.length === keys.length * classes);

export type StoredWeights = z.output<typeof weightsSchema>;

/** Finds the weights of hashed features by open addressing. A feature's key is never 0, which marks a free slot. */
export class Weights<Rows extends Int8Array | Float32Array = Int8Array | Float32Array> {
  /** Pairs of a key and the offset of its row, at most half of them used. */
  private slots = new Int32Array(0);
  private shift = 0;

  constructor(
    readonly classes: number,
    keys: Int32Array,
    public rows: Rows,
  ) {
    this.index(keys, keys.length);
  }

  /** Adds the rows of the first `count` features to `scores`, from position `at`. */
  addScores(features: Int32Array, count: number, scores: Float32Array, at: number): void {
    const { classes, rows } = this;
    for (let k = 0; k < count; k++) {
      const row = this.find(features[k]);
      if (row >= 0) for (let c = 0; c < classes; c++) scores[at + c] += rows[row + c];
    }
  }

  /** The offset of a feature's row, or -1. */
  find(key: number): number {
    const { slots } = this;
    for (let slot = this.home(key); ; slot = (slot + 2) & (slots.length - 1)) {
      if (slots[slot] === key) return slots[slot + 1];
      if (slots[slot] === 0) return -1;
    }
  }

  /** Makes room for as many features as `keys` can hold, and enters the first `count`. */
  protected index(keys: Int32Array, count: number): void {
    const bits = 33 - Math.clz32(keys.length | 1);
    this.slots = new Int32Array(2 << bits);
    this.shift = 32 - bits;
    for (let row = 0; row < count; row++) this.enter(keys[row], row * this.classes);
  }

  protected enter(key: number, offset: number): void {
    const { slots } = this;
    let slot = this.home(key);
    while (slots[slot] !== 0) slot = (slot + 2) & (slots.length - 1);
    slots[slot] = key;
    slots[slot + 1] = offset;
  }

  private home(key: number): number {
    return (Math.imul(key, 0x9e3779b1) >>> this.shift) << 1;
  }
}

export function loadWeights({ classes, keys, rows }: StoredWeights): Weights {
  return new Weights(classes, keys, rows);
}

/** The class with the highest score among those whose bit is set in `allowed`; the first on a tie. */
export function bestClass(scores: ArrayLike<number>, allowed = -1): number {
  let best = -1;
  for (let c = 0; c < scores.length; c++) {
    if ((allowed >> c) & 1 && (best < 0 || scores[c] > scores[best])) best = c;
  }
  return best;
}

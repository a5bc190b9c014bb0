import { mix } from "@codeswitch/base";

/** A copy of `values` with twice the room. */
export function doubled(values: Int32Array): Int32Array {
  const larger = new Int32Array(2 * values.length);
  larger.set(values);
  return larger;
}

/** Numbers pairs of integers from 1, in the order they are added. With 0 as the root, it is a trie of n-grams. */
export class PairIds {
  /** The highest number given out. */
  size = 0;
  /** The two halves of each pair, side by side, so that a look-up waits for memory once. */
  private halves: Int32Array = new Int32Array(1024);
  private slots = new Int32Array(1024);

  private slotOf(a: number, b: number): number {
    const { slots, halves } = this;
    const mask = slots.length - 1;
    for (let slot = mix(Math.imul(a, 0x9e3779b1) + b) & mask; ; slot = (slot + 1) & mask) {
      const id = slots[slot];
      if (id === 0 || (halves[2 * id] === a && halves[2 * id + 1] === b)) return slot;
    }
  }

  /** 0 for a pair that was never added. */
  find(a: number, b: number): number {
    return this.slots[this.slotOf(a, b)];
  }

  add(a: number, b: number): number {
    const slot = this.slotOf(a, b);
    if (this.slots[slot] !== 0) return this.slots[slot];
    const id = ++this.size;
    this.slots[slot] = id;
    this.halves[2 * id] = a;
    this.halves[2 * id + 1] = b;
    if (2 * (id + 1) === this.halves.length) this.grow();
    return id;
  }

  firstOf(id: number): number {
    return this.halves[2 * id];
  }

  clear(): void {
    this.slots.fill(0);
    this.size = 0;
  }

  private grow(): void {
    this.halves = doubled(this.halves);
    this.slots = new Int32Array(2 * this.slots.length);
    for (let id = 1; id <= this.size; id++) this.slots[this.slotOf(this.halves[2 * id], this.halves[2 * id + 1])] = id;
  }
}

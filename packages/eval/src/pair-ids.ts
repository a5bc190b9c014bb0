import { mix } from "@codeswitch/base";

/** A copy of `values` with twice the room. */
export function doubled(values: Int32Array): Int32Array {
  const larger = new Int32Array(2 * values.length);
  larger.set(values);
  return larger;
}

/** Numbers pairs of integers from 1, in the order they are added. With 0 as the root, it is a trie of n-grams. */
export class PairIds {
  /** The two halves of each pair, by its number. */
  first: Int32Array = new Int32Array(512);
  second: Int32Array = new Int32Array(512);
  /** The highest number given out. */
  size = 0;
  private slots = new Int32Array(1024);

  private slotOf(a: number, b: number): number {
    const { slots, first, second } = this;
    const mask = slots.length - 1;
    for (let slot = mix(Math.imul(a, 0x9e3779b1) + b) & mask; ; slot = (slot + 1) & mask) {
      const id = slots[slot];
      if (id === 0 || (first[id] === a && second[id] === b)) return slot;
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
    this.first[id] = a;
    this.second[id] = b;
    if (id + 1 === this.first.length) this.grow();
    return id;
  }

  clear(): void {
    this.slots.fill(0);
    this.size = 0;
  }

  private grow(): void {
    this.first = doubled(this.first);
    this.second = doubled(this.second);
    this.slots = new Int32Array(2 * this.slots.length);
    for (let id = 1; id <= this.size; id++) this.slots[this.slotOf(this.first[id], this.second[id])] = id;
  }
}

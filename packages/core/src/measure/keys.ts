import { hashText } from "@codeswitch/base";

/** Joins two 32-bit hashes into a positive whole number of 53 bits, which a double holds exactly. */
export const joinHashes = (high: number, low: number): number => (high >>> 11) * 2 ** 32 + (low >>> 0) || 1;

/** Among a million different texts, the chance that any two share a key is 1 in 18,000. */
export const keyOf = (text: string): number => joinHashes(hashText(text, 1), hashText(text, 2));

/** A set of keys in one flat array, a quarter the size of a `Set` and with no limit of 2^24 entries. */
export class KeySet {
  private slots = new Float64Array(1024);
  size = 0;

  private slotOf(key: number): number {
    const { slots } = this;
    let slot = key & (slots.length - 1);
    while (slots[slot] !== 0 && slots[slot] !== key) slot = (slot + 1) & (slots.length - 1);
    return slot;
  }

  has(key: number): boolean {
    return this.slots[this.slotOf(key)] !== 0;
  }

  add(key: number): void {
    const slot = this.slotOf(key);
    if (this.slots[slot] !== 0) return;
    this.slots[slot] = key;
    if (++this.size > 0.7 * this.slots.length) this.refill(2 * this.slots.length, Number.POSITIVE_INFINITY);
  }

  keepBelow(limit: number): void {
    this.refill(this.slots.length, limit);
  }

  private refill(length: number, limit: number): void {
    const old = this.slots;
    this.slots = new Float64Array(length);
    this.size = 0;
    for (const key of old) if (key !== 0 && key < limit) this.add(key);
  }
}

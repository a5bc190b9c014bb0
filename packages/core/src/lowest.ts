/** Keeps the `size` items with the lowest keys, the earlier of equals, in memory for twice as many. */
export class Lowest<Item> {
  private kept: { key: number; item: Item }[] = [];
  private limit = Number.POSITIVE_INFINITY;

  constructor(private readonly size: number) {}

  /** `make` is called only if the item may be kept. */
  offer(key: number, make: () => Item): void {
    if (key < this.limit && this.kept.push({ key, item: make() }) > 2 * this.size) this.trim();
  }

  /** In the order of their keys. */
  items(): Item[] {
    this.trim();
    return this.kept.map(({ item }) => item);
  }

  private trim(): void {
    this.kept = this.kept.sort((a, b) => a.key - b.key).slice(0, this.size);
    if (this.kept.length === this.size) this.limit = this.kept[this.size - 1].key;
  }
}

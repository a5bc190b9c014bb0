import { doubled, PairIds } from "../pair-ids.js";

/** Something to predict, with what is known before it. Backing off forgets the last symbol of the context. */
export interface Event {
  outcome: number;
  readonly context: Int32Array;
  /** How many symbols of `context` count. Fewer are known at the start of a sentence. */
  depth: number;
}

/** Calls `visit` with each event of a text. The one `Event` object is filled anew each time. */
export type Events = (visit: (event: Event) => void) => void;

/** The discounts of counts 0, 1, 2 and more, for text too small or too repetitive to estimate them from. */
const FALLBACK = [0, 0.5, 1, 1.5];

/** D(k) = k - (k + 1) Y n(k + 1) / n(k) with Y = n(1) / (n(1) + 2 n(2)), where n(k) n-grams have the count k. */
function discountsFrom(n: Float64Array): readonly number[] {
  const y = n[1] / (n[1] + 2 * n[2]);
  const discounts = [1, 2, 3].map((k) => k - ((k + 1) * y * n[k + 1]) / n[k]);
  return discounts.every((discount, k) => discount > 0 && discount <= k + 1) ? [0, ...discounts] : FALLBACK;
}

/**
 * Interpolated modified Kneser-Ney (Chen and Goodman 1998):
 * p(w | h) = (c(h, w) - D(c)) / c(h) + freed(h) / c(h) * p(w | shorter h).
 */
export class KneserNey {
  private readonly contexts = new PairIds();
  private readonly entries = new PairIds();
  private counts: Int32Array = new Int32Array(512);
  /** For each context, the sum of its counts and of their discounts. */
  private readonly totals: Float64Array;
  private readonly freed: Float64Array;
  private readonly discounts: (readonly number[])[];

  /** The first `kept` symbols of a context are never forgotten. */
  constructor(
    events: Events,
    private readonly kept = 0,
  ) {
    events((event) => this.count(event));
    const { contexts, entries, counts } = this;
    const depths = new Uint8Array(contexts.size + 1);
    for (let id = 1; id <= contexts.size; id++) depths[id] = depths[contexts.firstOf(id)] + 1;
    const deepest = depths.reduce((a, b) => Math.max(a, b));
    const countsOfCounts = Array.from({ length: deepest + 1 }, () => new Float64Array(6));
    for (let id = 1; id <= entries.size; id++) countsOfCounts[depths[entries.firstOf(id)]][Math.min(counts[id], 5)]++;
    this.discounts = countsOfCounts.map(discountsFrom);
    this.totals = new Float64Array(depths.length);
    this.freed = new Float64Array(depths.length);
    for (let id = 1; id <= entries.size; id++) {
      const context = entries.firstOf(id);
      this.totals[context] += counts[id];
      this.freed[context] += this.discounts[depths[context]][Math.min(counts[id], 3)];
    }
  }

  /** The longest context counts every occurrence. A shorter one counts the different contexts that extend it. */
  private count({ outcome, context, depth }: Event): void {
    let node = 0;
    for (let k = 0; k < depth; k++) node = this.contexts.add(node, context[k]);
    for (let k = depth; k >= this.kept; k--) {
      const entry = this.entries.add(node, outcome);
      if (entry === this.counts.length) this.counts = doubled(this.counts);
      if (this.counts[entry]++ > 0) return;
      node = this.contexts.firstOf(node);
    }
  }

  /** `outcomes` is how many there are to choose from: below the shortest context, all are equally likely. */
  probability({ outcome, context, depth }: Event, outcomes: number): number {
    let probability = 1 / outcomes;
    for (let k = 0, node = 0; ; k++) {
      if (this.totals[node] > 0) {
        const count = this.counts[this.entries.find(node, outcome)];
        const discounted = count - this.discounts[k][Math.min(count, 3)];
        probability = (discounted + this.freed[node] * probability) / this.totals[node];
      }
      node = k < depth ? this.contexts.find(node, context[k]) : 0;
      if (node === 0) return probability;
    }
  }
}

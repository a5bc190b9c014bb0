import { hashText, mix } from "@codeswitch/base";
import { joinHashes, KeySet } from "./keys.js";

export interface NgramCount {
  readonly n: number;
  readonly total: number;
  readonly distinct: number;
  /** If not, `distinct` is an estimate with a standard error under 0.15%. */
  readonly exact: boolean;
}

const ORDERS = [1, 2, 3, 4];
const ALL_KEYS = 2 ** 53;

/**
 * Counts the different runs of 1 to 4 lower-cased tokens within sentences. Past `capacity` of them it keeps only those
 * whose key lies in the lowest half, quarter and so on, and scales the count up (Flajolet 1990, adaptive sampling).
 */
export class Ngrams {
  private readonly orders = ORDERS.map((n) => ({ n, total: 0, keys: new KeySet(), limit: ALL_KEYS }));

  constructor(private readonly capacity = 1_000_000) {}

  add(tokens: readonly string[]): void {
    const lower = tokens.map((token) => token.toLowerCase());
    const highs = lower.map((token) => hashText(token, 1) | 0);
    const lows = lower.map((token) => hashText(token, 2) | 0);
    for (let start = 0; start < tokens.length; start++) {
      let high = 0;
      let low = 0;
      for (let k = start; k < tokens.length && k - start < ORDERS.length; k++) {
        high = mix(high + highs[k]);
        low = mix(low + lows[k]);
        const order = this.orders[k - start];
        const key = joinHashes(high, low);
        order.total++;
        if (key >= order.limit) continue;
        order.keys.add(key);
        if (order.keys.size <= this.capacity) continue;
        order.limit /= 2;
        order.keys.keepBelow(order.limit);
      }
    }
  }

  counts(): NgramCount[] {
    return this.orders.map(({ n, total, keys, limit }) => ({
      n,
      total,
      distinct: Math.min(total, keys.size * (ALL_KEYS / limit)),
      exact: limit === ALL_KEYS,
    }));
  }
}

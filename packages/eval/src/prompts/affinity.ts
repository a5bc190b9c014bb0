import { setImmediate } from "node:timers/promises";
import { seededRandom } from "@codeswitch/base";

export interface AffinitySettings {
  /** How readily a point becomes an exemplar. The higher, the more clusters. */
  readonly preference: number;
  /** The share of a message's old value that is kept at each step. */
  readonly damping: number;
  readonly maxSteps: number;
  /** The exemplars are final once they have stayed the same for this many steps. */
  readonly stableSteps: number;
}

/** `values[i * size + k]` says how well point k would stand for point i. */
export interface Similarities {
  readonly values: Float64Array;
  readonly size: number;
}

/** r(i, k) = s(i, k) - max over k' ≠ k of (a(i, k') + s(i, k')). Sums what each k is offered in `support`. */
function updateResponsibilities(
  { values: s, size }: Similarities,
  r: Float64Array,
  a: Float64Array,
  support: Float64Array,
  damping: number,
): void {
  support.fill(0);
  for (let i = 0, row = 0; i < size; i++, row += size) {
    let first = -Infinity;
    let second = -Infinity;
    let best = 0;
    for (let k = 0; k < size; k++) {
      const value = a[row + k] + s[row + k];
      if (value <= second) continue;
      second = Math.min(first, value);
      if (value > first) best = k;
      first = Math.max(first, value);
    }
    for (let k = 0; k < size; k++) {
      const value = damping * r[row + k] + (1 - damping) * (s[row + k] - (k === best ? second : first));
      r[row + k] = value;
      if (value > 0 || k === i) support[k] += value;
    }
  }
}

/** a(i, k) = min(0, r(k, k) + the positive r(i', k) of all other points), and a(k, k) is that sum alone. */
function updateAvailabilities(
  size: number,
  r: Float64Array,
  a: Float64Array,
  support: Float64Array,
  damping: number,
): void {
  for (let i = 0, row = 0; i < size; i++, row += size) {
    const own = damping * a[row + i] + (1 - damping) * (support[i] - r[row + i]);
    for (let k = 0; k < size; k++) {
      const others = r[row + k] > 0 ? support[k] - r[row + k] : support[k];
      a[row + k] = damping * a[row + k] + (others < 0 ? (1 - damping) * others : 0);
    }
    a[row + i] = own;
  }
}

function bestOf(items: readonly number[], worth: (item: number) => number): number {
  const values = items.map(worth);
  return items[values.indexOf(Math.max(...values))];
}

/** The points of each exemplar, in order. An exemplar is in its own cluster. */
function clustersAround(exemplars: readonly number[], { values, size }: Similarities): number[][] {
  const clusters = new Map(exemplars.map((exemplar): [number, number[]] => [exemplar, []]));
  for (let i = 0; i < size; i++)
    clusters.get(clusters.has(i) ? i : bestOf(exemplars, (k) => values[i * size + k]))?.push(i);
  return [...clusters.values()];
}

/**
 * Affinity propagation (Frey and Dueck 2007), with scikit-learn's stopping rule and its last step, which moves each
 * exemplar to the middle of its cluster. Returns the clusters in the order of their exemplars, or none if it finds none.
 */
export async function affinityPropagation(
  given: Similarities,
  settings: AffinitySettings,
  signal?: AbortSignal,
): Promise<number[][]> {
  const { size } = given;
  if (size === 1) return [[0]];
  const values = given.values.slice();
  for (let i = 0; i < size; i++) values[i * size + i] = settings.preference;
  // Without a trace of noise, points that are placed alike would never settle which of them is the exemplar.
  const random = seededRandom(0);
  for (let k = 0; k < values.length; k++) values[k] *= 1 + 8 * Number.EPSILON * (random() - 0.5);
  const similarities = { values, size };
  const [r, a, support] = [values.length, values.length, size].map((length) => new Float64Array(length));
  const points = Array.from({ length: size }, (_, i) => i);
  let exemplars: number[] = [];
  for (let step = 0, stable = 0; step < settings.maxSteps; step++) {
    if (signal) await setImmediate();
    signal?.throwIfAborted();
    updateResponsibilities(similarities, r, a, support, settings.damping);
    updateAvailabilities(size, r, a, support, settings.damping);
    const next = points.filter((i) => r[i * size + i] + a[i * size + i] > 0);
    stable = next.join() === exemplars.join() ? stable + 1 : 1;
    exemplars = next;
    if (step >= settings.stableSteps && stable >= settings.stableSteps && exemplars.length > 0) break;
  }
  if (exemplars.length === 0) return [];
  const middles = clustersAround(exemplars, similarities).map((members) =>
    bestOf(members, (k) => members.reduce((sum, i) => sum + values[i * size + k], 0)),
  );
  return clustersAround(
    middles.sort((x, y) => x - y),
    similarities,
  );
}

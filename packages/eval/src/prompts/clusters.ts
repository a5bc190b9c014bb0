import { ServerError } from "../translate/options.js";
import type { Server } from "../translate/server.js";
import { affinityPropagation, type Similarities } from "./affinity.js";

const NGRAM_LENGTHS = [2, 3, 4];
const MAX_CHARACTERS = 1000;
const EMBEDDING_BATCH = 32;
const MAX_SEARCHES = 4;

/** From the dot products of the pairs i ≥ k: minus the squared distance of the vectors at unit length, 2 cos - 2. */
function fromDotProducts(values: Float64Array, size: number): Similarities {
  const lengths = Array.from({ length: size }, (_, i) => Math.sqrt(values[i * size + i]) || 1);
  for (let i = 0; i < size; i++) {
    for (let k = 0; k < i; k++)
      values[k * size + i] = values[i * size + k] = (2 * values[i * size + k]) / (lengths[i] * lengths[k]) - 2;
    values[i * size + i] = 0;
  }
  return { values, size };
}

/** Compares sentences by their character n-grams, each weighted by log(sentences / sentences that have it). */
export function ngramSimilarities(sentences: readonly string[]): Similarities {
  const size = sentences.length;
  const holders = new Map<string, number[]>();
  for (const [i, sentence] of sentences.entries()) {
    const text = ` ${sentence.slice(0, MAX_CHARACTERS).toLowerCase()} `;
    for (const n of NGRAM_LENGTHS) {
      for (let start = 0; start + n <= text.length; start++) {
        const ngram = text.slice(start, start + n);
        const own = holders.get(ngram);
        if (own === undefined) holders.set(ngram, [i]);
        else if (own.at(-1) !== i) own.push(i);
      }
    }
  }
  const products = new Float64Array(size * size);
  for (const own of holders.values()) {
    const weight = Math.log((size + 1) / own.length) ** 2;
    for (let a = 0; a < own.length; a++) for (let b = 0; b <= a; b++) products[own[a] * size + own[b]] += weight;
  }
  return fromDotProducts(products, size);
}

export async function embeddingSimilarities(
  sentences: readonly string[],
  server: Server,
  model: string,
  signal?: AbortSignal,
): Promise<Similarities> {
  const size = sentences.length;
  const vectors: number[][] = [];
  while (vectors.length < size) {
    vectors.push(
      ...(await server.embed(model, sentences.slice(vectors.length, vectors.length + EMBEDDING_BATCH), signal)),
    );
  }
  const { length } = vectors[0];
  if (vectors.some((vector) => vector.length !== length))
    throw new ServerError("The server's embeddings differ in length.");
  const products = new Float64Array(size * size);
  for (const [i, a] of vectors.entries()) {
    for (let k = 0; k <= i; k++) {
      const b = vectors[k];
      let sum = 0;
      for (let d = 0; d < length; d++) sum += a[d] * b[d];
      products[i * size + k] = sum;
    }
  }
  return fromDotProducts(products, size);
}

/** Returns what tells how much the nth exemplar adds to the total similarity, if each in turn is the best next one. */
function greedyGains({ values, size }: Similarities): (nth: number) => number {
  // No two unit vectors are further apart than this.
  const served = new Float64Array(size).fill(-4);
  const gains: number[] = [];
  return (nth) => {
    while (gains.length < nth) {
      let [best, most] = [0, 0];
      for (let k = 0; k < size; k++) {
        let gain = 0;
        for (let i = 0; i < size; i++) if (values[k * size + i] > served[i]) gain += values[k * size + i] - served[i];
        if (gain > most) [best, most] = [k, gain];
      }
      for (let i = 0; i < size; i++) served[i] = Math.max(served[i], values[best * size + i]);
      gains.push(most);
    }
    return gains[nth - 1];
  };
}

/**
 * About `wanted` clusters, the largest first. Affinity propagation takes a price for each exemplar, not their number,
 * and the right price lies between the gains of the last exemplar that is wanted and of the next.
 */
export async function clusterInto(
  wanted: number,
  similarities: Similarities,
  signal?: AbortSignal,
): Promise<number[][]> {
  const gainOf = greedyGains(similarities);
  const miss = ({ length }: number[][]) => (length < wanted ? 2 * (wanted - length) : length - wanted);
  let best = [Array.from({ length: similarities.size }, (_, i) => i)];
  const tried = new Set<number>();
  for (let nth = wanted; tried.size < MAX_SEARCHES && !tried.has(nth) && miss(best) > wanted / 5; ) {
    tried.add(nth);
    const settings = {
      preference: -Math.sqrt(gainOf(nth) * gainOf(nth + 1)),
      damping: 0.8,
      maxSteps: 200,
      stableSteps: 15,
    };
    const clusters = await affinityPropagation(similarities, settings, signal);
    if (clusters.length > 0 && miss(clusters) < miss(best)) best = clusters;
    const scaled = Math.round(nth * Math.min(3, wanted / clusters.length));
    nth = Math.max(2, Math.min(similarities.size, scaled));
  }
  return best.sort((a, b) => b.length - a.length);
}

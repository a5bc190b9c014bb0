import type { Classifier, Features } from "./features.js";
import type { Weights } from "./weights.js";

/** The words that a label may depend on: two before, the word itself, two after. */
export const WINDOW = ["p2", "p1", "w", "n1", "n2"];

export function lookAround({ positions }: Features, position: number, count: number): void {
  for (let k = 0; k < WINDOW.length; k++) {
    const other = position + k - 2;
    positions[k] = other < 0 || other > count ? count : other;
  }
}

/** The feature whose row scores each label after `previous`, which is the number of labels at a sentence's start. */
export function transitionKey(previous: number): number {
  return previous + 1;
}

/** The score of label b after label a is at `a * labels + b`. */
export function transitionsOf(weights: Weights): Float32Array {
  const { classes } = weights;
  const transitions = new Float32Array((classes + 1) * classes);
  const key = new Int32Array(1);
  for (let previous = 0; previous <= classes; previous++) {
    key[0] = transitionKey(previous);
    weights.addScores(key, 1, transitions, previous * classes);
  }
  return transitions;
}

/** Adds the score of every label for every word to `scores`. */
export function scoreWords({ features, weights }: Classifier, cells: Int32Array, count: number, scores: Float32Array) {
  for (let k = 0; k < count; k++) {
    lookAround(features, k, count);
    weights.addScores(features.extract(cells), features.keys.length, scores, k * weights.classes);
  }
}

/**
 * Viterbi's search for the best sequence of labels: best(k, b) = score(k, b) + maxₐ best(k − 1, a) + transition(a, b).
 * `scores` is overwritten with best(k, b), from which the way back is found again.
 */
export function bestLabels(scores: Float32Array, count: number, transitions: Float32Array, labels: number): number[] {
  const path = new Array<number>(count).fill(0);
  if (count === 0) return path;
  for (let b = 0; b < labels; b++) scores[b] += transitions[labels * labels + b];
  for (let at = labels; at < count * labels; at += labels) {
    for (let b = 0; b < labels; b++) {
      let best = Number.NEGATIVE_INFINITY;
      for (let a = 0; a < labels; a++) {
        const score = scores[at - labels + a] + transitions[a * labels + b];
        if (score > best) best = score;
      }
      scores[at + b] += best;
    }
  }
  for (let k = count - 1; k >= 0; k--) {
    let best = Number.NEGATIVE_INFINITY;
    for (let a = 0; a < labels; a++) {
      const score = scores[k * labels + a] + (k + 1 < count ? transitions[a * labels + path[k + 1]] : 0);
      if (score > best) {
        best = score;
        path[k] = a;
      }
    }
  }
  return path;
}

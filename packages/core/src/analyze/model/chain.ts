import { type Classifier, STRIDE } from "./classifier.js";

/** The words that a label may depend on: two before, the word itself, two after. */
export const WINDOW = ["p2", "p1", "w", "n1", "n2"];

export function lookAround({ positions }: Classifier, position: number, count: number): void {
  for (let k = 0; k < WINDOW.length; k++) {
    const other = position + k - 2;
    positions[k] = other < 0 || other > count ? count : other;
  }
}

/** The feature whose row scores each label after `previous`, which is the number of labels at a sentence's start. */
export function transitionKey(previous: number): number {
  return previous + 1;
}

/** Labels the sentence in the classifier's cells. `evidence` is added to the score of each word and label. */
export function labelWords(chain: Classifier, count: number, evidence?: ArrayLike<number>): number[] {
  const { scores, classes } = chain;
  for (let k = 0; k < count; k++) {
    lookAround(chain, k, count);
    chain.score(chain.extract(k), k);
    for (let c = 0; evidence && c < classes; c++) scores[k * STRIDE + c] += evidence[k * classes + c];
  }
  const path = chain.bestLabels(count);
  const labels: number[] = [];
  for (let k = 0; k < count; k++) labels.push(path[k]);
  return labels;
}

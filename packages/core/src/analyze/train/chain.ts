import { shuffle } from "@codeswitch/base";
import { lookAround, transitionKey, WINDOW } from "../model/chain.js";
import { MAX_WORDS, STRIDE, type StoredClassifier } from "../model/classifier.js";
import { Learner } from "./learner.js";
import type { Recipe } from "./recipes.js";

export interface ChainExample {
  readonly cells: Int32Array;
  /** For each word, one bit for every label that may be right. Projected labels are often only partly known. */
  readonly allowed: readonly number[];
}

const FORBIDDEN = -100_000;

/** Trains a sequence labeller: a structured perceptron that must beat each wrong label by a margin. */
export function* trainChain(
  examples: readonly ChainExample[],
  labels: number,
  recipe: Recipe,
  seed: number,
): Generator<void, StoredClassifier> {
  const words = examples.reduce((sum, { allowed }) => sum + allowed.length, 0);
  const learner = new Learner(WINDOW, labels, recipe, words, seed);
  const { classifier } = learner;
  const sizes = new Int32Array(MAX_WORDS);

  /** The best path through the scored words, once each label that is not allowed has gained `bonus`. */
  function search(allowed: readonly number[], bonus: number): Int32Array {
    const { scores } = classifier;
    for (let k = 0; k < allowed.length; k++) {
      const wrong = ~allowed[k];
      for (let label = 0; label < labels; label++) scores[k * STRIDE + label] += ((wrong >> label) & 1) * bonus;
    }
    return classifier.bestLabels(allowed.length).slice(0, allowed.length);
  }

  function bestAllowed(allowed: readonly number[]): ArrayLike<number> {
    if (!allowed.some((mask) => mask & (mask - 1))) return allowed.map((mask) => 31 - Math.clz32(mask));
    for (let k = 0; k < allowed.length; k++) classifier.score(sizes[k], k);
    return search(allowed, FORBIDDEN);
  }

  function learn({ cells, allowed }: ChainExample): void {
    const count = allowed.length;
    classifier.cells.set(cells);
    for (let k = 0; k < count; k++) {
      lookAround(classifier, k, count);
      sizes[k] = learner.scoreThinned(k);
    }
    learner.step++;
    const guess = search(allowed, recipe.margin);
    if (allowed.every((mask, k) => (mask >> guess[k]) & 1)) return;
    const truth = bestAllowed(allowed);
    for (let k = 0; k < count; k++) {
      if (guess[k] !== truth[k]) learner.update(k, sizes[k], truth[k], guess[k]);
      else if (k === 0 || guess[k - 1] === truth[k - 1]) continue;
      learner.move(transitionKey(k > 0 ? truth[k - 1] : labels), truth[k], -1);
      learner.move(transitionKey(k > 0 ? guess[k - 1] : labels), -1, guess[k]);
    }
  }

  for (let epoch = 0; epoch < recipe.epochs; epoch++) {
    for (const example of shuffle([...examples], learner.random)) learn(example);
    yield;
  }
  return learner.finish();
}

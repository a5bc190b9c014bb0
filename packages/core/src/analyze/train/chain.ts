import { shuffle } from "@codeswitch/base";
import { bestLabels, lookAround, transitionKey, transitionsOf, WINDOW } from "../model/chain.js";
import { Features, type StoredClassifier } from "../model/features.js";
import { Learner } from "./learner.js";
import type { Recipe } from "./recipes.js";

export interface ChainExample {
  readonly cells: Int32Array;
  /** For each word, one bit for every label that may be right. Projected labels are often only partly known. */
  readonly allowed: readonly number[];
}

const FORBIDDEN = 1e5;

/** Trains a sequence labeller: a structured perceptron that must beat each wrong label by a margin. */
export function* trainChain(
  examples: readonly ChainExample[],
  labels: number,
  recipe: Recipe,
  seed: number,
): Generator<void, StoredClassifier> {
  const features = new Features(WINDOW, recipe.templates);
  const learner = new Learner(labels, recipe, seed);
  const longest = examples.reduce((most, { allowed }) => Math.max(most, allowed.length), 0);
  const kept = Array.from({ length: longest }, () => new Int32Array(features.keys.length));
  const sizes = new Int32Array(longest);
  const scores = new Float32Array(longest * labels);
  const constrained = new Float32Array(longest * labels);
  let transitions = transitionsOf(learner);

  function learn({ cells, allowed }: ChainExample): void {
    const count = allowed.length;
    scores.fill(0, 0, count * labels);
    for (let k = 0; k < count; k++) {
      lookAround(features, k, count);
      sizes[k] = learner.thin(features.extract(cells), kept[k]);
      learner.addScores(kept[k], sizes[k], scores, k * labels);
      for (let label = 0, at = k * labels; label < labels; label++, at++) {
        const wrong = ~(allowed[k] >> label) & 1;
        constrained[at] = scores[at] - wrong * FORBIDDEN;
        scores[at] += wrong * recipe.margin;
      }
    }
    learner.step++;
    const guess = bestLabels(scores, count, transitions, labels);
    if (guess.every((label, k) => (allowed[k] >> label) & 1)) return;
    const truth = allowed.some((mask) => mask & (mask - 1))
      ? bestLabels(constrained, count, transitions, labels)
      : allowed.map((mask) => 31 - Math.clz32(mask));
    for (let k = 0; k < count; k++) {
      if (guess[k] !== truth[k]) learner.update(kept[k], sizes[k], truth[k], guess[k]);
      else if (k === 0 || guess[k - 1] === truth[k - 1]) continue;
      learner.update([transitionKey(k > 0 ? truth[k - 1] : labels)], 1, truth[k], -1);
      learner.update([transitionKey(k > 0 ? guess[k - 1] : labels)], 1, -1, guess[k]);
    }
    transitions = transitionsOf(learner);
  }

  for (let epoch = 0; epoch < recipe.epochs; epoch++) {
    for (const example of shuffle([...examples], learner.random)) learn(example);
    yield;
  }
  return { templates: [...recipe.templates], weights: learner.finish() };
}

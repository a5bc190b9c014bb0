import { shuffle } from "@codeswitch/base";
import type { StoredClassifier } from "../model/classifier.js";
import { ARC_VIEW, LEFT, PARSER_VIEW, ParseState, RIGHT, SHIFT } from "../model/parser.js";
import { Learner } from "./learner.js";
import type { Recipe } from "./recipes.js";

export interface TreeExample {
  readonly cells: Int32Array;
  readonly heads: readonly number[];
  readonly relations: readonly string[];
}

/** How often, after the first epoch, the parser follows its own mistake and so learns to recover from one. */
const EXPLORATION = 0.9;
/** The last epochs train only the features that the model keeps. */
const NARROW_EPOCHS = 5;

/** The dynamic oracle (Goldberg and Nivre 2013): one bit for each move that loses the fewest true arcs still in reach. */
function bestMoves({ stack, next, count, moves }: ParseState, heads: readonly number[]): number {
  const top = stack[stack.length - 1];
  const below = stack.length > 1 ? stack[stack.length - 2] : -2;
  let orphans = 0;
  for (let k = next; k < count; k++) if (heads[k] === top) orphans++;
  const headAhead = heads[top] >= next || (heads[top] < 0 && stack.length === 1);
  const costs = [0, 0, 0];
  costs[LEFT] = orphans + (heads[top] !== next && (headAhead || heads[top] === below) ? 1 : 0);
  costs[RIGHT] = orphans + (headAhead ? 1 : 0);
  if (next < count) {
    for (const word of stack) if (heads[word] === next || (word !== top && heads[next] === word)) costs[SHIFT]++;
    if (heads[next] < 0) costs[SHIFT]++;
  }
  let least = count;
  let best = 0;
  for (let move = 0; move < costs.length; move++) {
    if (((moves >> move) & 1) === 0 || costs[move] > least) continue;
    best = (costs[move] < least ? 0 : best) | (1 << move);
    least = costs[move];
  }
  return best;
}

const wordsIn = (examples: readonly TreeExample[]) => examples.reduce((sum, { heads }) => sum + heads.length, 0);

export function* trainParser(
  examples: readonly TreeExample[],
  recipe: Recipe,
  seed: number,
): Generator<void, StoredClassifier> {
  const learner = new Learner(PARSER_VIEW, 3, recipe, wordsIn(examples), seed);
  const { classifier } = learner;
  const { scores } = classifier;

  function learn({ cells, heads }: TreeExample, exploration: number): void {
    classifier.cells.set(cells);
    const state = new ParseState(classifier.cells, heads.length);
    for (let moves = state.moves; moves !== 0; moves = state.moves) {
      if ((moves & (moves - 1)) === 0) {
        state.apply(31 - Math.clz32(moves));
        continue;
      }
      state.lookAtMove(classifier.positions);
      const size = learner.scoreThinned();
      const good = bestMoves(state, heads);
      const right = classifier.best(good);
      const wrong = classifier.best(moves & ~good);
      learner.step++;
      if (wrong >= 0 && scores[right] - scores[wrong] < recipe.margin) learner.update(0, size, right, wrong);
      state.apply(wrong >= 0 && scores[wrong] > scores[right] && learner.random() < exploration ? wrong : right);
    }
  }

  for (let epoch = 0; epoch < recipe.epochs; epoch++) {
    if (epoch === recipe.epochs - NARROW_EPOCHS) learner.narrow();
    for (const example of shuffle([...examples], learner.random)) learn(example, epoch > 0 ? EXPLORATION : 0);
    yield;
  }
  return learner.finish();
}

/** Trains the classifier that names each arc of a finished tree. */
export function* trainLabeler(
  examples: readonly TreeExample[],
  relations: readonly string[],
  recipe: Recipe,
  seed: number,
): Generator<void, StoredClassifier> {
  const learner = new Learner(ARC_VIEW, relations.length, recipe, wordsIn(examples), seed);
  const { classifier } = learner;

  function learn(example: TreeExample): void {
    const { heads } = example;
    classifier.cells.set(example.cells);
    const state = new ParseState(classifier.cells, heads.length);
    for (let k = heads.length - 1; k >= 0; k--) if (heads[k] > k) state.attach(k, heads[k]);
    for (let k = 0; k < heads.length; k++) if (heads[k] >= 0 && heads[k] < k) state.attach(k, heads[k]);
    for (let k = 0; k < heads.length; k++) {
      const right = relations.indexOf(example.relations[k]);
      if (heads[k] < 0 || right < 0) continue;
      state.lookAtArc(classifier.positions, k);
      const size = learner.scoreThinned();
      classifier.scores[right] -= recipe.margin;
      learner.step++;
      const guess = classifier.best();
      if (guess !== right) learner.update(0, size, right, guess);
    }
  }

  for (let epoch = 0; epoch < recipe.epochs; epoch++) {
    for (const example of shuffle([...examples], learner.random)) learn(example);
    yield;
  }
  return learner.finish();
}

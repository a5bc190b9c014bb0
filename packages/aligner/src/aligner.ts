import type { Run } from "@codeswitch/base";
import { attachWords } from "./attach.js";
import { logistic } from "./classify.js";
import { type Link, type LinkMatrix, linkAt } from "./links.js";
import type { Model } from "./model.js";
import { findPosteriors, type Posteriors } from "./posteriors.js";
import { rescoreLinks } from "./rescore.js";
import { SETTINGS, type Settings } from "./settings.js";
import { pickedCells, type Symmetrization, symmetrize } from "./symmetrize.js";
import { isAlignable, readText, type TokenPair } from "./text.js";
import { train } from "./train.js";
import { type Knowledge, Vocabulary } from "./vocabulary.js";
import { type Both, both, type WordPair } from "./words.js";

export type { Knowledge, TokenPair };

export interface Aligner {
  readonly model: Model;
  readonly vocabularies: Both<Vocabulary>;
}

/** The order of `pairs` and their repeats make no difference, and nor does the number of threads. */
export async function fitAligner(
  pairs: Iterable<TokenPair>,
  knowledge: Knowledge,
  run: Run,
  settings: Settings = SETTINGS.refined,
): Promise<Aligner> {
  const vocabularies = both((side) => new Vocabulary(side, knowledge));
  const text = await readText(pairs, vocabularies, run);
  const parameters = await train(text, settings, run);
  return { model: { keys: both((side) => vocabularies[side].keys()), usage: text.usage, parameters }, vocabularies };
}

export function restoreAligner(model: Model, knowledge: Knowledge): Aligner {
  return { model, vocabularies: both((side) => new Vocabulary(side, knowledge, model.keys[side])) };
}

export function wordsOf({ vocabularies }: Aligner, tokens: TokenPair): WordPair {
  for (const vocabulary of vocabularies) vocabulary.trim();
  return both((side) => vocabularies[side].words(tokens[side]));
}

function refine({ linkWeights, attachWeights }: Settings, pair: WordPair, posteriors: Posteriors): Float32Array {
  const values = linkWeights ? rescoreLinks(pair, posteriors, logistic(linkWeights)) : posteriors.mean;
  if (attachWeights) attachWords(pair, posteriors, values, logistic(attachWeights));
  return values;
}

/** Depends only on the aligner and this pair. A pair with an empty side, or an over-long one, has no links. */
export function linkTokens(aligner: Aligner, tokens: TokenPair): LinkMatrix {
  const [rows, columns] = [tokens[0].length, tokens[1].length];
  if (!isAlignable(tokens)) return { rows, columns, values: new Float32Array(rows * columns), support: 0 };
  const pair = wordsOf(aligner, tokens);
  const posteriors = findPosteriors(aligner.model, pair);
  const { lexical, support } = posteriors;
  return { rows, columns, values: refine(aligner.model.parameters.settings, pair, posteriors), lexical, support };
}

/** The links that one of the usual heuristics makes of the two directions. */
export function symmetrizeTokens(aligner: Aligner, tokens: TokenPair, way: Symmetrization): Link[] {
  if (!isAlignable(tokens)) return [];
  const pair = wordsOf(aligner, tokens);
  const posteriors = findPosteriors(aligner.model, pair);
  const cells = symmetrize(pickedCells(posteriors, 1), pickedCells(posteriors, 0), posteriors.columns, way);
  const matrix = { ...posteriors, values: refine(aligner.model.parameters.settings, pair, posteriors) };
  return cells.map((cell) => linkAt(matrix, cell));
}

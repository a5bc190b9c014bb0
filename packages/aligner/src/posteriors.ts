import { cognate, listed } from "./evidence.js";
import { inferLinks } from "./infer.js";
import { attested, MAX_WORDS, padded, sides, turned } from "./kernel.js";
import type { Model } from "./model.js";
import { packPairs } from "./pack.js";
import { findTraits, traits } from "./traits.js";
import { both, type WordPair } from "./words.js";

/** What the two directions make of one pair. A cell is `i * columns + j`. */
export interface Posteriors {
  readonly rows: number;
  readonly columns: number;
  /** The cells whose link is not out of the question. The arrays below are 0 elsewhere. */
  readonly candidates: readonly number[];
  /** For each cell, the mean of the two posteriors. */
  readonly mean: Float32Array;
  /** For each candidate, how far above the mean the posterior is when source words pick. */
  readonly gap: readonly number[];
  readonly lexical: Float32Array;
  readonly support: number;
}

const LEAST_MEAN = 0.01;

const supported = both(() => new Float32Array(MAX_WORDS));

/** Also leaves the pair's `traits`. */
export function findPosteriors(model: Model, pair: WordPair): Posteriors {
  const { parameters } = model;
  inferLinks(parameters, packPairs([pair], model.usage, parameters.settings), 0, {
    positions: parameters.settings.positions,
    countJumps: false,
    attest: true,
  });
  const [rows, columns] = [pair[0].length, pair[1].length];
  const stride = padded(columns);
  const picked = sides[0].posteriors;
  const block = new Float32Array(2 * rows * columns);
  const [mean, lexical] = [block.subarray(0, rows * columns), block.subarray(rows * columns)];
  const candidates: number[] = [];
  const gap: number[] = [];
  supported[0].fill(0, 0, rows);
  supported[1].fill(0, 0, columns);
  for (let i = 0; i < rows; i++) {
    for (let j = 0, from = i * stride; j < columns; j++, from++) {
      const probability = Math.min(1, (picked[from] + turned[from]) / 2);
      if (!(probability >= LEAST_MEAN)) continue;
      const cell = i * columns + j;
      candidates.push(cell);
      gap.push(picked[from] - probability);
      mean[cell] = probability;
      lexical[cell] = Math.max(attested[from], cognate[from], listed[from]);
      supported[0][i] += probability * lexical[cell];
      supported[1][j] += probability * lexical[cell];
    }
  }
  let [sum, words] = [0, 0];
  for (let side = 0; side < 2; side++) {
    findTraits(model, side, pair[side]);
    const { content } = traits[side];
    for (let k = 0; k < pair[side].length; k++) {
      sum += content[k] * Math.min(1, supported[side][k]);
      words += content[k];
    }
  }
  // A pair without content words is given the benefit of the doubt.
  return { rows, columns, candidates, mean, gap, lexical, support: (sum + 0.1) / (words + 0.3) };
}

import { type Aligner, fitAligner, wordsOf } from "@codeswitch/aligner/aligner";
import { attachWords } from "@codeswitch/aligner/attach";
import { logistic } from "@codeswitch/aligner/classify";
import { findPosteriors } from "@codeswitch/aligner/posteriors";
import { rescoreLinks } from "@codeswitch/aligner/rescore";
import type { Settings } from "@codeswitch/aligner/settings";
import { knowledgeFor, type Labelled, readLabelled } from "../bench/alignment-gold.js";

/** Labelled rows, the aligner that was fitted to their text, and what each of their links counts for. */
export interface Lesson {
  readonly aligner: Aligner;
  readonly rows: readonly Labelled[];
  readonly weight: number;
}

/** The link is there with probability `base + (1 - base) σ(weights · features)`. */
interface Example {
  readonly features: Float64Array;
  readonly base: number;
  readonly truth: number;
  readonly weight: number;
}

const ROWS = 450;
const UNRELATED = 24;
const TINY = 24;
const RUN = { threads: 1 };

/** The rows with each other's translations, so that every link is wrong. */
const mismatched = (rows: readonly Labelled[]): Labelled[] =>
  rows.map(({ pair }, k) => ({ pair: [pair[0], rows[(k + rows.length / 2) % rows.length].pair[1]], truth: new Map() }));

/** A language as users may bring it: known or unknown, a corpus or a few lines, with some lines that do not match. */
export async function lessonsOf(language: string, settings: Settings): Promise<Lesson[]> {
  const all = await readLabelled(language);
  const labelled = all.filter(({ truth }) => truth.size > 0).slice(0, ROWS);
  const unrelated = mismatched(all.slice(-UNRELATED));
  // Each language counts alike.
  const weight = 2000 / labelled.reduce((sum, { pair }) => sum + pair[0].length, 0);
  const lessons: Lesson[] = [];
  for (const isKnown of [false, true]) {
    const knowledge = await knowledgeFor(language, isKnown);
    const learn = async (text: readonly Labelled[], rows: readonly Labelled[]) => {
      const aligner = await fitAligner(
        text.map(({ pair }) => pair),
        knowledge,
        RUN,
        settings,
      );
      lessons.push({ aligner, rows, weight });
    };
    const strays = unrelated.slice(0, Math.ceil(labelled.length / 20));
    await learn([...all.slice(0, -UNRELATED), ...unrelated], [...labelled, ...strays]);
    const few = [...labelled.slice(0, Math.min(TINY, labelled.length / 10)), unrelated[0]];
    await learn(few, few);
    for (const row of few) await learn([row], [row]);
  }
  return lessons;
}

/** Solves `matrix × x = last column` for a positive definite matrix, by Gauss-Jordan elimination in place. */
function solve(matrix: Float64Array[]): number[] {
  for (const [pivot, top] of matrix.entries()) {
    for (const row of matrix.filter((other) => other !== top)) {
      const factor = row[pivot] / top[pivot];
      for (let k = pivot; k < row.length; k++) row[k] -= factor * top[k];
    }
  }
  return matrix.map((row, k) => row[matrix.length] / row[k]);
}

/** Maximum likelihood by Fisher scoring, with a unit normal prior on each weight. */
function fitWeights(examples: readonly Example[]): number[] {
  const size = examples[0].features.length;
  let weights = new Array<number>(size).fill(0);
  for (let round = 0; round < 8; round++) {
    const classify = logistic(weights);
    const system = weights.map((weight, row) =>
      Float64Array.from({ length: size + 1 }, (_, k) => (k === size ? -weight : Number(k === row))),
    );
    for (const { features, base, truth, weight } of examples) {
      const own = classify(features, 0);
      const probability = Math.min(0.9999, Math.max(0.0001, base + (1 - base) * own));
      const slope = (1 - base) * own * (1 - own);
      const scale = (weight * slope) / (probability * (1 - probability));
      for (let row = 0; row < size; row++) {
        const [sums, factor] = [system[row], scale * features[row]];
        for (let k = 0; k < size; k++) sums[k] += factor * slope * features[k];
        sums[size] += factor * (truth - probability);
      }
    }
    weights = solve(system).map((step, k) => weights[k] + step);
  }
  return weights.map((weight) => Number(weight.toFixed(2)));
}

/** The examples of the first classifier or, given its weights, of the second. */
function examplesOf(lessons: readonly Lesson[], linkWeights?: number[]): Example[] {
  const examples: Example[] = [];
  for (const { aligner, rows, weight } of lessons) {
    for (const row of rows) {
      const pair = wordsOf(aligner, row.pair);
      const posteriors = findPosteriors(aligner.model, pair);
      const values = linkWeights && rescoreLinks(pair, posteriors, logistic(linkWeights));
      const note = (features: Float64Array, cell: number): number => {
        examples.push({
          features: features.slice(),
          base: values?.[cell] ?? 0,
          truth: row.truth.get(cell) ?? 0,
          weight,
        });
        return 0;
      };
      if (values) attachWords(pair, posteriors, values, note);
      else rescoreLinks(pair, posteriors, note);
    }
  }
  return examples;
}

export function fitClassifiers(lessons: readonly Lesson[]): { linkWeights: number[]; attachWeights: number[] } {
  const linkWeights = fitWeights(examplesOf(lessons));
  return { linkWeights, attachWeights: fitWeights(examplesOf(lessons, linkWeights)) };
}

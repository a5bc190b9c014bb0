import { type Aligner, fitAligner, wordsOf } from "@codeswitch/aligner/aligner";
import { attachWords } from "@codeswitch/aligner/attach";
import { logistic } from "@codeswitch/aligner/classify";
import { findPosteriors } from "@codeswitch/aligner/posteriors";
import { rescoreLinks } from "@codeswitch/aligner/rescore";
import type { Settings } from "@codeswitch/aligner/settings";
import { knowledgeFor, type Labelled, readLabelled } from "../bench/alignment-gold.js";
import { type Example, fitLogistic } from "../logistic.js";

/** Labelled rows, the aligner that was fitted to their text, and what each of their links counts for. */
export interface Lesson {
  readonly aligner: Aligner;
  readonly rows: readonly Labelled[];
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

const weightsFor = (examples: readonly Example[]): number[] =>
  fitLogistic(examples, 1).map((weight) => Number(weight.toFixed(2)));

export function fitClassifiers(lessons: readonly Lesson[]): { linkWeights: number[]; attachWeights: number[] } {
  const linkWeights = weightsFor(examplesOf(lessons));
  return { linkWeights, attachWeights: weightsFor(examplesOf(lessons, linkWeights)) };
}

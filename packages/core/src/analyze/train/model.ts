import { setImmediate } from "node:timers/promises";
import type { Run } from "@codeswitch/base";
import { TAGS } from "../../sentence.js";
import { labelWords, WINDOW } from "../model/chain.js";
import { type Classifier, loadClassifier } from "../model/classifier.js";
import type { AnalysisModel } from "../model/format.js";
import { NAME_LABELS } from "../model/names.js";
import { describeWord, type Lexicon, layOut, makeWordTable, normalForm, TAG, WIDTH } from "../model/words.js";
import { USUAL_ORDER, type WordOrder } from "../project/tree.js";
import { trainChain } from "./chain.js";
import type { LabeledSentence, ParsedSentence } from "./examples.js";
import { type KnownLemma, type LemmaExample, trainLemmatizer } from "./lemmas.js";
import { trainLabeler, trainParser } from "./parser.js";
import { LABELER, NAME_FINDER, PARSER, type Recipe, TAGGER } from "./recipes.js";

export interface TrainingData {
  readonly language: string;
  readonly tagged: readonly LabeledSentence[];
  /** Without trees the model has no parser, and builds simple trees in `order`. */
  readonly trees: readonly ParsedSentence[];
  readonly order?: WordOrder;
  readonly lemmas: readonly LemmaExample[];
  /** Dictionary forms from elsewhere, which the lemmatiser will prefer to forms that it has never seen. */
  readonly knownLemmas?: readonly KnownLemma[];
  readonly names: readonly LabeledSentence[];
  /** A code for what other sources say of a word, by its normal form. */
  readonly hints?: ReadonlyMap<string, number>;
}

export interface TrainingOptions extends Pick<Run, "signal" | "onProgress"> {
  readonly seed: number;
}

const FOLDS = 4;
/** Runs of this many sentences stay in one fold, so that a document's own words are new to the other folds. */
const RUN = 30;

export function localeOf(language: string): string {
  return new Intl.Locale(language.slice(0, 3)).language;
}

/** The tags that make up at least a twentieth of each word's occurrences. */
function wordClasses(sentences: readonly LabeledSentence[], formOf: (word: string) => string) {
  const counts = new Map<string, number[]>();
  for (const { words, allowed } of sentences) {
    for (const [k, mask] of allowed.entries()) {
      if (mask & (mask - 1)) continue;
      const form = formOf(words[k]);
      if (!counts.has(form)) counts.set(form, new Array(TAGS.length).fill(0));
      (counts.get(form) as number[])[31 - Math.clz32(mask)]++;
    }
  }
  return makeWordTable(
    Array.from(counts, ([form, own]) => {
      const total = own.reduce((sum, count) => sum + count);
      return [form, own.reduce((mask, count, tag) => (20 * count >= total ? mask | (1 << tag) : mask), 0)];
    }),
  );
}

function remembering<Value>(compute: (word: string) => Value): (word: string) => Value {
  const known = new Map<string, Value>();
  return (word) => known.get(word) ?? (known.set(word, compute(word)).get(word) as Value);
}

/**
 * Each stage learns from input as faulty as it will get on new text: the word classes and the tags of a training
 * sentence come from the folds that do not hold it.
 */
export async function trainModel(data: TrainingData, options: TrainingOptions): Promise<AnalysisModel> {
  const { seed, signal, onProgress } = options;
  async function run<Result>(stage: string, { epochs }: Recipe, steps: Generator<void, Result>): Promise<Result> {
    for (let done = 0; ; done++) {
      onProgress?.({ stage, done, total: epochs });
      await setImmediate();
      signal?.throwIfAborted();
      const step = steps.next();
      if (step.done) return step.value;
    }
  }

  const locale = localeOf(data.language);
  const formOf = remembering((word) => normalForm(word, locale));
  const hints = makeWordTable(data.hints ?? []);
  const folds = new Map(data.tagged.map(({ words }, k) => [words.join(""), Math.floor(k / RUN) % FOLDS]));
  // A sentence that the tagger never sees belongs to a last fold, which leaves nothing out.
  const foldOf = (words: readonly string[]) => folds.get(words.join("")) ?? FOLDS;
  const lexicons = Array.from({ length: FOLDS + 1 }, (_, fold): Lexicon => {
    const others = data.tagged.filter(({ words }) => foldOf(words) !== fold);
    return { locale, hints, classes: wordClasses(others, formOf) };
  });
  const describers = lexicons.map((lexicon) => remembering((word) => describeWord(word, lexicon)));
  const cellsOf = (words: readonly string[]) =>
    layOut(words.map(describers[foldOf(words)]), new Int32Array((words.length + 1) * WIDTH));

  const tagged = data.tagged.map(({ words, allowed }) => ({ cells: cellsOf(words), allowed, fold: foldOf(words) }));
  const tagger = await run("training the tagger", TAGGER, trainChain(tagged, TAGS.length, TAGGER, seed));
  const taggers: Classifier[] = [];
  const quick = { ...TAGGER, epochs: 3 };
  for (let fold = 0; fold < FOLDS && data.trees.length + data.names.length > 0; fold++) {
    const others = tagged.filter((example) => example.fold !== fold);
    taggers.push(
      loadClassifier(
        WINDOW,
        await run(`tagging part ${fold + 1}`, quick, trainChain(others, TAGS.length, quick, seed)),
      ),
    );
  }
  taggers.push(loadClassifier(WINDOW, tagger));
  function withTags<Example extends { words: readonly string[] }>(example: Example) {
    const { words } = example;
    const cells = cellsOf(words);
    const own = taggers[foldOf(words)];
    own.cells.set(cells);
    const tags = labelWords(own, words.length);
    for (const [k, tag] of tags.entries()) cells[k * WIDTH + TAG] = tag;
    return { ...example, cells };
  }

  const { language, order = USUAL_ORDER } = data;
  const model: AnalysisModel = { language, lexicon: lexicons[FOLDS], tagger, syntax: { order } };
  if (data.lemmas.length > 0) model.lemmatizer = trainLemmatizer(data.lemmas, data.knownLemmas ?? [], locale, seed);
  if (data.names.length > 0) {
    const steps = trainChain(data.names.map(withTags), NAME_LABELS.length, NAME_FINDER, seed);
    model.names = await run("training the name finder", NAME_FINDER, steps);
  }
  if (data.trees.length > 0) {
    const trees = data.trees.map(withTags);
    const relations = [...new Set(["dep", ...trees.flatMap((tree) => tree.relations)])].filter(
      (name) => name !== "root",
    );
    const parser = await run("training the parser", PARSER, trainParser(trees, PARSER, seed));
    const labeler = await run("naming relations", LABELER, trainLabeler(trees, relations, LABELER, seed));
    model.syntax = { parser, labeler, relations };
  }
  return model;
}

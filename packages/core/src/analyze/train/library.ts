import {
  encodeStored,
  encodingOption,
  InputError,
  parseOptions,
  type ReadOptions,
  runOptions,
  writeOutputFile,
} from "@codeswitch/base";
import { z } from "zod";
import { loadLanguage } from "../../languages/load.js";
import { loadTokenizer } from "../../tokenize/tokenizer.js";
import { readConllu } from "../formats/conllu.js";
import { readIob } from "../formats/iob.js";
import { MAX_WORDS } from "../model/classifier.js";
import { ANALYSIS_MODEL } from "../model/format.js";
import { Model } from "../model/run.js";
import { type NameScores, scoreNames, scoreTrees, type TreeScores } from "./evaluate.js";
import { inBothTokenizations, lemmaExamples, nameLabels, namesInBothTokenizations, tagLabels } from "./examples.js";
import { trainModel } from "./model.js";

const paths = z.array(z.string().min(1));

const trainOptions = z.strictObject({
  lang: z.string(),
  /** Treebanks. Names marked in their last column are learned too. */
  conllu: paths.min(1),
  iob: paths.default([]),
  /** Files to score the model on. */
  testConllu: paths.default([]),
  testIob: paths.default([]),
  out: z.string().min(1),
  force: z.boolean().default(false),
  seed: z.int().default(1),
  encoding: encodingOption,
  signal: runOptions.signal,
  onProgress: runOptions.onProgress,
});

export type TrainAnalyzerOptions = z.input<typeof trainOptions>;

export interface TrainingReport {
  readonly sentences: number;
  readonly words: number;
  readonly bytes: number;
  readonly trees?: TreeScores;
  readonly names?: NameScores;
  readonly warnings: readonly string[];
}

/** Training keeps about 500 bytes for each word. */
const MAX_TRAINING_WORDS = 4_000_000;

async function readAll<Item extends { words: readonly string[] }>(
  files: readonly string[],
  read: (path: string, options: ReadOptions) => AsyncIterable<Item>,
  options: ReadOptions,
): Promise<Item[]> {
  const items: Item[] = [];
  let words = 0;
  for (const path of files) {
    const before = items.length;
    for await (const item of read(path, options)) {
      items.push(item);
      words += item.words.length;
      if (words > MAX_TRAINING_WORDS) throw new InputError(`${path} brings the data over 4 million words. Use less.`);
    }
    if (items.length === before) throw new InputError(`${path} holds no sentences.`);
  }
  return items;
}

/** Trains a tagger, lemmatiser, parser and, given names, a name finder, and writes them to one file. */
export async function trainAnalyzer(options: TrainAnalyzerOptions): Promise<TrainingReport> {
  const settings = parseOptions(trainOptions, options);
  const { conllu, iob, testConllu, testIob, force, signal } = settings;
  const language = await loadLanguage(settings.lang);
  const inputs = [...conllu, ...iob, ...testConllu, ...testIob];
  return writeOutputFile(settings.out, { force, inputs, signal }, async (append) => {
    const treebank = await readAll(conllu, readConllu, settings);
    const marked = treebank.some(({ entities }) => entities.length > 0);
    const named = await readAll(iob, readIob, settings);
    const [testTrees, testNames] = [
      await readAll(testConllu, readConllu, settings),
      await readAll(testIob, readIob, settings),
    ];

    const tokenize = await loadTokenizer(language);
    const fits = ({ words }: { words: readonly string[] }) => words.length <= MAX_WORDS;
    const trees = treebank.flatMap((sentence) => inBothTokenizations(sentence, tokenize)).filter(fits);
    if (trees.length === 0) throw new InputError(`${conllu[0]} has no sentence of ${MAX_WORDS} words or fewer.`);
    const names = [
      ...(marked ? trees : []),
      ...named.flatMap((sentence) => namesInBothTokenizations(sentence, tokenize)),
    ];
    const stored = await trainModel(
      {
        language: language.code,
        tagged: trees.map(tagLabels),
        trees,
        lemmas: trees.flatMap(lemmaExamples),
        names: names.filter(fits).map(nameLabels),
      },
      settings,
    );
    const bytes = encodeStored(ANALYSIS_MODEL, stored);
    await append(bytes);

    const model = new Model(stored);
    const analyze = model.analyze.bind(model);
    const long = [...treebank, ...named].filter((sentence) => !fits(sentence)).length;
    return {
      sentences: treebank.length,
      words: treebank.reduce((sum, { words }) => sum + words.length, 0),
      bytes: bytes.length,
      ...(testTrees.length > 0 && { trees: scoreTrees(analyze, testTrees) }),
      ...(testNames.length > 0 && { names: scoreNames(analyze, testNames) }),
      warnings: [
        ...(long > 0 ? [`Sentences of over ${MAX_WORDS} words were left out: ${long}.`] : []),
        ...(names.length === 0 ? ['The model will find no names. Give it some with option "iob".'] : []),
      ],
    };
  });
}

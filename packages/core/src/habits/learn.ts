import {
  encodeStored,
  InputError,
  parseOptions,
  pathOption,
  runOptions,
  seededRandom,
  shuffle,
  writeOutputFile,
} from "@codeswitch/base";
import { z } from "zod";
import { sampleRows } from "../align/sample.js";
import { type Analyzer, analyze, loadAnalyzer } from "../analyze/analyzer.js";
import { loadLanguages } from "../generate/kit.js";
import type { LanguagePair } from "../languages/language.js";
import { fold } from "../languages/words.js";
import { loadIdentifier } from "../measure/identify.js";
import { type Corpus, openCorpus } from "../read/corpus.js";
import { corpusOptions } from "../read/options.js";
import { keyOf, loadLexicon } from "../spans/lexicon.js";
import { DEFAULT_RULES } from "../spans/rules.js";
import { chanceIn, contextOf, HABITS_FORMAT, type Habits } from "./model.js";
import { type Observation, observeAlone, observePair } from "./observe.js";

const learnSchema = z.strictObject({
  matrixLang: z.string(),
  embeddedLang: z.string(),
  /** Real code-switched sentences, one on each line. */
  mixedFile: pathOption,
  /** The same sentences in the matrix language alone, if there are any. */
  matrixFile: pathOption.optional(),
  tokenized: corpusOptions.tokenized,
  encoding: corpusOptions.encoding,
  out: pathOption,
  force: z.boolean().default(false),
  ...runOptions,
});

export type LearnOptions = z.input<typeof learnSchema>;

export interface LearnSummary {
  readonly sentences: number;
  readonly words: number;
  readonly switchedWords: number;
  /** The matrix words for which a loan was learned. */
  readonly loans: number;
}

const MAX_SENTENCES = 50_000;
const EPOCHS = 5;
const STEP = 0.08;

/** Each word's context as the numbers of its features, since a million words' strings would fill a gigabyte. */
interface Examples {
  readonly numbers: Map<string, number>;
  /** As many for each word. */
  readonly features: number[];
  readonly isSwitched: boolean[];
}

function examplesOf(sentences: readonly Observation[][], analyzer: Analyzer): Examples {
  const examples: Examples = { numbers: new Map(), features: [], isSwitched: [] };
  const { numbers, features } = examples;
  for (const observations of sentences) {
    const words = observations.map(({ word }) => word);
    const { tags } = analyze(analyzer, words);
    const tokens = words.map((text) => ({ text, start: 0, end: 0 }));
    for (const [k, { isSwitched }] of observations.entries()) {
      examples.isSwitched.push(isSwitched);
      for (const feature of contextOf({ tokens, tags }, k))
        features.push(numbers.get(feature) ?? numbers.set(feature, numbers.size).size - 1);
    }
  }
  return examples;
}

/** Logistic regression by AdaGrad, whose shrinking steps keep rare features small. */
function fitContexts({ numbers, features, isSwitched }: Examples): Habits["weights"] {
  const weights = new Float64Array(numbers.size);
  const squares = new Float64Array(numbers.size).fill(1);
  const width = features.length / isSwitched.length;
  const order = [...isSwitched.keys()];
  const random = seededRandom(0);
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    for (const word of shuffle(order, random)) {
      const context = features.slice(word * width, (word + 1) * width);
      const error = Number(isSwitched[word]) - chanceIn(context, (feature) => weights[feature]);
      for (const feature of context) {
        squares[feature] += error ** 2;
        weights[feature] += (STEP * error) / Math.sqrt(squares[feature]);
      }
    }
  }
  return new Map(Array.from(numbers, ([feature, number]) => [feature, weights[number]]));
}

async function habitsOf(sentences: readonly Observation[][], languages: LanguagePair): Promise<Habits> {
  const examples = examplesOf(sentences, await loadAnalyzer(languages.matrix));
  const kept = new Map<string, number>();
  const loans = new Map<string, Map<string, number>>();
  for (const { word, isSwitched, loan, origins = [[word, 1] as const] } of sentences.flat()) {
    if (!isSwitched) kept.set(keyOf(word), (kept.get(keyOf(word)) ?? 0) + 1);
    if (loan === undefined) continue;
    for (const [origin, probability] of origins) {
      const counts = loans.get(keyOf(origin)) ?? new Map<string, number>();
      loans.set(keyOf(origin), counts.set(fold(loan), (counts.get(fold(loan)) ?? 0) + probability));
    }
  }
  return {
    matrixLang: languages.matrix.code,
    embeddedLang: languages.embedded.code,
    weights: fitContexts(examples),
    isLowerCase: sentences.every((observations) => observations.every(({ loan = "" }) => loan === loan.toLowerCase())),
    kept,
    loans,
  };
}

async function observe(
  corpus: Corpus,
  languages: LanguagePair,
  settings: z.output<typeof learnSchema>,
): Promise<Observation[][]> {
  const { matrix, embedded } = languages;
  const { tagLine } = await loadIdentifier({ langs: [matrix.code, embedded.code], tokenized: settings.tokenized });
  const backwards = await loadLexicon({ matrix: embedded, embedded: matrix }, [], true);
  const { rows } = await sampleRows(corpus.batches(), MAX_SENTENCES, (done) =>
    settings.onProgress?.({ stage: "sampling", done }),
  );
  return rows.flatMap((row) => {
    const { tokens, langs } = tagLine(row.matrix);
    const mixed = tokens.map((text, k) => ({ text, isEmbedded: langs[k] === embedded.code }));
    const words = settings.matrixFile ? tagLine(row.embedded).tokens : tokens;
    if (words.length === 0 || Math.max(tokens.length, words.length) > DEFAULT_RULES.maxTokens) return [];
    return [settings.matrixFile ? observePair(words, mixed) : observeAlone(mixed, backwards)];
  });
}

/** Learns where a community switches and to which words, and saves that for option `switchModel`. */
export async function learnSwitchModel(options: LearnOptions): Promise<LearnSummary> {
  const settings = parseOptions(learnSchema, options);
  const { mixedFile, matrixFile, out, ...rest } = settings;
  const languages = await loadLanguages(settings);
  // The reader's first side is the one that must be there. Mixed text has no one script to be checked against.
  const anyScript = { ...languages.matrix, script: "Zyyy" };
  const input = { ...rest, matrixFile: mixedFile, embeddedFile: matrixFile };
  const corpus = await openCorpus(input, { matrix: anyScript, embedded: anyScript }, { monolingual: true });
  return writeOutputFile(out, { ...settings, inputs: corpus.paths }, async (append) => {
    const sentences = await observe(corpus, languages, settings);
    const words = sentences.flat();
    const switchedWords = words.filter(({ isSwitched }) => isSwitched).length;
    if (switchedWords === 0)
      throw new InputError(
        `${mixedFile} has no ${languages.embedded.name} words to learn from. Give code-switched text.`,
      );
    const habits = await habitsOf(sentences, languages);
    await append(encodeStored(HABITS_FORMAT, habits));
    return { sentences: sentences.length, words: words.length, switchedWords, loans: habits.loans.size };
  }).finally(corpus.close);
}

import { setImmediate } from "node:timers/promises";
import { encodingOption, parseOptions, runOptions, UsageError } from "@codeswitch/base";
import { z } from "zod";
import { bootstrap, type Interval, seedOption } from "../bootstrap.js";
import { refuseSharedStandardInput } from "../records.js";
import { type Corpus, END, forEachSentence, readCorpus, switchPointsOf, type Text, textSchema } from "./corpus.js";
import { type Factor, factorsOf, trainFactor } from "./factors.js";
import { holdOut, leakCounter } from "./held-out.js";
import { fitWeights, interpolate } from "./mixture.js";
import { vocabularyOf } from "./vocabulary.js";

const perplexitySchema = z.strictObject({
  /** Real code-switched text to train on. */
  real: textSchema,
  /** Real text to fit the interpolation weights on. By default a tenth of `real` is held out. */
  validation: textSchema.optional(),
  test: textSchema,
  /** The text that the synthetic sets were made from, unswitched. */
  control: textSchema.optional(),
  synthetic: z
    .array(z.strictObject({ name: z.string().min(1), text: textSchema }))
    .max(100)
    .default([]),
  /** Each synthetic set is added to the real text and the control, instead of taking the control's place. */
  keepControl: z.boolean().default(false),
  langs: z.array(z.string().min(1)).length(2, "name two languages"),
  order: z.int().min(1).max(10).default(3),
  languageAware: z.boolean().default(false),
  tokenized: z.boolean().default(false),
  lowercase: z.boolean().default(false),
  encoding: encodingOption,
  seed: seedOption,
  signal: runOptions.signal,
  onProgress: runOptions.onProgress,
});

export type PerplexityOptions = z.input<typeof perplexitySchema>;

export interface PerplexityRow {
  /** `real`, `control` or a synthetic set's name. */
  readonly name: string;
  /** The size of the text that the row adds. */
  readonly sentences: number;
  /** That text's interpolation weight in each step of the prediction. */
  readonly weights: Readonly<Partial<Record<Factor["name"], number>>>;
  readonly validationPerplexity: number;
  /** Over every test token and sentence end. */
  readonly perplexity: number;
  /** Without the tokens that no training text has. */
  readonly knownPerplexity: number;
  /** Over the first word after each change of language. */
  readonly switchPerplexity: number | null;
  /** The percentage by which `perplexity` differs from the baseline's, and its 95% bootstrap interval. */
  readonly change: number;
  readonly changeInterval: Interval;
}

export interface PerplexityResult {
  readonly rows: readonly PerplexityRow[];
  /** The row that changes are measured against. */
  readonly baseline: "real" | "control";
  readonly vocabulary: number;
  readonly test: { sentences: number; tokens: number; unknown: number; switchPoints: number };
  readonly warnings: readonly string[];
}

/** A probability for each word of the held-out texts. */
interface Scored {
  readonly validation: Float64Array;
  readonly test: Float64Array;
}

const sentencesIn = ({ words }: Corpus): number => words.filter((word) => word === END).length;

function perplexityOf(probabilities: Float64Array): number {
  return Math.exp(-probabilities.reduce((sum, probability) => sum + Math.log(probability), 0) / probabilities.length);
}

/** Interpolates some texts' models, each factor with its own weights, and multiplies the factors. */
function combine(texts: readonly (readonly Scored[])[], factors: readonly Factor[]) {
  const fitted = factors.map((_, f) => fitWeights(texts.map((scored) => scored[f].validation)));
  const product = (part: keyof Scored): Float64Array =>
    fitted
      .map((weights, f) =>
        interpolate(
          texts.map((scored) => scored[f][part]),
          weights,
        ),
      )
      .reduce((a, b) => a.map((probability, k) => probability * b[k]));
  const weights = Object.fromEntries(factors.map(({ name }, f) => [name, fitted[f][texts.length - 1]]));
  return { weights, validation: product("validation"), test: product("test") };
}

function changeIntervalOf(test: Corpus, own: Float64Array, baseline: Float64Array, seed: number): Interval {
  if (own === baseline) return [0, 0];
  const values: number[] = [];
  forEachSentence(test, (start, end) => {
    let loss = 0;
    for (let k = start; k < end; k++) loss += Math.log(baseline[k] / own[k]);
    values.push(loss, end - start);
  });
  const rows = Array.from({ length: values.length / 2 }, (_, k) => k);
  const change = ([loss, tokens]: Float64Array) => [100 * Math.expm1(loss / tokens)];
  return bootstrap({ values: Float64Array.from(values), width: 2 }, rows, change, { resamples: 1000, seed })[0];
}

function trainingTexts({ real, control, synthetic, ...rest }: z.output<typeof perplexitySchema>) {
  if (rest.keepControl && !control) throw new UsageError('Give option "control" with option "keepControl".');
  const texts = [{ name: "real", text: real }, ...(control ? [{ name: "control", text: control }] : []), ...synthetic];
  const names = ["real", "control", ...synthetic.map(({ name }) => name)];
  const repeated = names.find((name, k) => names.indexOf(name) < k);
  if (repeated) throw new UsageError(`The name "${repeated}" is taken. Give each set of option "synthetic" its own.`);
  refuseSharedStandardInput([rest.validation, rest.test, ...texts.map(({ text }) => text)]);
  return texts;
}

/** Tells whether synthetic text helps an n-gram model of real code-switched text. */
export async function comparePerplexity(options: PerplexityOptions): Promise<PerplexityResult> {
  const settings = parseOptions(perplexitySchema, options);
  const { order, languageAware, keepControl, signal, onProgress } = settings;
  const texts = trainingTexts(settings);
  const ids = new Map<string, number>();
  const read = (name: string, text: Text) => readCorpus(name, text, ids, settings);
  const test = await read("test", settings.test);
  let validation = settings.validation ? await read("validation", settings.validation) : undefined;
  const corpora: Corpus[] = [];
  for (const { name, text } of texts) {
    onProgress?.({ stage: "reading", done: corpora.length, total: texts.length });
    corpora.push(await read(name, text));
  }
  if (!validation) [corpora[0], validation] = holdOut(corpora[0]);

  const vocabulary = vocabularyOf(corpora, ids.size, languageAware);
  const factors = factorsOf(vocabulary, languageAware);
  const [validationWords, testWords] = [validation, test].map(vocabulary.restrict);
  const scored: Scored[][] = [];
  for (const { words } of corpora) {
    await setImmediate();
    signal?.throwIfAborted();
    onProgress?.({ stage: "training", done: scored.length, total: corpora.length });
    // Only the probabilities are kept, so one model is in memory at a time.
    const score = (factor: Factor): Scored => {
      const predict = trainFactor(factor, words, order);
      return { validation: predict(validationWords), test: predict(testWords) };
    };
    scored.push(factors.map(score));
  }

  const mixtures = scored.map((own, k) =>
    combine([...scored.slice(0, Math.min(k, keepControl ? 2 : 1)), own], factors),
  );
  const baseline = mixtures[settings.control ? 1 : 0].test;
  const isSwitch = switchPointsOf(test);
  const switchPoints = isSwitch.filter(Boolean).length;
  const isKnown = (k: number) => testWords[k] < vocabulary.firstUnknown;
  const rows = mixtures.map(
    (mixture, k): PerplexityRow => ({
      name: texts[k].name,
      sentences: sentencesIn(corpora[k]),
      weights: mixture.weights,
      validationPerplexity: perplexityOf(mixture.validation),
      perplexity: perplexityOf(mixture.test),
      knownPerplexity: perplexityOf(mixture.test.filter((_, at) => isKnown(at))),
      switchPerplexity: switchPoints > 0 ? perplexityOf(mixture.test.filter((_, at) => isSwitch[at])) : null,
      change: 100 * (perplexityOf(mixture.test) / perplexityOf(baseline) - 1),
      changeInterval: changeIntervalOf(test, mixture.test, baseline, settings.seed),
    }),
  );

  const sentences = sentencesIn(test);
  const warnings = corpora.map(leakCounter(test)).flatMap((leaked, k) => {
    if (leaked <= sentences / 100) return [];
    return `${leaked} of the ${sentences} test sentences are also in "${texts[k].name}", which flatters its figures.`;
  });
  if (switchPoints === 0) warnings.push(`The test text never switches between ${settings.langs.join(" and ")}.`);
  const unknown = testWords.filter((_, k) => !isKnown(k)).length;
  return {
    rows,
    baseline: settings.control ? "control" : "real",
    vocabulary: vocabulary.size,
    test: { sentences, tokens: testWords.length - sentences, unknown, switchPoints },
    warnings,
  };
}

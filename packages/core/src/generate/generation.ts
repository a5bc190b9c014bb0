import { encodeStored, writeOutputFile } from "@codeswitch/base";
import { linkerState } from "../align/linker.js";
import { type Output, outputJob } from "./apply.js";
import { fitCorpus } from "./fit.js";
import { calibrateGoals, type Plan, withCalibration } from "./goals.js";
import { type Applicable, applyModel } from "./job.js";
import { type BaseKit, textSettingsOf } from "./kit.js";
import { MODEL_FORMAT, type Model, restoreKit } from "./model.js";
import type { GenerateSettings } from "./options.js";
import { type Setup, setUp } from "./setup.js";
import { addTally, groupOf, type Summary, summarize, type Tally } from "./summary.js";

/** One run of `generate`, with its options and input checked. The caller closes `corpus`. */
export interface Generation extends Setup {
  readonly settings: GenerateSettings;
  summary?: Summary;
}

export async function openGeneration(settings: GenerateSettings): Promise<Generation> {
  return { ...(await setUp(settings)), settings };
}

async function fitModel(generation: Generation): Promise<Applicable> {
  const { base, goals, settings, inputs } = generation;
  const fit = async () => {
    const fitted = await fitCorpus(generation, settings);
    const model: Model = {
      matrixLang: base.languages.matrix.code,
      embeddedLang: base.languages.embedded.code,
      rules: base.rules,
      isMonolingual: base.isMonolingual,
      habits: base.habits,
      linker: fitted.kit.linker && linkerState(fitted.kit.linker),
      dictionaries: base.isMonolingual ? fitted.dictionaries : [],
      analyzer: fitted.analyzerState,
      minSupport: fitted.kit.minSupport,
      calibrations: calibrateGoals(goals, fitted.prepared, settings, base),
    };
    // A long run must not carry its sample along.
    const prepared = fitted.isWhole ? fitted.prepared.toSorted((a, b) => a.row.id - b.row.id) : undefined;
    return { model, kit: fitted.kit, prepared };
  };
  if (settings.saveModel === undefined) return fit();
  return writeOutputFile(settings.saveModel, { ...settings, inputs }, async (append) => {
    const result = await fit();
    await append(encodeStored(MODEL_FORMAT, result.model));
    return result;
  });
}

/** The saved model or a newly fitted one, and the goals with its calibrations. */
export async function planGeneration(generation: Generation): Promise<Applicable & { plan: Plan }> {
  const { saved, goals, settings } = generation;
  const { seed, samples } = settings;
  const applicable = saved
    ? { model: saved, kit: await restoreKit(saved, textSettingsOf(settings)) }
    : await fitModel(generation);
  const { calibrations } = applicable.model;
  return { ...applicable, plan: { goals: goals.map((goal) => withCalibration(goal, calibrations)), seed, samples } };
}

/** What to say where the matrix language's word classes come from frequencies alone. */
export function guessWarning({ languages, isMonolingual }: BaseKit): string {
  return (
    `No model knows ${languages.matrix.name}, so its word classes are guessed from frequencies and quality is lower. ` +
    `Give ${isMonolingual ? "" : 'the English text with option "englishFile", or '}its analysis with option "matrixConllu".`
  );
}

/** Fits a model unless one was given, and applies it batch by batch. At the end, it sets `generation.summary`. */
export async function* runGeneration(generation: Generation): AsyncGenerator<Output> {
  const { base, corpus, goals, settings } = generation;
  const tallies = goals.map((): Tally => new Map());
  const shared: Tally = new Map();
  let pairs = 0;
  const planned = await planGeneration(generation);
  for await (const [rows, output] of applyModel(outputJob, planned.plan, planned, generation)) {
    tallies.forEach((tally, g) => {
      addTally(tally, output.tallies[g]);
    });
    addTally(shared, output.shared);
    for (const [k, row] of rows.entries()) corpus.noteScore(row, output.scores[k]);
    pairs += rows.length;
    settings.onProgress?.({ stage: "generating", done: pairs, total: corpus.size });
    yield output;
  }
  const { repairs, warnings } = corpus.report();
  const { matrix, embedded } = base.languages;
  const guessed = shared.has("origin/frequency") ? [guessWarning(base)] : [];
  generation.summary = {
    matrixLang: matrix.code,
    embeddedLang: embedded.code,
    pairs,
    variants: goals.map(({ variant, target }, g) => summarize(variant, target, tallies[g])),
    refusals: groupOf(shared, "refusal"),
    repairs: { ...repairs },
    warnings: [...warnings, ...guessed],
  };
}

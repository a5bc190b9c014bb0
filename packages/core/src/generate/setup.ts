import { isDeepStrictEqual } from "node:util";
import { shippedDictionary } from "@codeswitch/aligner/dictionary/shipped";
import { readStored, storedKind, UsageError } from "@codeswitch/base";
import { ALIGNER_FORMAT, readLinker } from "../align/file.js";
import type { LinkerState } from "../align/linker.js";
import { HABITS_FORMAT, type Habits } from "../habits/model.js";
import type { LanguagePair } from "../languages/language.js";
import { METHODS } from "../methods/index.js";
import type { Method } from "../methods/method.js";
import { type Corpus, openCorpus } from "../read/corpus.js";
import { DEFAULT_RULES, type Rules } from "../spans/rules.js";
import { withGiven } from "./given.js";
import { type Goal, wantedGoals, withCalibration } from "./goals.js";
import { type BaseKit, loadBaseKit, loadLanguages } from "./kit.js";
import { MODEL_FORMAT, type Model } from "./model.js";
import { type GenerateSettings, rulesOf, type SwitchingSettings } from "./options.js";

export interface Setup {
  readonly base: BaseKit;
  /** What option `model` holds: a whole model, or only an aligner. */
  readonly saved?: Model;
  readonly aligner?: LinkerState;
  readonly goals: readonly Goal[];
  /** The caller closes it. */
  readonly corpus: Corpus;
  /** Every file that is read, which no output may replace. */
  readonly inputs: readonly string[];
}

const FILE_OPTIONS = [
  "model",
  "switchModel",
  "like",
  "dictionaries",
  "train",
  "alignments",
  "matrixConllu",
  "embeddedConllu",
  "matrixModel",
  "embeddedModel",
] as const;

function checkLanguages(path: string | undefined, model: Model | Habits, { matrix, embedded }: LanguagePair): void {
  const [has, wanted] = [`${model.matrixLang} with ${model.embeddedLang}`, `${matrix.code} with ${embedded.code}`];
  if (has !== wanted) throw new UsageError(`${path} is a model for ${has}, not for ${wanted}.`);
}

function checkModel(model: Model, { languages, rules }: BaseKit, settings: SwitchingSettings): void {
  checkLanguages(settings.model, model, languages);
  if (!model.linker && !model.isMonolingual && !settings.alignments) {
    throw new UsageError(
      `${settings.model} was fitted on given links and has no aligner. Give option "alignments" too.`,
    );
  }
  const changed = (Object.keys(rules) as (keyof Rules)[]).find(
    (name) => !isDeepStrictEqual(rules[name], model.rules[name]),
  );
  const given = (["dictionaries", "train", "switchModel"] as const).find((name) => settings[name]?.length);
  const fixed = changed ?? given;
  if (fixed) {
    throw new UsageError(
      `${settings.model} was fitted with another value of option "${fixed}". Leave that out, or fit the model again.`,
    );
  }
}

async function readHabits(path: string, languages: LanguagePair): Promise<Habits> {
  const habits = await readStored(HABITS_FORMAT, path);
  checkLanguages(path, habits, languages);
  return habits;
}

/** Whether a dictionary stands in for the embedded sentence. The control does without one only if none is given. */
function isMonolingual({ matrixFile, embeddedFile, pairs }: SwitchingSettings, { sites, sitesAlone }: Method): boolean {
  const isBare =
    (matrixFile && !embeddedFile) || (Array.isArray(pairs) && pairs.every((pair) => pair?.embedded === undefined));
  return !sites || Boolean(sitesAlone && isBare);
}

/** Checks all that can be checked before the long work: the languages, saved models, the goals, and the input. */
export async function setUp(settings: GenerateSettings): Promise<Setup> {
  const languages = await loadLanguages(settings);
  const { matrix, embedded } = languages;
  if (matrix.code === embedded.code) {
    throw new UsageError(`Both option "matrixLang" and option "embeddedLang" name ${matrix.name}. Name two languages.`);
  }
  const { model, switchModel, dictionaries, alignments } = settings;
  const isAligner = model !== undefined && (await storedKind(model)) === ALIGNER_FORMAT.kind;
  const aligner = isAligner ? await readLinker(model, languages) : undefined;
  const saved = model === undefined || isAligner ? undefined : await readStored(MODEL_FORMAT, model);
  if (saved && settings.saveModel) throw new UsageError('Give only one of option "model" and option "saveModel".');
  if (aligner && (dictionaries.length > 0 || settings.train.length > 0)) {
    throw new UsageError(`${model} is trained already. Leave out option "dictionaries" and option "train".`);
  }
  const rules = rulesOf(settings, saved?.rules ?? DEFAULT_RULES);
  const monolingual = saved?.isMonolingual ?? isMonolingual(settings, METHODS[rules.method]);
  const habits = saved?.habits ?? (switchModel === undefined ? undefined : await readHabits(switchModel, languages));
  const base = await loadBaseKit({ ...settings, rules, isMonolingual: monolingual, habits });
  if (saved) checkModel(saved, base, settings);
  if (monolingual && (alignments || settings.embeddedConllu || settings.train.length > 0)) {
    throw new UsageError(
      'Without parallel text, option "alignments", option "train" and option "embeddedConllu" have no use.',
    );
  }
  if (
    monolingual &&
    !saved &&
    !habits &&
    dictionaries.length === 0 &&
    (await shippedDictionary(matrix.code, embedded.code)).length === 0
  ) {
    throw new UsageError(
      `No dictionary ships for ${matrix.name} and ${embedded.name}. Give one with option "dictionaries".`,
    );
  }
  const goals = (await wantedGoals(settings, base)).map((goal) =>
    saved ? withCalibration(goal, saved.calibrations) : goal,
  );
  const corpus = withGiven(await openCorpus(settings, languages, { once: saved !== undefined, monolingual }), settings);
  const named = FILE_OPTIONS.flatMap((name): unknown => settings[name]).filter((path) => typeof path === "string");
  return { base, saved, aligner, goals, corpus, inputs: [...corpus.paths, ...named] };
}

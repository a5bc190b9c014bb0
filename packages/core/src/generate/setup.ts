import { isDeepStrictEqual } from "node:util";
import { readStored, UsageError } from "@codeswitch/base";
import { type Corpus, openCorpus } from "../read/corpus.js";
import { DEFAULT_RULES, type Rules } from "../spans/rules.js";
import { type BaseKit, loadBaseKit, loadLanguages } from "./kit.js";
import { MODEL_FORMAT, type Model } from "./model.js";
import { rulesOf, type SwitchingSettings } from "./options.js";

export interface Setup {
  readonly base: BaseKit;
  /** The model of option `model`. */
  readonly saved?: Model;
  /** The caller closes it. */
  readonly corpus: Corpus;
  /** Every file that is read, which no output may replace. */
  readonly inputs: readonly string[];
}

function checkModel(model: Model, { languages, rules }: BaseKit, settings: SwitchingSettings): void {
  const [has, wanted] = [
    `${model.matrixLang} with ${model.embeddedLang}`,
    `${languages.matrix.code} with ${languages.embedded.code}`,
  ];
  if (has !== wanted) throw new UsageError(`${settings.model} is a model for ${has}, not for ${wanted}.`);
  const changed = (Object.keys(rules) as (keyof Rules)[]).find(
    (name) => !isDeepStrictEqual(rules[name], model.rules[name]),
  );
  const fixed = changed ?? (settings.dictionaries.length > 0 ? "dictionaries" : undefined);
  if (fixed) {
    throw new UsageError(
      `${settings.model} was fitted with another value of option "${fixed}". Leave that out, or fit the model again.`,
    );
  }
}

/** Checks all that can be checked before the long work: the languages, a saved model, and the input. */
export async function setUp<Checked>(
  settings: SwitchingSettings,
  check: (base: BaseKit, saved?: Model) => Checked,
): Promise<Setup & { checked: Checked }> {
  const languages = await loadLanguages(settings);
  if (languages.matrix.code === languages.embedded.code) {
    throw new UsageError(
      `Both option "matrixLang" and option "embeddedLang" name ${languages.matrix.name}. Name two languages.`,
    );
  }
  const saved = settings.model === undefined ? undefined : await readStored(MODEL_FORMAT, settings.model);
  const base = await loadBaseKit({ ...settings, rules: rulesOf(settings, saved?.rules ?? DEFAULT_RULES) });
  if (saved) checkModel(saved, base, settings);
  const checked = check(base, saved);
  const corpus = await openCorpus(settings, languages, { once: saved !== undefined });
  const inputs = [...corpus.paths, settings.model, ...settings.dictionaries].filter((path) => typeof path === "string");
  return { base, saved, corpus, inputs, checked };
}

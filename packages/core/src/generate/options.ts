import { pathOption, runOptions } from "@codeswitch/base";
import { z } from "zod";
import { learningOptions } from "../align/input.js";
import { corpusOptions } from "../read/options.js";
import { type Rules, rulesSchema } from "../spans/rules.js";
import { variantSchema } from "./variants.js";

/** What every function takes that finds switches in a corpus. */
export const switchingOptions = {
  matrixLang: z.string(),
  embeddedLang: z.string(),
  ...corpusOptions,
  ...rulesSchema.partial().shape,
  ...learningOptions,
  /** Links from another aligner: a line of `i-j` for each pair. */
  alignments: pathOption.optional(),
  /** Analyses from another parser. */
  matrixConllu: pathOption.optional(),
  embeddedConllu: pathOption.optional(),
  /** Analysis models from `trainAnalyzer`. */
  matrixModel: pathOption.optional(),
  embeddedModel: pathOption.optional(),
  /** A model from `learnSwitchModel`. */
  switchModel: pathOption.optional(),
  /** A saved model to apply instead of fitting one to the input, or a saved aligner. */
  model: pathOption.optional(),
  seed: z
    .int()
    .min(0)
    .max(2 ** 32 - 1)
    .default(0),
  romanize: z.boolean().default(false),
  ...runOptions,
};

export const targetOptions = {
  variants: z
    .array(z.string().toLowerCase().pipe(variantSchema))
    .min(1, "name at least one variant")
    .transform((variants) => [...new Set(variants)])
    .default(["v1"]),
  cmi: z.number().min(0).max(50).optional(),
  nounShare: z.number().min(0).max(1).optional(),
  preset: z.enum(["paper"]).optional(),
  /** Real code-switched text, whose CMI and span lengths are matched. */
  like: pathOption.optional(),
};

export const generateSchema = z.strictObject({
  ...switchingOptions,
  ...targetOptions,
  /** How many different sentences to make of each pair, at most. */
  samples: z.int().min(1).max(100).default(1),
  /** Where to save the fitted model. */
  saveModel: pathOption.optional(),
  /** Whether earlier output may be replaced. */
  force: z.boolean().default(false),
});

export const writeSchema = generateSchema.extend({ out: pathOption });

export const explainSchema = z.strictObject({ ...switchingOptions, ...targetOptions, line: z.int().min(1).default(1) });

export type SwitchingSettings = z.output<z.ZodObject<typeof switchingOptions>>;
export type TargetSettings = z.output<z.ZodObject<typeof targetOptions>>;
export type GenerateSettings = z.output<typeof generateSchema>;
export type GenerateOptions = z.input<typeof generateSchema>;
export type ExplainOptions = z.input<typeof explainSchema>;
export type WriteOptions = z.input<typeof writeSchema>;

/** The rules that the options give, and `defaults` for the rest. */
export function rulesOf(settings: SwitchingSettings, defaults: Rules): Rules {
  const names = Object.keys(defaults) as (keyof Rules)[];
  return Object.fromEntries(names.map((name) => [name, settings[name] ?? defaults[name]])) as Rules;
}

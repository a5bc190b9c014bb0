import { encodingOption, pathOption, runOptions } from "@codeswitch/base";
import { z } from "zod";
import { seedOption } from "../bootstrap.js";
import { recordsOption } from "../records.js";
import { serverOptions } from "../translate/options.js";

export const TRANSLATING_STYLES = ["p1", "p2", "p3"] as const;
export const MIXING_STYLES = ["alpha", "beta", "rule-1", "rule-2", "rule-3", "rule-4"] as const;

const lowerCase = z.string().toLowerCase();

export const promptsSchema = z.strictObject({
  /** The lines under test: records, or files of records or of plain text. */
  inputs: recordsOption.refine(({ length }) => length > 0, "give a file or records"),
  /** The languages of plain text. Records name their own. */
  matrixLang: z.string().optional(),
  embeddedLang: z.string().optional(),
  /** The language to translate into. The styles that ask for mixed text take none. */
  targetLang: z.string().optional(),
  style: lowerCase.pipe(z.enum([...TRANSLATING_STYLES, ...MIXING_STYLES])).default("p2"),
  pivot: lowerCase.pipe(z.enum(["matrix", "english", "both"])).optional(),
  /** Ask for mixed text in Latin letters. By default, if the records are romanised. */
  romanize: z.boolean().optional(),
  /** Sentences in each request: by default 10, or 1 where the model shows its working. */
  lines: z.int().min(1).max(1000).optional(),
  /** A file with the prompt's wording, in place of the style's. */
  template: pathOption.optional(),
  /** The start of the answer's lines that count. */
  marker: z.string().trim().min(1).optional(),

  /** How examples are chosen from `pool`. The default is `random`. */
  examples: lowerCase.pipe(z.enum(["random", "other-pair", "matrix", "most-switches", "cluster", "cms"])).optional(),
  pool: recordsOption.optional(),
  /** A file that translates a pool of plain text, line by line. */
  poolTranslations: pathOption.optional(),
  shots: z.int().min(1).max(100).optional(),
  seed: seedOption,
  /** An OpenAI-compatible server whose embeddings are clustered, in place of character n-grams. */
  embeddingsUrl: z.string().optional(),
  embeddingsModel: z.string().min(1).optional(),
  ...serverOptions,

  /** A file of JSON Lines to write the requests to. */
  out: pathOption.optional(),
  force: z.boolean().default(false),
  encoding: encodingOption,
  signal: runOptions.signal,
});

export type PromptsOptions = z.input<typeof promptsSchema>;
export type PromptsSettings = z.output<typeof promptsSchema>;
export type Style = PromptsSettings["style"];

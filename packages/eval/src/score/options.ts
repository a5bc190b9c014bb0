import { encodingOption, pathOption, runOptions } from "@codeswitch/base";
import { z } from "zod";
import { seedOption } from "../bootstrap.js";
import { recordsOption } from "../records.js";
import { METRIC_NAMES } from "./statistics.js";
import { TOKENIZERS, type TokenizerName } from "./tokens.js";

const lines = z.array(z.string()).readonly();

/** A file with a sentence on each line, or the sentences, which may be given a name. */
const text = z.union(
  [pathOption, lines, z.strictObject({ name: z.string().min(1), lines })],
  "expected a path or a list of lines",
);

export type Text = z.output<typeof text>;

export const scoreSchema = z.strictObject({
  /** One text for each system. With `records` there may be none, to score only the Copy baseline. */
  hypotheses: z.array(text).max(100).default([]),
  /** One or more translations of the same lines. By default they come from `records`. */
  references: z.array(text).max(100).default([]),
  /** The records that were translated, in the order of the hypotheses' lines. */
  records: recordsOption.optional(),
  /** The language of the translations, which decides the defaults of the tokenisers and of `stem`. */
  targetLang: z.string().optional(),
  metrics: z.array(z.enum(METRIC_NAMES)).min(1, "name a metric").default(METRIC_NAMES),
  tokenize: z.enum(Object.keys(TOKENIZERS) as TokenizerName[]).optional(),
  /** For BLEU and chrF++. The other metrics ignore case anyway. */
  lowercase: z.boolean().default(false),
  terCaseSensitive: z.boolean().default(false),
  /** Punctuation is parted from words. By default this goes with `terAsianSupport`, which does nothing without it. */
  terNormalized: z.boolean().optional(),
  terAsianSupport: z.boolean().optional(),
  /** English stems in ROUGE-L and METEOR, and synonyms in METEOR. By default they are used if the references are English. */
  stem: z.boolean().optional(),
  /** Bootstrap samples for the intervals: 1,000 by default with `records`, otherwise none. */
  resamples: z.int().min(0).max(100_000).optional(),
  seed: seedOption,
  /** An HTML file to write, which shows the records and plots the scores against CMI. */
  report: pathOption.optional(),
  force: z.boolean().default(false),
  encoding: encodingOption,
  ...runOptions,
});

export type ScoreOptions = z.input<typeof scoreSchema>;
export type ScoreSettings = z.output<typeof scoreSchema>;

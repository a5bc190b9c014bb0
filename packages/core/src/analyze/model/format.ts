import type { StoredFormat } from "@codeswitch/base";
import { z } from "zod";
import { wordOrderSchema } from "../project/tree.js";
import { classifierSchema } from "./classifier.js";
import { lemmatizerSchema } from "./lemmas.js";
import { lexiconSchema } from "./words.js";

const modelSchema = z.object({
  language: z.string(),
  lexicon: lexiconSchema,
  tagger: classifierSchema,
  lemmatizer: lemmatizerSchema.optional(),
  names: classifierSchema.optional(),
  /** A trained parser or, in a model learned by projection, the word order that simple trees follow. */
  syntax: z.union([
    z.object({ parser: classifierSchema, labeler: classifierSchema, relations: z.array(z.string()) }),
    z.object({ order: wordOrderSchema }),
  ]),
});

export type AnalysisModel = z.output<typeof modelSchema>;

export const ANALYSIS_MODEL: StoredFormat<AnalysisModel> = { kind: "analysis-model", version: 1, schema: modelSchema };

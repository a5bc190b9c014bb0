import { assetPath, type StoredFormat } from "@codeswitch/base";
import { z } from "zod";

/** Lists of words as running text, which load faster than arrays of strings. */
const schema = z.object({
  /** A line for each verb: base form, third person, past, participle, gerund. */
  verbs: z.string(),
  /** A line for each countable noun: singular, plural. */
  nouns: z.string(),
  uncountable: z.string(),
  /** Words that always have a capital and are no names, such as "French" and "Monday". */
  capitalised: z.string(),
  /** Words that belong to a date or quantity when they follow a number. */
  units: z.string(),
});

/** What `tools/src/train/english-forms.ts` computes, so that no run has to load compromise or wink-nlp for it. */
export const ENGLISH_FORMS: StoredFormat<z.output<typeof schema>> = { kind: "english-forms", version: 1, schema };

export const ENGLISH_FORMS_PATH = assetPath("models", "english-forms.bin");

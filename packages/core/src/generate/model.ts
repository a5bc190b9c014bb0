import { entrySchema } from "@codeswitch/aligner/options";
import type { StoredFormat } from "@codeswitch/base";
import { z } from "zod";
import { linkerSchema, restoreLinker } from "../align/linker.js";
import { loadPairAnalyzer, pairAnalyzerSchema } from "../analyze/pair.js";
import { calibrationSchema } from "../choose/choose.js";
import { habitsSchema } from "../habits/model.js";
import { profileSchema } from "../measure/like.js";
import { rulesSchema } from "../spans/rules.js";
import { type Kit, lexiconFor, loadBaseKit, type TextSettings } from "./kit.js";

const modelSchema = z.object({
  matrixLang: z.string(),
  embeddedLang: z.string(),
  rules: rulesSchema,
  isMonolingual: z.boolean(),
  habits: habitsSchema.optional(),
  /** Absent where the links are the user's, or the text is monolingual. */
  linker: linkerSchema.optional(),
  /** The user's, for monolingual text. A linker holds its own. */
  dictionaries: z.array(z.array(entrySchema).readonly()).readonly(),
  analyzer: pairAnalyzerSchema,
  minSupport: z.number(),
  calibrations: z.array(
    z.object({
      target: z.object({ cmi: z.number(), nounShare: z.number().optional(), like: profileSchema.optional() }),
      calibration: calibrationSchema,
    }),
  ),
});

/** All that fitting learns from a corpus. With the seed, it alone decides what becomes of a line. */
export type Model = z.output<typeof modelSchema>;

export const MODEL_FORMAT: StoredFormat<Model> = { kind: "generator", version: 1, schema: modelSchema };

export async function restoreKit(model: Model, text: TextSettings): Promise<Kit> {
  const kit = await loadBaseKit({ ...text, ...model });
  const [linker, analyzer, lexicon] = await Promise.all([
    model.linker && restoreLinker(model.linker, kit.languages),
    loadPairAnalyzer(kit.languages, model.analyzer, { matrix: text.matrixModel, embedded: text.embeddedModel }),
    lexiconFor(kit, model.dictionaries),
  ]);
  return { ...kit, linker, analyzer, lexicon, minSupport: model.minSupport };
}

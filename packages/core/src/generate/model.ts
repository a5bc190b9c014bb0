import type { StoredFormat } from "@codeswitch/base";
import { z } from "zod";
import { linkerSchema, restoreLinker } from "../align/linker.js";
import { loadPairAnalyzer, pairAnalyzerSchema } from "../analyze/pair.js";
import { calibrationSchema } from "../choose/choose.js";
import { rulesSchema } from "../spans/rules.js";
import { type Kit, loadBaseKit, type TextSettings } from "./kit.js";

const modelSchema = z.object({
  matrixLang: z.string(),
  embeddedLang: z.string(),
  rules: rulesSchema,
  linker: linkerSchema,
  analyzer: pairAnalyzerSchema,
  minAgreement: z.number(),
  calibrations: z.array(
    z.object({
      target: z.object({ cmi: z.number(), nounShare: z.number().optional() }),
      calibration: calibrationSchema,
    }),
  ),
});

/** All that fitting learns from a corpus. With the seed, it alone decides what becomes of a line. */
export type Model = z.output<typeof modelSchema>;

export const MODEL_FORMAT: StoredFormat<Model> = { kind: "generator", version: 1, schema: modelSchema };

export async function restoreKit(model: Model, text: TextSettings): Promise<Kit> {
  const kit = await loadBaseKit({ ...model, ...text });
  const [linker, analyzer] = await Promise.all([
    restoreLinker(model.linker, kit.languages),
    loadPairAnalyzer(kit.languages, model.analyzer),
  ]);
  return { ...kit, linker, analyzer, minAgreement: model.minAgreement };
}

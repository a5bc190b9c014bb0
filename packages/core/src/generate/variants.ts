import { UsageError } from "@codeswitch/base";
import { z } from "zod";
import type { Target } from "../choose/calibrate.js";
import type { LanguagePair } from "../languages/language.js";
import { METHODS } from "../methods/index.js";
import type { Method } from "../methods/method.js";
import type { BaseKit } from "./kit.js";
import type { TargetSettings } from "./options.js";

export const variantSchema = z.enum(["v1", "v2", "v3"]);

export type Variant = z.output<typeof variantSchema>;

/** The defaults lean to nouns, as real speech does. */
export const TARGETS: Readonly<Record<Variant, Target>> = {
  v1: { cmi: 20, nounShare: 0.65 },
  v2: { cmi: 20, nounShare: 0.4 },
  v3: { cmi: 30, nounShare: 0.6 },
};

/** Table 1 of Huzaifah et al. (2024), matrix language first. */
const PAPER: Readonly<Record<string, Partial<Record<Variant, Target>>>> = {
  "eng_Latn zho_Hans": {
    v1: { cmi: 19.7, nounShare: 0.437 },
    v2: { cmi: 18.8, nounShare: 0.333 },
    v3: { cmi: 30.3, nounShare: 0.408 },
  },
  "deu_Latn tur_Latn": {
    v1: { cmi: 32.7, nounShare: 0.335 },
    v2: { cmi: 33.0, nounShare: 0.234 },
    v3: { cmi: 40.4, nounShare: 0.407 },
  },
  "fra_Latn ita_Latn": { v1: { cmi: 19.4, nounShare: 0.373 } },
  "tam_Taml eng_Latn": { v1: { cmi: 8.05, nounShare: 0.291 } },
};

function paperTarget(variant: Variant, { matrix, embedded }: LanguagePair): Target {
  const target = PAPER[`${matrix.code} ${embedded.code}`]?.[variant];
  if (target) return target;
  throw new UsageError(
    `The paper has no ${variant} for ${matrix.name} with ${embedded.name}: its Table 1 has v1 to v3 for en-zh and de-tr, ` +
      `and v1 for fr-it and ta-en. Leave out option "preset", or set option "cmi" and option "nounShare".`,
  );
}

/** What a variant aims at. A rule has no target in v1, unless the options set one. */
export function targetOf(
  variant: Variant,
  settings: TargetSettings,
  { languages, rules }: BaseKit,
): Target | undefined {
  const { preset, cmi, nounShare } = settings;
  const { isRule, isControl }: Method = METHODS[rules.method];
  if (isRule && variant === "v1" && !preset && cmi === undefined && nounShare === undefined) return undefined;
  const usual = preset ? paperTarget(variant, languages) : TARGETS[variant];
  const hasChoice =
    rules.classes.includes("noun") && (rules.classes.includes("adjective") || rules.classes.includes("verb"));
  const share = nounShare ?? (hasChoice && !isRule && !isControl ? usual.nounShare : undefined);
  return { cmi: cmi ?? usual.cmi, ...(share !== undefined && { nounShare: share }) };
}

import { z } from "zod";
import { METHODS, type MethodName } from "../methods/index.js";

export const KINDS = ["entity", "noun", "adjective", "verb", "other"] as const;

/** The options that decide what may switch. A calibration holds only for the rules that it was made with. */
export const rulesSchema = z.object({
  method: z.enum(Object.keys(METHODS) as MethodName[]),
  /** The word classes that may head a switch. */
  classes: z.array(z.enum(KINDS).exclude(["entity"])).readonly(),
  entities: z.boolean(),
  /** Words and phrases that no switch may touch, on either side. */
  protect: z.array(z.string()).readonly(),
  /** Switches below this confidence are doubtful, and never made. */
  minConfidence: z.number().min(0).max(1),
  /** Pairs with a longer sentence are left unswitched. */
  maxTokens: z.int().min(1).max(1000),
});

export type Rules = z.output<typeof rulesSchema>;

export const DEFAULT_RULES: Rules = {
  method: "mlf",
  classes: ["noun", "adjective", "verb", "other"],
  entities: true,
  protect: [],
  minConfidence: 0.5,
  maxTokens: 250,
};

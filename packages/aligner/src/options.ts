import { UsageError } from "@codeswitch/base";
import { z } from "zod";
import { METHODS } from "./settings.js";
import { SYMMETRIZATIONS } from "./symmetrize.js";

export const methodOption = z.string().toLowerCase().pipe(z.enum(METHODS));

export const entrySchema = z.object({
  source: z.string(),
  target: z.string(),
  weight: z.number().min(0).max(1).default(1),
});

/** Which links to give. By default, those with a probability of at least `THRESHOLD`. */
export const choiceOptions = {
  threshold: z.number().min(0.01).max(1).optional(),
  symmetrize: z.string().toLowerCase().pipe(z.enum(SYMMETRIZATIONS)).optional(),
};

export type Choice = z.output<z.ZodObject<typeof choiceOptions>>;

export function checkChoice({ threshold, symmetrize }: Choice): void {
  if (threshold !== undefined && symmetrize !== undefined) {
    throw new UsageError('Give only one of option "threshold" and option "symmetrize".');
  }
}

import { calibrate, type Target } from "@codeswitch/core/choose/calibrate";
import { choose } from "@codeswitch/core/choose/choose";
import { prepareAnalyzed } from "@codeswitch/core/generate/prepare";
import { recordOf } from "@codeswitch/core/generate/record";
import { lengthOf } from "@codeswitch/core/spans/range";
import type { Weights } from "@codeswitch/core/spans/regression";
import type { Trial } from "./trials.js";

export interface Score {
  /** The mean over the gold rows. */
  readonly cmi: number;
  readonly switches: readonly { readonly confidence: number; readonly words: number; readonly isRight: boolean }[];
}

export const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

/** Generates each target as `generate` would with these confidence weights, and judges the gold rows' switches. */
export function scoreTrial(trial: Trial, weights: Weights, targets: readonly Target[]): Score[] {
  const kit = { ...trial.kit, weights: { ...trial.kit.weights, confidence: weights } };
  const all = trial.prepared.map((one) => ("links" in one.pair ? prepareAnalyzed(kit, one.row, one.pair) : one));
  const gold = all.filter(({ row }) => trial.isGold(row.id));
  return targets.map((target) => {
    const calibration = calibrate(all, target, 0);
    const choices = gold.map((prepared) => choose(prepared, calibration, 0)[0]);
    return {
      cmi: mean(gold.map((prepared, k) => recordOf(kit, prepared, choices[k], { variant: "v1" }).cmi)),
      switches: gold.flatMap(({ row }, k) =>
        choices[k].map((made) => ({
          confidence: made.confidence,
          words: lengthOf(made.matrix),
          isRight: trial.isRight(row.id, made),
        })),
      ),
    };
  });
}

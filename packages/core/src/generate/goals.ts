import { isDeepStrictEqual } from "node:util";
import { UsageError } from "@codeswitch/base";
import { calibrate, type Target } from "../choose/calibrate.js";
import type { Goal } from "./apply.js";
import type { BaseKit } from "./kit.js";
import type { Model } from "./model.js";
import type { GenerateSettings } from "./options.js";
import type { Prepared } from "./prepare.js";
import { targetOf, variantSchema } from "./variants.js";

type Calibrations = Model["calibrations"];

/** The variants that were asked for, with their targets. */
export function wantedGoals(settings: GenerateSettings, kit: BaseKit): Goal[] {
  return settings.variants.map((variant) => ({ variant, target: targetOf(variant, settings, kit) }));
}

/** Calibrates the goals' targets. A model that is saved also gets those of the three usual variants. */
export function calibrateGoals(
  goals: readonly Goal[],
  prepared: readonly Prepared[],
  settings: GenerateSettings,
  kit: BaseKit,
): Calibrations {
  const usual = settings.saveModel
    ? variantSchema.options.map((variant) => targetOf(variant, { variants: [] }, kit))
    : [];
  const targets = [...goals.map(({ target }) => target), ...usual].filter((target) => target !== undefined);
  return targets
    .filter((target, k) => targets.findIndex((other) => isDeepStrictEqual(other, target)) === k)
    .map((target) => ({ target, calibration: calibrate(prepared, target, settings.seed) }));
}

const describe = ({ cmi, nounShare }: Target): string =>
  `CMI ${cmi}${nounShare === undefined ? "" : ` with noun share ${nounShare}`}`;

export function withCalibration(goal: Goal, calibrations: Calibrations): Goal {
  if (!goal.target) return goal;
  const found = calibrations.find(({ target }) => isDeepStrictEqual(target, goal.target));
  if (found) return { ...goal, calibration: found.calibration };
  throw new UsageError(
    `The model is calibrated for ${calibrations.map(({ target }) => describe(target)).join(", ")}, but not for ` +
      `${describe(goal.target)}. Fit it again with that target and option "saveModel".`,
  );
}

import { isDeepStrictEqual } from "node:util";
import { UsageError } from "@codeswitch/base";
import { calibrate, type Target } from "../choose/calibrate.js";
import { type Calibration, choose, chooseAll } from "../choose/choose.js";
import { readProfile } from "../measure/like.js";
import type { Candidate } from "../spans/candidate.js";
import type { BaseKit } from "./kit.js";
import type { Model } from "./model.js";
import type { GenerateSettings } from "./options.js";
import type { Prepared } from "./prepare.js";
import { round } from "./record.js";
import { targetOf, type Variant, variantSchema } from "./variants.js";

/** What a variant aims at. Without a target, it makes every switch that the method's rule finds. */
export interface Goal {
  readonly variant: Variant;
  readonly target?: Target;
  /** The dials, once they are set. */
  readonly calibration?: Calibration;
}

export interface Plan {
  readonly goals: readonly Goal[];
  readonly seed: number;
  readonly samples: number;
}

type Calibrations = Model["calibrations"];

/** The variants that were asked for, with their targets. */
export async function wantedGoals(settings: GenerateSettings, kit: BaseKit): Promise<Goal[]> {
  const { variants, like: file } = settings;
  if (file === undefined) return variants.map((variant) => ({ variant, target: targetOf(variant, settings, kit) }));
  const given = (["cmi", "nounShare", "preset"] as const).find((name) => settings[name] !== undefined);
  const rival = variants.join() === "v1" ? given : "variants";
  if (rival) throw new UsageError(`The corpus of option "like" sets the target. Leave out option "${rival}".`);
  const like = await readProfile(file, [kit.languages.matrix.code, kit.languages.embedded.code], settings);
  return [{ variant: "v1", target: { cmi: round(like.cmi, 2), like } }];
}

/** Calibrates the goals' targets. A model that is saved also gets those of the three usual variants. */
export function calibrateGoals(
  goals: readonly Goal[],
  prepared: readonly Prepared[],
  { saveModel, seed }: GenerateSettings,
  kit: BaseKit,
): Calibrations {
  const usual = saveModel ? variantSchema.options.map((variant) => targetOf(variant, { variants: [] }, kit)) : [];
  const targets = [...goals.map(({ target }) => target), ...usual].filter((target) => target !== undefined);
  return targets
    .filter((target, k) => targets.findIndex((other) => isDeepStrictEqual(other, target)) === k)
    .map((target) => ({ target, calibration: calibrate(prepared, target, seed) }));
}

const describe = ({ cmi, nounShare }: Target): string =>
  `CMI ${cmi}${nounShare === undefined ? "" : ` with noun share ${nounShare}`}`;

export function withCalibration(goal: Goal, calibrations: Calibrations): Goal {
  if (!goal.target) return goal;
  const found = calibrations.find(({ target }) => isDeepStrictEqual(target, goal.target));
  if (found) return { ...goal, ...found };
  throw new UsageError(
    `The model is calibrated for ${calibrations.map(({ target }) => describe(target)).join(", ")}, but not for ` +
      `${describe(goal.target)}. Fit it again with that target and option "saveModel".`,
  );
}

/** The switches of each sample of a sentence. */
export function switchesFor(prepared: Prepared, { calibration }: Goal, { seed, samples }: Plan): Candidate[][] {
  return calibration ? choose(prepared, calibration, seed, samples) : [chooseAll(prepared)];
}

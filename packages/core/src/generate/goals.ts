import { isDeepStrictEqual } from "node:util";
import { UsageError } from "@codeswitch/base";
import { calibrate, type Target } from "../choose/calibrate.js";
import { type Calibration, choose, chooseAll, costs } from "../choose/choose.js";
import { calibrateLike, chooseLike, type Likeness } from "../choose/like.js";
import { type MixingProfile, readProfile } from "../measure/like.js";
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
  /** The real corpus of option `like`. */
  readonly profile?: MixingProfile;
  /** The dials, once they are set. */
  readonly calibration?: Calibration;
  readonly likeness?: Likeness;
}

export interface Plan {
  readonly goals: readonly Goal[];
  readonly seed: number;
  readonly samples: number;
}

type Calibrations = Model["calibrations"];

/** The variants that were asked for, with their targets. */
export async function wantedGoals(settings: GenerateSettings, kit: BaseKit): Promise<Goal[]> {
  const { variants, like, cmi, preset } = settings;
  if (like === undefined) return variants.map((variant) => ({ variant, target: targetOf(variant, settings, kit) }));
  if (cmi !== undefined || preset) {
    throw new UsageError(`Both option "like" and option "${preset ? "preset" : "cmi"}" set the CMI. Give only one.`);
  }
  const profile = await readProfile(like, [kit.languages.matrix.code, kit.languages.embedded.code], settings);
  return variants.map((variant) => ({
    variant,
    profile,
    target: targetOf(variant, { ...settings, cmi: round(profile.cmi, 2) }, kit),
  }));
}

const serves = ({ target, likeness }: Calibrations[number], goal: Goal): boolean =>
  isDeepStrictEqual(target, goal.target) && (likeness === undefined) === (goal.profile === undefined);

/** Calibrates the goals' targets. A model that is saved also gets those of the three usual variants. */
export function calibrateGoals(
  goals: readonly Goal[],
  prepared: readonly Prepared[],
  { saveModel, seed }: GenerateSettings,
  kit: BaseKit,
): Calibrations {
  const usual = variantSchema.options.map(
    (variant): Goal => ({ variant, target: targetOf(variant, { variants: [] }, kit) }),
  );
  const calibrations: Calibrations = [];
  for (const goal of saveModel ? [...goals, ...usual] : goals) {
    const { target, profile } = goal;
    if (!target || calibrations.some((known) => serves(known, goal))) continue;
    const calibration = calibrate(prepared, target, seed);
    const likeness = profile && calibrateLike(prepared, profile, costs(calibration.nounBonus, seed), seed);
    calibrations.push({ target, calibration, likeness });
  }
  return calibrations;
}

const describe = ({ cmi, nounShare }: Target): string =>
  `CMI ${cmi}${nounShare === undefined ? "" : ` with noun share ${nounShare}`}`;

export function withCalibration(goal: Goal, calibrations: Calibrations): Goal {
  if (!goal.target) return goal;
  const found = calibrations.find((known) => serves(known, goal));
  if (found) return { ...goal, ...found };
  throw new UsageError(
    `The model is calibrated for ${calibrations.map(({ target }) => describe(target)).join(", ")}, but not for ` +
      `${describe(goal.target)}. Fit it again with that target and option "saveModel".`,
  );
}

/** The switches of each sample of a sentence. */
export function switchesFor(
  prepared: Prepared,
  { calibration, likeness }: Goal,
  { seed, samples }: Plan,
): Candidate[][] {
  if (!calibration) return [chooseAll(prepared)];
  if (likeness) return chooseLike(prepared, likeness, costs(calibration.nounBonus, seed), seed, samples);
  return choose(prepared, calibration, seed, samples);
}

import type { TextPair } from "../join/sides.js";
import type { MixingProfile } from "../measure/like.js";
import { type Calibration, costs, nearest } from "./choose.js";
import { calibrateLike } from "./like.js";
import { menuOf, type Selection, type Stock } from "./menu.js";

export interface Target {
  readonly cmi: number;
  /** Absent where any share will do. */
  readonly nounShare?: number;
  /** A real corpus whose distributions of CMI and span length are to be matched. */
  readonly like?: MixingProfile;
}

/** How far a corpus may lie from a target that counts as met. */
export const TOLERANCE = { cmi: 0.5, nounShare: 0.02, iIndex: 0.03 };

/** A weak pull lets sentences with sure words make up for those without. In a small corpus there are few to do so. */
const pullFor = (sentences: number): number => 0.00004 * (1 + 50 / (sentences || 1));

interface Trial {
  readonly setting: number;
  /** What was reached minus what was wanted. It rises with the setting. */
  readonly error: number;
}

/** Bisects, starting at `first`, and returns the nearest trial, since on a small corpus the error moves in steps. */
function search<Result extends Trial>(
  attempt: (setting: number) => Result,
  { low, first, high, steps, enough }: Record<"low" | "first" | "high" | "steps" | "enough", number>,
): Result {
  let best = attempt(first);
  let latest = best;
  for (let step = 0; step < steps && Math.abs(best.error) > enough; step++) {
    if (latest.error < 0) low = latest.setting;
    else high = latest.setting;
    latest = attempt((low + high) / 2);
    if (Math.abs(latest.error) < Math.abs(best.error)) best = latest;
  }
  return best;
}

function nounShareOf(selections: readonly Selection[]): number | undefined {
  let nouns = 0;
  let all = 0;
  for (const selection of selections) {
    for (let link: Selection | undefined = selection; link?.last; link = link.rest) {
      if (link.last.kind === "noun") nouns++;
      if (link.last.kind !== "entity" && link.last.kind !== "other") all++;
    }
  }
  return all > 0 ? nouns / all : undefined;
}

/** Sets the dials so that these sentences meet the target. Where both figures cannot be met, the CMI comes first. */
export function calibrate(
  stocks: readonly (Stock & { readonly pair: TextPair })[],
  target: Target,
  seed: number,
): Calibration {
  const pull = pullFor(stocks.length);
  if (target.like)
    return { aim: target.cmi, pull, nounBonus: 0, like: calibrateLike(stocks, target.like, costs(0, seed), seed) };
  const withNounBonus = (nounBonus: number): Trial & Calibration => {
    const costOf = costs(nounBonus, seed);
    const menus = stocks.map((stock) => menuOf(stock, costOf));
    const withAim = (aim: number): Trial & { selections: Selection[] } => {
      const selections = menus.map((menu, k) => nearest(menu, { aim, pull }, stocks[k].words));
      const cmi = selections.reduce((sum, selection) => sum + selection.cmi, 0) / (stocks.length || 1);
      return { setting: aim, error: cmi - target.cmi, selections };
    };
    const { setting: aim, selections } = search(withAim, {
      low: -1200,
      first: target.cmi,
      high: 1200,
      steps: 18,
      enough: 0.02,
    });
    const share = nounShareOf(selections);
    const error = share === undefined || target.nounShare === undefined ? 0 : share - target.nounShare;
    return { setting: nounBonus, error, aim, pull, nounBonus };
  };
  const { aim, nounBonus } = search(withNounBonus, { low: -2, first: 0, high: 2, steps: 12, enough: 0.002 });
  return { aim, pull, nounBonus };
}

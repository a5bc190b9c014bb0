import type { TextPair } from "../join/sides.js";
import type { MixingProfile } from "../measure/like.js";
import { type Calibration, costs, nearest } from "./choose.js";
import { calibrateLike } from "./like.js";
import { menuOf, type Selection, type Stock, switchesOf } from "./menu.js";

export interface Target {
  readonly cmi: number;
  /** Absent where any share will do. */
  readonly nounShare?: number;
  /** A real corpus whose distributions of CMI and span length are to be matched. */
  readonly like?: MixingProfile;
}

/** How far a corpus may lie from a target that counts as met. */
export const TOLERANCE = { cmi: 0.5, nounShare: 0.02, iIndex: 0.03 };

/**
 * A strong pull keeps every sentence, and so any part of the corpus, near the target. A weak one lets sentences with
 * sure words make up for those without. A corpus gets the strongest at which its switches stay this sure on average.
 */
const PULLS = [0.0004, 0.00015, 0.00002];
const AFFORDABLE_CONFIDENCE = 0.91;
/** In a corpus of about this size, too few sentences can make up for each other, so every pull is doubled. */
const FEW_SENTENCES = 50;

/** The largest pull × distance of the aim. One more word is then worth about ten wrong switches, so all are made. */
const MAX_PRICE = 0.05;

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

function meanConfidence(selections: readonly Selection[]): number {
  const switches = selections.flatMap(switchesOf);
  return switches.reduce((sum, { confidence }) => sum + confidence, 0) / switches.length;
}

/** Sets the dials so that these sentences meet the target. Where both figures cannot be met, the CMI comes first. */
export function calibrate(
  stocks: readonly (Stock & { readonly pair: TextPair })[],
  target: Target,
  seed: number,
): Calibration {
  const pulls = PULLS.map((pull) => pull * (1 + FEW_SENTENCES / (stocks.length || 1)));
  if (target.like) {
    return {
      aim: target.cmi,
      pull: pulls[0],
      nounBonus: 0,
      like: calibrateLike(stocks, target.like, costs(0, seed), seed),
    };
  }
  const menusFor = (nounBonus: number): Selection[][] => {
    const costOf = costs(nounBonus, seed);
    return stocks.map((stock) => menuOf(stock, costOf));
  };
  const meetCmi = (menus: readonly Selection[][], pull: number) => {
    const withAim = (aim: number): Trial & { selections: Selection[] } => {
      const selections = menus.map((menu, k) => nearest(menu, { aim, pull }, stocks[k].words));
      const cmi = selections.reduce((sum, selection) => sum + selection.cmi, 0) / (stocks.length || 1);
      return { setting: aim, error: cmi - target.cmi, selections };
    };
    const reach = MAX_PRICE / pull;
    return search(withAim, {
      low: target.cmi - reach,
      first: target.cmi,
      high: target.cmi + reach,
      steps: 18,
      enough: 0.02,
    });
  };

  const plain = menusFor(0);
  const isAffordable = (pull: number): boolean =>
    meanConfidence(meetCmi(plain, pull).selections) >= AFFORDABLE_CONFIDENCE;
  const pull = pulls.slice(0, -1).find(isAffordable) ?? pulls[pulls.length - 1];
  // The bonus is the cube of the setting, since it is mostly small and at a corpus's limit very large.
  const withNounBonus = (setting: number): Trial & { aim: number } => {
    const { setting: aim, selections } = meetCmi(setting === 0 ? plain : menusFor(setting ** 3), pull);
    const share = nounShareOf(selections);
    const error = share === undefined || target.nounShare === undefined ? 0 : share - target.nounShare;
    return { setting, error, aim };
  };
  const { aim, setting } = search(withNounBonus, { low: -2, first: 0, high: 2, steps: 12, enough: 0.002 });
  return { aim, pull, nounBonus: setting ** 3 };
}

import { writeFile } from "node:fs/promises";
import type { Kit } from "@codeswitch/core/generate/kit";
import { prepareAnalyzed } from "@codeswitch/core/generate/prepare";
import { joinSite } from "@codeswitch/core/join/join";
import { isRefusal } from "@codeswitch/core/join/spans";
import type { Row } from "@codeswitch/core/read/row";
import type { AnalyzedPair } from "@codeswitch/core/sentence";
import type { RatedSite } from "@codeswitch/core/spans/confidence";
import { evidenceFor } from "@codeswitch/core/spans/evidence";
import { readPair, spanOf } from "@codeswitch/core/spans/reading";
import { FEATURES, type Regression, type Weights, weightsPath } from "@codeswitch/core/spans/regression";
import { translationsOf } from "@codeswitch/core/spans/translations";
import { fitLogistic } from "../logistic.js";
import type { Trial } from "./trials.js";

export interface Example {
  readonly features: readonly number[];
  readonly truth: number;
}

export function sitesOf(kit: Kit, row: Row, pair: AnalyzedPair): RatedSite[] {
  // When nothing is sure enough, every site is among the refusals.
  const { refusals } = prepareAnalyzed({ ...kit, rules: { ...kit.rules, minConfidence: 2 } }, row, pair);
  return refusals.flatMap(({ site }) => site ?? []);
}

const MAX_ROWS = 450;

/** Every translation that the default method weighs in a trial's gold rows, and whether it is right. */
export function examplesOf({ kit, prepared, isGold, isRight }: Trial): Example[] {
  const gold = prepared.filter(({ row }) => isGold(row.id)).slice(0, MAX_ROWS);
  return gold.flatMap(({ row, pair }) => {
    if (!("links" in pair)) return [];
    const reading = readPair(pair, kit.languages);
    return sitesOf(kit, row, pair).flatMap((site) =>
      translationsOf(reading, site.matrix).flatMap((range) => {
        const option = { ...site, embedded: spanOf(reading.embedded, range) };
        const joined = joinSite(option, kit.languages);
        if (isRefusal(joined)) return [];
        return [{ features: evidenceFor(reading, option), truth: Number(isRight(row.id, joined)) }];
      }),
    );
  });
}

const RIDGE = 1e-4;

/** Each group of examples counts the same, whatever its size. */
export function fitWeights(groups: readonly (readonly Example[])[]): Weights {
  const weighted = groups.flatMap((examples) =>
    examples.map((example) => ({
      ...example,
      weight: 1 / examples.length / groups.length,
    })),
  );
  return fitLogistic(weighted, RIDGE);
}

export async function saveWeights(name: Regression, fitted: Weights): Promise<void> {
  const weights = Object.fromEntries(FEATURES[name].map((feature, k) => [feature, Number(fitted[k].toFixed(3))]));
  await writeFile(weightsPath(name), `${JSON.stringify({ formatVersion: 1, weights }, null, 2)}\n`);
}

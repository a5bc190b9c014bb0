import { prepareAnalyzed } from "@codeswitch/core/generate/prepare";
import { joinSite } from "@codeswitch/core/join/join";
import { isRefusal } from "@codeswitch/core/join/spans";
import type { Weights } from "@codeswitch/core/spans/confidence";
import { evidenceFor } from "@codeswitch/core/spans/evidence";
import { readPair, spanOf } from "@codeswitch/core/spans/reading";
import { translationsOf } from "@codeswitch/core/spans/translations";
import { fitLogistic } from "../logistic.js";
import type { Trial } from "./trials.js";

export interface Example {
  readonly evidence: readonly number[];
  readonly isRight: boolean;
}

const MAX_ROWS = 450;

/** Every translation that the default method weighs in a trial's gold rows, and whether it is right. */
export function examplesOf({ kit, prepared, isGold, isRight }: Trial): Example[] {
  const gold = prepared.filter(({ row }) => isGold(row.id)).slice(0, MAX_ROWS);
  return gold.flatMap(({ row, pair }) => {
    if (!("links" in pair)) return [];
    const reading = readPair(pair, kit.languages);
    // When nothing is sure enough, every site is among the refusals.
    const { refusals } = prepareAnalyzed({ ...kit, rules: { ...kit.rules, minConfidence: 2 } }, row, pair);
    return refusals
      .flatMap(({ site }) => site ?? [])
      .flatMap((site) =>
        translationsOf(reading, site.matrix).flatMap((range) => {
          const option = { ...site, embedded: spanOf(reading.embedded, range) };
          const joined = joinSite(option, kit.languages);
          if (isRefusal(joined)) return [];
          return [{ evidence: evidenceFor(reading, option), isRight: isRight(row.id, joined) }];
        }),
      );
  });
}

const RIDGE = 1e-4;

/** Each group of examples counts the same, whatever its size. */
export function fitWeights(groups: readonly (readonly Example[])[]): Weights {
  const weighted = groups.flatMap((examples) =>
    examples.map(({ evidence, isRight }) => ({
      features: evidence,
      truth: Number(isRight),
      weight: 1 / examples.length / groups.length,
    })),
  );
  return fitLogistic(weighted, RIDGE);
}

import { prepareAnalyzed } from "@codeswitch/core/generate/prepare";
import { joinSite } from "@codeswitch/core/join/join";
import { isRefusal } from "@codeswitch/core/join/spans";
import { confidenceOf, type Weights } from "@codeswitch/core/spans/confidence";
import { EVIDENCE, evidenceFor } from "@codeswitch/core/spans/evidence";
import { readPair, spanOf } from "@codeswitch/core/spans/reading";
import { translationsOf } from "@codeswitch/core/spans/translations";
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

/** Solves a symmetric positive definite system by Gauss-Jordan elimination. The last column holds the right side. */
function solve(rows: Float64Array[]): number[] {
  for (const [k, pivot] of rows.entries()) {
    for (const row of rows) {
      const factor = row[k] / pivot[k];
      if (row !== pivot) for (let column = k; column < row.length; column++) row[column] -= factor * pivot[column];
    }
  }
  return rows.map((row, k) => row[rows.length] / row[k]);
}

const RIDGE = 1e-4;
const NEWTON_STEPS = 7;

/** Logistic regression by Newton's method. Each group of examples counts the same, whatever its size. */
export function fitWeights(groups: readonly (readonly Example[])[]): Weights {
  const size = EVIDENCE.length;
  let weights: number[] = EVIDENCE.map(() => 0);
  for (let step = 0; step < NEWTON_STEPS; step++) {
    const system = weights.map((weight, k) => {
      const row = new Float64Array(size + 1);
      [row[k], row[size]] = [RIDGE, -RIDGE * weight];
      return row;
    });
    for (const examples of groups) {
      const share = 1 / examples.length / groups.length;
      for (const { evidence, isRight } of examples) {
        const confidence = confidenceOf(evidence, weights);
        for (let k = 0; k < size; k++) {
          if (evidence[k] === 0) continue;
          const curvature = share * confidence * (1 - confidence) * evidence[k];
          for (let l = 0; l < size; l++) system[k][l] += curvature * evidence[l];
          system[k][size] += share * (Number(isRight) - confidence) * evidence[k];
        }
      }
    }
    weights = solve(system).map((change, k) => weights[k] + change);
  }
  return weights;
}

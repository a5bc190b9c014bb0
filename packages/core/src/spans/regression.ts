import { readFileSync } from "node:fs";
import { assetPath } from "@codeswitch/base";
import { z } from "zod";
import { EVIDENCE } from "./evidence.js";
import { SIGN_NAMES } from "./signs.js";

/** One weight for each of a regression's features. */
export type Weights = readonly number[];

/** The features of the two regressions that rate a switch. Each is stored as `models/NAME.json`. */
export const FEATURES = { confidence: EVIDENCE, risk: [...EVIDENCE, ...SIGN_NAMES] };

export type Regression = keyof typeof FEATURES;

export const weightsPath = (name: Regression): string => assetPath("models", `${name}.json`);

const shipped: Partial<Record<Regression, Weights>> = {};

export function shippedWeights(name: Regression): Weights {
  if (!shipped[name]) {
    const schema = z.object({ formatVersion: z.literal(1), weights: z.record(z.enum(FEATURES[name]), z.number()) });
    const { weights } = schema.parse(JSON.parse(readFileSync(weightsPath(name), "utf8")));
    shipped[name] = FEATURES[name].map((feature) => weights[feature]);
  }
  return shipped[name];
}

/** Logistic regression: 1 / (1 + exp(-weights · features)). */
export function chanceOf(features: readonly number[], weights: Weights): number {
  let sum = 0;
  for (let k = 0; k < features.length; k++) sum += features[k] * weights[k];
  return 1 / (1 + Math.exp(-sum));
}

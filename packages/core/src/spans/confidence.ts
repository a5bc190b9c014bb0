import { readFileSync } from "node:fs";
import { assetPath } from "@codeswitch/base";
import { z } from "zod";
import type { Site, Span } from "../join/grammar.js";
import { EVIDENCE, evidenceFor } from "./evidence.js";
import { kindOf, type PairReading, spanOf } from "./reading.js";
import { translationsOf } from "./translations.js";

/** A site with the probability that its two spans translate each other. */
export interface RatedSite extends Site {
  readonly confidence: number;
  /** The chance that it is wrong or reads badly, roughly. Choosing keeps the sum of these low. */
  readonly cost: number;
}

/** One weight for each name in `EVIDENCE`. */
export type Weights = readonly number[];

export const WEIGHTS_FILE = "confidence.json";

const weightsSchema = z.object({ formatVersion: z.literal(1), weights: z.record(z.enum(EVIDENCE), z.number()) });

let shipped: Weights | undefined;

export function shippedWeights(): Weights {
  if (!shipped) {
    const { weights } = weightsSchema.parse(JSON.parse(readFileSync(assetPath("models", WEIGHTS_FILE), "utf8")));
    shipped = EVIDENCE.map((name) => weights[name]);
  }
  return shipped;
}

/**
 * What makes a switch read badly even where its spans translate each other. Bilinguals insert single words far more
 * often than phrases, in the class of the word replaced, and as whole constituents with nothing added.
 */
const AWKWARD: Partial<Record<(typeof EVIDENCE)[number], number>> = {
  extraTokens: 0.05,
  unequalWords: 0.04,
  unsupported: 0.05,
  unattested: 0.2,
  leavingRoot: 0.15,
  orphanBeside: 0.08,
  innerSystemWords: 0.08,
  otherClass: 0.2,
  oneSidedVerb: 0.2,
  extraRoots: 0.12,
  oneSidedName: 0.1,
  orphanBesideShorter: 0.2,
};
const AWKWARDNESS = EVIDENCE.map((name) => AWKWARD[name] ?? 0);

function dot(evidence: readonly number[], weights: Weights): number {
  let sum = 0;
  for (let k = 0; k < evidence.length; k++) sum += evidence[k] * weights[k];
  return sum;
}

/** Logistic regression: 1 / (1 + exp(-weights · evidence)). */
export function confidenceOf(evidence: readonly number[], weights: Weights): number {
  return 1 / (1 + Math.exp(-dot(evidence, weights)));
}

export function rate(pair: PairReading, matrix: Span, embedded: Span, weights: Weights): RatedSite {
  const kind = kindOf(pair.matrix, matrix);
  const evidence = evidenceFor(pair, { kind, matrix, embedded });
  const confidence = confidenceOf(evidence, weights);
  return { kind, matrix, embedded, confidence, cost: dot(evidence, AWKWARDNESS) - Math.log(confidence) };
}

/** The best translation of a matrix span, if it has any. */
export function translate(pair: PairReading, span: Span, weights: Weights): RatedSite | undefined {
  let best: RatedSite | undefined;
  for (const range of translationsOf(pair, span)) {
    const site = rate(pair, span, spanOf(pair.embedded, range), weights);
    if (!best || site.cost < best.cost) best = site;
  }
  return best;
}

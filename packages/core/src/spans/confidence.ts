import type { Site, Span } from "../join/grammar.js";
import { evidenceFor } from "./evidence.js";
import { kindOf, type PairReading, spanOf } from "./reading.js";
import { chanceOf, type Weights } from "./regression.js";
import { translationsOf } from "./translations.js";

/** A site with the probability that its two spans translate each other. */
export interface RatedSite extends Site {
  readonly confidence: number;
  /** What the links and trees say of it. A loan from a dictionary has none. */
  readonly evidence?: readonly number[];
}

export function rate(pair: PairReading, matrix: Span, embedded: Span, weights: Weights): RatedSite {
  const kind = kindOf(pair.matrix, matrix);
  const evidence = evidenceFor(pair, { kind, matrix, embedded });
  return { kind, matrix, embedded, confidence: chanceOf(evidence, weights), evidence };
}

/** The surest translation of a matrix span, if it has any. */
export function translate(pair: PairReading, span: Span, weights: Weights): RatedSite | undefined {
  let best: RatedSite | undefined;
  for (const range of translationsOf(pair, span)) {
    const site = rate(pair, span, spanOf(pair.embedded, range), weights);
    if (!best || site.confidence > best.confidence) best = site;
  }
  return best;
}

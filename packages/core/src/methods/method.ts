import type { Span } from "../join/grammar.js";
import type { Protection } from "../join/protect.js";
import type { Range, Side } from "../sentence.js";
import { type RatedSite, translate } from "../spans/confidence.js";
import type { Lexicon } from "../spans/lexicon.js";
import type { PairReading } from "../spans/reading.js";
import type { Weights } from "../spans/regression.js";

/** What a method is given for one sentence pair. */
export interface Search {
  readonly pair: PairReading;
  readonly protection: Readonly<Record<Side, Protection>>;
  readonly weights: Weights;
  /** A switch model has a say, so adverbs and interjections are candidates too. */
  readonly isLearned: boolean;
  /** Notes why a matrix span is not switched, for the summary and for `explain`. */
  readonly refuse: (span: Range, reason: string, site?: RatedSite) => void;
}

/** A way to find what may switch. Joining, choosing and splicing are the same for all. */
export interface Method {
  /** From parallel text. */
  readonly sites?: (search: Search) => RatedSite[];
  /** From the matrix sentence alone. */
  readonly sitesAlone?: (search: Search, lexicon: Lexicon) => RatedSite[];
  /** A rule makes every switch that it finds, unless it is asked to meet a target. */
  readonly isRule?: boolean;
  /** Only the first site that can be joined is used. */
  readonly takesFirst?: boolean;
  /** A control is chosen blindly and joined without grammar. */
  readonly isControl?: boolean;
}

/** The spans against which `objection` names no reason. */
export function sift(search: Search, spans: readonly Span[], objection: (span: Span) => string | undefined): Span[] {
  return spans.filter((span) => {
    const reason = objection(span);
    if (reason) search.refuse(span, reason);
    return !reason;
  });
}

/** Each span with its surest translation in the embedded sentence, where it has one. */
export function translated(search: Search, spans: readonly Span[]): RatedSite[] {
  const sites: RatedSite[] = [];
  for (const span of spans) {
    const site = translate(search.pair, span, search.weights);
    if (site) sites.push(site);
    else search.refuse(span, "no-translation");
  }
  return sites;
}

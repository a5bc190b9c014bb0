import { hashText, mix } from "@codeswitch/base";
import { appealOf, type Habits } from "../habits/model.js";
import type { Span, SwitchKind } from "../join/grammar.js";
import { type Joined, type JoinLanguages, joinSite } from "../join/join.js";
import type { TokenSide } from "../join/sides.js";
import { isName, isNoun, isRefusal } from "../join/spans.js";
import { METHODS } from "../methods/index.js";
import type { Method, Search } from "../methods/method.js";
import type { Range, TokenizedText } from "../sentence.js";
import type { RatedSite } from "./confidence.js";
import type { Lexicon } from "./lexicon.js";
import { overlap } from "./range.js";
import type { PairReading } from "./reading.js";
import { chanceOf, type Weights } from "./regression.js";
import type { Rules } from "./rules.js";
import { signsOf, withSenses } from "./signs.js";

/** A switch that may be made. */
export interface Candidate extends Joined {
  readonly kind: SwitchKind;
  readonly confidence: number;
  readonly cost: number;
  /** The loan is a noun or name of the embedded sentence. */
  readonly lendsNoun?: boolean;
  /** The scale of the seeded noise on its cost. */
  readonly spread: number;
  /** The embedded tokens that it brings, and the matrix tokens that it takes away. */
  readonly added: number;
  readonly removed: number;
  /** A hash of the sentence and the span, from which the seeded noise comes. */
  readonly key: number;
}

/** Algorithm 1 replaces names first. */
const ENTITY_BONUS = 0.03;
/** What a fault counts for, against a sentence's distance from its aim. */
const FAULT_COST = 2.5;
/** The noise decides among switches that are about equally good. */
const NOISE = 0.008;
/** What a switch model's log odds are worth. With noise of the same scale, switches are drawn by those odds. */
const APPEAL = 0.7;
/** A switch whose odds are below this is doubtful too, however right it is. */
const MIN_APPEAL = Math.log(0.4);

/** The features from which the risk of a fault is estimated. */
export function riskFeatures(
  site: RatedSite,
  joined: Joined,
  { pair, lexicon }: Pick<Screen, "pair" | "lexicon">,
): number[] {
  return [...(site.evidence ?? []), ...signsOf(pair, site, joined, lexicon)];
}

function costOf(site: RatedSite, joined: Joined, screen: Screen): number {
  const { kind, matrix, evidence, confidence } = site;
  const { habits, weights } = screen;
  const own = evidence
    ? -FAULT_COST * Math.log(1 - chanceOf(riskFeatures(site, joined, screen), weights))
    : -Math.log(confidence);
  if (habits) return own - APPEAL * appealOf(habits, matrix.sentence, matrix);
  return kind === "entity" ? own - ENTITY_BONUS : own;
}

export interface Screen {
  readonly pair: PairReading;
  readonly lexicon: Lexicon;
  /** Of the risk of a fault. */
  readonly weights: Weights;
  readonly rules: Rules;
  readonly languages: JoinLanguages;
  /** The language of each matrix token. */
  readonly sides: readonly TokenSide[];
  /** Finds the user's protected words. */
  readonly shield: (sentence: TokenizedText) => Range[];
  readonly habits?: Habits;
  readonly refuse: Search["refuse"];
}

function holdsName({ sentence, start, end }: Span): boolean {
  return sentence.tokens.slice(start, end).some((_, k) => isName(sentence, start + k));
}

function objectionTo(site: RatedSite, { rules, habits }: Screen, method: Method): string | undefined {
  const { kind, matrix } = site;
  if (kind !== "entity" && !rules.classes.includes(kind)) return "class-not-chosen";
  if (!rules.entities && holdsName(matrix)) {
    return "class-not-chosen";
  }
  const isUnusual = habits && appealOf(habits, matrix.sentence, matrix) < MIN_APPEAL;
  return (isUnusual || site.confidence < rules.minConfidence) && !method.isControl ? "doubtful" : undefined;
}

const lowerCase = (text: string): string => text.toLowerCase();

function countOf(sides: readonly TokenSide[], wanted: TokenSide, start = 0, end = sides.length): number {
  let count = 0;
  for (let k = start; k < end; k++) if (sides[k] === wanted) count++;
  return count;
}

/** Turns a method's sites into candidates: those that the user's rules allow and the two grammars can join. */
export function screenSites(sites: readonly RatedSite[], screen: Screen): Candidate[] {
  const { rules, languages, sides, shield, habits, refuse } = screen;
  const pair = { matrix: screen.pair.matrix.sentence, embedded: screen.pair.embedded.sentence };
  const method: Method = METHODS[rules.method];
  const sentenceKey = hashText(pair.matrix.text);
  const shielded = { matrix: shield(pair.matrix), embedded: shield(pair.embedded) };
  const candidates: Candidate[] = [];
  for (const given of sites) {
    const objection = objectionTo(given, screen, method);
    const site = objection || !given.evidence ? given : withSenses(given, screen.lexicon);
    const joined = objection ? { refused: objection } : joinSite(site, languages);
    if (isRefusal(joined)) {
      refuse(site.matrix, joined.refused, site);
      continue;
    }
    const { matrix } = joined;
    // A loan from a dictionary has no place in the embedded sentence.
    const isFromText = site.embedded.sentence === pair.embedded;
    const loanShields = isFromText ? shielded.embedded : shield(site.embedded.sentence);
    if (
      shielded.matrix.some((range) => overlap(range, matrix)) ||
      loanShields.some((range) => overlap(range, joined.embedded))
    ) {
      refuse(site.matrix, "protected", site);
      continue;
    }
    const key = mix(sentenceKey + 1024 * matrix.start + matrix.end);
    candidates.push({
      matrix,
      embedded: isFromText ? joined.embedded : { start: 0, end: 0 },
      text: habits?.isLowerCase ? lowerCase(joined.text) : joined.text,
      tokens: habits?.isLowerCase ? joined.tokens.map(lowerCase) : joined.tokens,
      sides: joined.sides,
      kind: site.kind,
      confidence: site.confidence,
      cost: method.isControl ? 0 : costOf(site, joined, screen),
      lendsNoun: isFromText && isNoun(pair.embedded, site.embedded.head),
      spread: habits ? APPEAL : NOISE,
      added: countOf(joined.sides, "embedded"),
      removed: countOf(sides, "matrix", matrix.start, matrix.end) - countOf(joined.sides, "matrix"),
      key,
    });
    if (method.takesFirst) break;
  }
  return withoutRivals(candidates, refuse).sort((a, b) => a.matrix.end - b.matrix.end);
}

/** Of two candidates that claim one embedded word for different matrix words, only the surer stays. */
function withoutRivals(candidates: Candidate[], refuse: Search["refuse"]): Candidate[] {
  const kept: Candidate[] = [];
  for (const candidate of candidates.sort((a, b) => b.confidence - a.confidence)) {
    const isRival = ({ matrix, embedded }: Candidate): boolean =>
      overlap(embedded, candidate.embedded) && !overlap(matrix, candidate.matrix);
    if (kept.some(isRival)) refuse(candidate.matrix, "translation-taken");
    else kept.push(candidate);
  }
  return kept;
}

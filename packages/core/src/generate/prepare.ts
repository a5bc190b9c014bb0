import { linkPair } from "../align/linker.js";
import { analyze } from "../analyze/analyzer.js";
import { analyzePair } from "../analyze/pair.js";
import type { Stock } from "../choose/menu.js";
import { matrixSides, type TextPair } from "../join/sides.js";
import { METHODS } from "../methods/index.js";
import type { Method, Search } from "../methods/method.js";
import type { Row } from "../read/row.js";
import {
  type AnalyzedPair,
  type LinkedPair,
  type Range,
  type Sentence,
  type TokenizedPair,
  wordsOf,
} from "../sentence.js";
import { screenSites } from "../spans/candidate.js";
import type { RatedSite } from "../spans/confidence.js";
import { protectionOf } from "../spans/protection.js";
import { readPair } from "../spans/reading.js";
import { type GivenRow, givenAnalyses, givenLinks } from "./given.js";
import type { BaseKit, Kit } from "./kit.js";
import type { Status } from "./record.js";

export interface Refused {
  readonly span: Range;
  readonly reason: string;
  readonly site?: RatedSite;
}

/** A row with all that may switch in it. No variant or seed has had a say yet. */
export interface Prepared extends Stock {
  readonly row: Row;
  readonly pair: TextPair | AnalyzedPair;
  /** What keeps the whole pair from being switched. */
  readonly obstacle?: Status;
  readonly refusals: readonly Refused[];
  /** `LinkMatrix.support`. Absent if our aligner did not link the pair. */
  readonly support?: number;
}

/** Where the lengths show that the lines have slipped, neighbours on one topic still reach a support of 0.4. */
const MIN_SUSPECT_SUPPORT = 0.5;

const NO_SENTENCE: Sentence = {
  text: "",
  tokens: [],
  tags: [],
  lemmas: [],
  heads: [],
  relations: [],
  entities: [],
  origin: "given",
};

/** Why a pair is neither learned from nor switched, if there is a reason that shows without aligning it. */
export function obstacleIn(row: Row, pair: TokenizedPair, { rules, isMonolingual }: BaseKit): Status | undefined {
  const lengths = (isMonolingual ? [pair.matrix] : [pair.matrix, pair.embedded]).map(({ tokens }) => tokens.length);
  if (lengths.includes(0)) return "empty";
  if (Math.max(...lengths) > rules.maxTokens) return "too-long";
  if (row.matrix === row.embedded) return "identical";
  return row.wrongScript && "wrong-script";
}

/** The same row, kept as it is. */
function blocked({ row, pair, support }: Pick<Prepared, "row" | "pair" | "support">, obstacle: Status): Prepared {
  // Looking for shared names in an over-long pair would take quadratic time.
  const embedded = obstacle === "too-long" ? NO_SENTENCE : pair.embedded;
  return { row, pair: { ...pair, embedded }, obstacle, support, words: 0, candidates: [], refusals: [] };
}

/** Without a linker, the links are the user's, or there are none. */
export function link({ linker }: Pick<Kit, "linker">, row: GivenRow, pair: TokenizedPair): LinkedPair {
  return linker && !row.links ? linkPair(linker, pair) : { ...pair, links: givenLinks(row, pair) };
}

function analyzeAlone({ analyzer }: Kit, row: GivenRow, pair: LinkedPair): AnalyzedPair {
  const given = givenAnalyses(row, pair).matrix;
  const analysis = given ?? analyze(analyzer.matrix, wordsOf(pair.matrix));
  const matrix = { ...pair.matrix, ...analysis, origin: given ? "given" : analyzer.matrix.origin } as const;
  return { matrix, embedded: NO_SENTENCE, links: pair.links };
}

/** Tokenise, align, analyse, and find the switchable spans. `known` is the row's pair if it is aligned already. */
export function prepare(kit: Kit, row: GivenRow, known?: LinkedPair): Prepared {
  const tokenized = known ?? kit.tokenize(row);
  const obstacle = obstacleIn(row, tokenized, kit);
  if (obstacle) return blocked({ row, pair: tokenized }, obstacle);
  const linked = known ?? link(kit, row, tokenized);
  const pair = kit.isMonolingual
    ? analyzeAlone(kit, row, linked)
    : analyzePair(kit.analyzer, linked, givenAnalyses(row, linked));
  return prepareAnalyzed(kit, row, pair);
}

export function prepareAnalyzed(kit: Kit, row: Row, pair: AnalyzedPair): Prepared {
  const { rules, weights, lexicon, habits, shield } = kit;
  const { support } = pair.links;
  if ((support ?? 1) < (row.outOfStep ? MIN_SUSPECT_SUPPORT : kit.minSupport))
    return blocked({ row, pair, support }, "not-parallel");

  const refusals: Refused[] = [];
  const refuse: Search["refuse"] = (span, reason, site) => refusals.push({ span, reason, site });
  const { matrix, embedded } = kit.languages;
  const reading = readPair(pair, kit.languages);
  const protection = protectionOf(reading);
  const method: Method = METHODS[rules.method];
  const search = { pair: reading, protection, weights: weights.confidence, isLearned: habits !== undefined, refuse };
  const sites = (kit.isMonolingual ? method.sitesAlone?.(search, lexicon) : method.sites?.(search)) ?? [];
  const sides = matrixSides(pair);
  const languages = method.isControl
    ? { ...kit.languages, matrix: { ...matrix, grammar: undefined }, embedded: { ...embedded, grammar: undefined } }
    : kit.languages;
  const candidates = screenSites(sites, {
    pair: reading,
    lexicon,
    weights: weights.risk,
    rules,
    languages,
    sides,
    shield,
    habits,
    refuse,
  });
  return { row, pair, support, words: sides.filter((side) => side === "matrix").length, candidates, refusals };
}

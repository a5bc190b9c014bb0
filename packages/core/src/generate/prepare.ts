import { linkPair } from "../align/linker.js";
import { analyzePair } from "../analyze/pair.js";
import type { Stock } from "../choose/menu.js";
import { protectedTokens } from "../join/protect.js";
import { matrixSides, type TextPair } from "../join/sides.js";
import { METHODS } from "../methods/index.js";
import type { Method, Search } from "../methods/method.js";
import type { Row } from "../read/row.js";
import type { AnalyzedPair, LinkedPair, Range, TokenizedPair } from "../sentence.js";
import { screenSites } from "../spans/candidate.js";
import type { RatedSite } from "../spans/confidence.js";
import { readPair } from "../spans/reading.js";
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
  /** How well the two sentences translate each other, from 0 to 1. Absent if they were not aligned. */
  readonly agreement?: number;
}

/** Why a pair is neither learned from nor switched, if there is a reason that shows without aligning it. */
export function obstacleIn(row: Row, { matrix, embedded }: TokenizedPair, { rules }: BaseKit): Status | undefined {
  if (matrix.tokens.length === 0 || embedded.tokens.length === 0) return "empty";
  if (Math.max(matrix.tokens.length, embedded.tokens.length) > rules.maxTokens) return "too-long";
  if (matrix.text === embedded.text) return "identical";
  return row.wrongScript && "wrong-script";
}

/** The same row, kept as it is. */
export function blocked(
  { row, pair, agreement }: Pick<Prepared, "row" | "pair" | "agreement">,
  obstacle: Status,
): Prepared {
  // Looking for shared names in an over-long pair would take quadratic time.
  const embedded = obstacle === "too-long" ? { text: "", tokens: [] } : pair.embedded;
  return { row, pair: { ...pair, embedded }, obstacle, agreement, words: 0, candidates: [], refusals: [] };
}

/** Tokenise, align, analyse, and find the switchable spans. `linked` is the row's pair if it is aligned already. */
export function prepare(kit: Kit, row: Row, linked?: LinkedPair): Prepared {
  const tokenized = linked ?? kit.tokenize(row);
  const obstacle = obstacleIn(row, tokenized, kit);
  if (obstacle) return blocked({ row, pair: tokenized }, obstacle);
  return prepareAnalyzed(kit, row, analyzePair(kit.analyzer, linked ?? linkPair(kit.linker, tokenized)));
}

export function prepareAnalyzed(kit: Kit, row: Row, pair: AnalyzedPair): Prepared {
  const { rules, weights } = kit;
  const reading = readPair(pair, kit.languages);
  const { agreement } = reading;
  if (agreement < kit.minAgreement) return blocked({ row, pair, agreement }, "not-parallel");

  const refusals: Refused[] = [];
  const refuse: Search["refuse"] = (span, reason, site) => refusals.push({ span, reason, site });
  const { matrix, embedded } = kit.languages;
  const protection = {
    matrix: protectedTokens(pair.matrix, matrix),
    embedded: protectedTokens(pair.embedded, embedded),
  };
  const method: Method = METHODS[rules.method];
  const sites = method.sites({ pair: reading, protection, weights, refuse });
  const sides = matrixSides(pair);
  const shielded = { matrix: kit.shield(pair.matrix), embedded: kit.shield(pair.embedded) };
  const languages = method.isControl
    ? { ...kit.languages, matrix: { ...matrix, grammar: undefined }, embedded: { ...embedded, grammar: undefined } }
    : kit.languages;
  const candidates = screenSites(sites, { rules, languages, sides, shielded, refuse });
  return { row, pair, agreement, words: sides.filter((side) => side === "matrix").length, candidates, refusals };
}

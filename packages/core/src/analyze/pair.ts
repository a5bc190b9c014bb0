import { hashText } from "@codeswitch/base";
import { z } from "zod";
import { ENGLISH, type LanguagePair } from "../languages/language.js";
import { loadLanguage } from "../languages/load.js";
import { type Analysis, type AnalyzedPair, type LinkedPair, type Sentence, type Side, wordsOf } from "../sentence.js";
import { type Analyzer, analyze, loadAnalyzer } from "./analyzer.js";
import { type Evidence, gatherEvidence } from "./project/evidence.js";
import { corpusProfileSchema, profileCorpus } from "./project/profile.js";

/** What the corpus shows of each side that has no model. */
export const pairAnalyzerSchema = z.object({
  matrix: corpusProfileSchema.optional(),
  embedded: corpusProfileSchema.optional(),
});

export type PairAnalyzerState = z.output<typeof pairAnalyzerSchema>;

/** What the analyser's models have made of some texts already. */
export type KnownAnalyses = Partial<Record<Side | "english", ReadonlyMap<string, Analysis>>>;

export interface PairAnalyzer extends Readonly<Record<Side, Analyzer>> {
  /** For `pair.english`, where a side may need it. */
  readonly english?: Analyzer;
  readonly known?: KnownAnalyses;
}

export type GivenAnalyses = Partial<Record<Side, Analysis>>;

const OTHER = { matrix: "embedded", embedded: "matrix" } as const;
const RANK = { given: 3, model: 2, projection: 1, frequency: 0 };
/** Counts of tags settle long before this many pairs. */
const MAX_FITTED_PAIRS = 4000;

/** `models` names a user's own model file for either side. */
export async function loadPairAnalyzer(
  languages: LanguagePair,
  state: PairAnalyzerState = {},
  models: Partial<Record<Side, string>> = {},
): Promise<PairAnalyzer> {
  const load = (side: Side) => loadAnalyzer(languages[side], { model: models[side], profile: state[side] });
  const [matrix, embedded] = await Promise.all([load("matrix"), load("embedded")]);
  const sides = [matrix, embedded];
  if (sides.every(({ origin }) => origin === "model") || sides.some(({ language }) => language.code === ENGLISH)) {
    return { matrix, embedded };
  }
  return { matrix, embedded, english: await loadAnalyzer(await loadLanguage(ENGLISH)) };
}

/** The analysis of one pair, each part computed when it is first asked for. */
function examine(analyzer: PairAnalyzer, pair: LinkedPair, given: GivenAnalyses) {
  const sentences: Partial<Record<Side, Sentence>> = {};
  const originOf = (side: Side) => (given[side] ? "given" : analyzer[side].origin);
  let english: Analysis | undefined;

  function evidence(side: Side): Evidence | undefined {
    if (analyzer.english && pair.english && pair.englishLinks) {
      english ??= analyzer.known?.english?.get(pair.english.text) ?? analyze(analyzer.english, wordsOf(pair.english));
      return gatherEvidence({ analysis: english, links: pair.englishLinks[side], transposed: false });
    }
    if (RANK[originOf(OTHER[side])] <= RANK[originOf(side)]) return undefined;
    return gatherEvidence({ analysis: sentence(OTHER[side]), links: pair.links, transposed: side === "matrix" });
  }

  function sentence(side: Side): Sentence {
    const known = sentences[side];
    if (known) return known;
    const found = RANK[originOf(side)] < RANK.model ? evidence(side) : undefined;
    const { text, tokens } = pair[side];
    const { tags, lemmas, heads, relations, entities } =
      given[side] ?? analyzer.known?.[side]?.get(text) ?? analyze(analyzer[side], wordsOf(pair[side]), found);
    const origin = found ? "projection" : originOf(side);
    sentences[side] = { text, tokens, tags, lemmas, heads, relations, entities, origin };
    return sentences[side];
  }

  return { evidence, sentence };
}

/** Counts what links say of the words of each side that has no model. Pass the result to `loadPairAnalyzer`. */
export function fitPairAnalyzer(analyzer: PairAnalyzer, pairs: readonly LinkedPair[]): PairAnalyzerState {
  const sides = (["matrix", "embedded"] as const).filter((side) => analyzer[side].origin === "frequency");
  if (sides.length === 0) return {};
  const keys = Uint32Array.from(pairs, ({ matrix, embedded }) => hashText(embedded.text, hashText(matrix.text)));
  const limit = keys.toSorted()[MAX_FITTED_PAIRS] ?? 2 ** 32;
  const sample = pairs.filter((_, k) => keys[k] < limit).map((pair) => ({ pair, ...examine(analyzer, pair, {}) }));
  const profile = (side: Side) =>
    profileCorpus(
      sample.map(({ pair, evidence }) => ({ words: wordsOf(pair[side]), evidence: evidence(side) })),
      analyzer[side].language,
    );
  return Object.fromEntries(sides.map((side) => [side, profile(side)]));
}

/** Analyses both sides: as `given`, else by their models, else by projection, else from word frequencies. */
export function analyzePair(analyzer: PairAnalyzer, pair: LinkedPair, given: GivenAnalyses = {}): AnalyzedPair {
  const { sentence } = examine(analyzer, pair, given);
  return { matrix: sentence("matrix"), embedded: sentence("embedded"), links: pair.links };
}

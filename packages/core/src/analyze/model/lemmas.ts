import { z } from "zod";
import { loadWeights, type Weights, weightsSchema } from "./weights.js";
import { hash, lookUp, lowerCase, type WordTable, wordTableSchema } from "./words.js";

/** For words of one tag: take off an ending, put on another, and drop an inner piece such as German `ge`. */
const ruleSchema = z.tuple([z.int(), z.string(), z.string(), z.string()]);

export type Rule = z.output<typeof ruleSchema>;

export const lemmatizerSchema = z.object({
  rules: z.array(ruleSchema),
  /** The tags of each known lemma, one bit each. */
  known: wordTableSchema,
  /** One bit for each tag whose lemmas keep their capitals. */
  capitalTags: z.int(),
  weights: weightsSchema,
});

export type StoredLemmatizer = z.output<typeof lemmatizerSchema>;

export interface Lemmatizer {
  /** By the ending that they take off. */
  readonly rules: ReadonlyMap<string, readonly Rule[]>;
  readonly known: WordTable;
  readonly capitalTags: number;
  readonly weights: Weights;
}

export interface Candidate {
  readonly lemma: string;
  readonly features: number[];
}

export const LONGEST_ENDING = 16;

export function indexRules(rules: readonly Rule[]): Map<string, Rule[]> {
  const index = new Map<string, Rule[]>();
  for (const rule of rules) {
    if (!index.get(rule[1])?.push(rule)) index.set(rule[1], [rule]);
  }
  return index;
}

export function loadLemmatizer(stored: StoredLemmatizer): Lemmatizer {
  return { ...stored, rules: indexRules(stored.rules), weights: loadWeights(stored.weights) };
}

/** What each rule that fits makes of a lower-case word, with the features that the choice rests on. */
export function lemmaCandidates(rules: Lemmatizer["rules"], known: WordTable, word: string, tag: number): Candidate[] {
  const candidates: Candidate[] = [];
  const contexts = [word, word.slice(0, 2), ...[2, 4].map((length) => word.slice(-length))].map(hash);
  for (let cut = word.length; cut >= Math.max(0, word.length - LONGEST_ENDING); cut--) {
    for (const [ruleTag, ending, added, dropped] of rules.get(word.slice(cut)) ?? []) {
      const stem = word.slice(0, cut);
      if (ruleTag !== tag || !stem.includes(dropped)) continue;
      const lemma = stem.replace(dropped, "") + added;
      if (lemma === "") continue;
      const tags = lookUp(known, lemma);
      const status = (tags >> tag) & 1 ? 2 : tags === 0 ? 0 : 1;
      const rule = hash(`${tag} ${ending} ${added} ${dropped}`);
      const ofRule = [status, ...contexts, hash(stem.slice(-1)), hash(stem.slice(-2)), hash(stem.slice(-3))];
      const ofLemma = [status + 3 * Math.min(lemma.length, 9), hash(lemma.slice(-2)), hash(lemma.slice(-4))];
      const features = [rule || 1];
      for (const value of ofRule) features.push(featureKey(rule, features.length, value));
      for (const value of ofLemma) features.push(featureKey(tag, features.length, value));
      candidates.push({ lemma, features });
    }
  }
  return candidates;
}

function featureKey(owner: number, kind: number, value: number): number {
  return (Math.imul(owner, 0x2c1b3c6d) + Math.imul(kind, 0x297a2d39) + Math.imul(value, 0x7feb352d)) | 0 || 1;
}

export function scoreCandidate(weights: Weights, { features }: Candidate): number {
  let score = 0;
  for (const key of features) {
    const row = weights.find(key);
    if (row >= 0) score += weights.rows[row];
  }
  return score;
}

export function lemmatize(lemmatizer: Lemmatizer, text: string, tag: number, locale: string): string {
  const word = lowerCase(text, locale);
  let lemma = word;
  let best = Number.NEGATIVE_INFINITY;
  for (const candidate of lemmaCandidates(lemmatizer.rules, lemmatizer.known, word, tag)) {
    const score = scoreCandidate(lemmatizer.weights, candidate);
    if (score > best) [best, lemma] = [score, candidate.lemma];
  }
  if (((lemmatizer.capitalTags >> tag) & 1) === 0) return lemma;
  const kept = sharedStart(word, lemma);
  return text.slice(0, kept) + lemma.slice(kept);
}

export function sharedStart(first: string, second: string): number {
  let length = 0;
  while (length < first.length && first[length] === second[length]) length++;
  return length;
}

import { z } from "zod";
import { type Classifier, classifierSchema, loadClassifier } from "./classifier.js";
import { hash, lookUp, lowerCase, type WordTable, wordTableSchema } from "./words.js";

/** For words of one tag: take off an ending, put on another, and drop an inner piece such as German `ge`. */
export type Rule = readonly [tag: number, ending: string, added: string, dropped: string];

export const lemmatizerSchema = z.object({
  /** Each rule's four parts, joined by tabs. */
  rules: z.array(z.string()),
  /** The tags of each known lemma, one bit each. */
  known: wordTableSchema,
  /** One bit for each tag whose lemmas keep their capitals. */
  capitalTags: z.int(),
  ranker: classifierSchema,
});

export type StoredLemmatizer = z.output<typeof lemmatizerSchema>;

/** The rules that take off each ending, by the tag's character code followed by the ending. */
export type RuleIndex = ReadonlyMap<string, readonly { added: string; dropped: string; key: number }[]>;

export interface Lemmatizer extends Pick<StoredLemmatizer, "known" | "capitalTags"> {
  readonly rules: RuleIndex;
  readonly ranker: Classifier;
}

export interface Candidate {
  readonly lemma: string;
  readonly features: readonly number[];
}

export const LONGEST_ENDING = 12;

export function indexRules(rules: readonly string[]): RuleIndex {
  const index = new Map<string, { added: string; dropped: string; key: number }[]>();
  for (const rule of rules) {
    const [tag, ending, added = "", dropped = ""] = rule.split("\t");
    const entry = { added, dropped, key: hash(rule) };
    const name = String.fromCharCode(Number(tag)) + ending;
    if (!index.get(name)?.push(entry)) index.set(name, [entry]);
  }
  return index;
}

export function loadLemmatizer({ rules, known, capitalTags, ranker }: StoredLemmatizer): Lemmatizer {
  return { known, capitalTags, rules: indexRules(rules), ranker: loadClassifier([], ranker) };
}

function featureKey(owner: number, kind: number, value: number): number {
  return (Math.imul(owner, 0x2c1b3c6d) + Math.imul(kind, 0x297a2d39) + Math.imul(value, 0x7feb352d)) | 0;
}

/** What each rule that fits makes of a lower-case word, with the features that the choice rests on. */
export function lemmaCandidates(rules: RuleIndex, known: WordTable, word: string, tag: number): Candidate[] {
  const candidates: Candidate[] = [];
  const whole = hash(word);
  const start = hash(word, 0, 2);
  for (let cut = word.length; cut >= Math.max(0, word.length - LONGEST_ENDING); cut--) {
    const fitting = rules.get(String.fromCharCode(tag) + word.slice(cut));
    if (fitting === undefined) continue;
    const stem = word.slice(0, cut);
    for (const { added, dropped, key } of fitting) {
      const lemma = (dropped === "" ? stem : stem.replace(dropped, "")) + added;
      if (lemma === "" || !stem.includes(dropped)) continue;
      const tags = lookUp(known, hash(lemma));
      const status = (tags >> tag) & 1 ? 2 : tags === 0 ? 0 : 1;
      const features = [
        key,
        featureKey(key, 1, status),
        featureKey(key, 2, whole),
        featureKey(key, 3, start),
        featureKey(key, 4, hash(word, cut - 1, cut)),
        featureKey(key, 5, hash(word, cut - 2, cut)),
        featureKey(key, 6, hash(word, cut - 3, cut)),
        featureKey(key, 7, hash(word, cut - 4, cut)),
        featureKey(tag, 8, status + 3 * Math.min(lemma.length, 9)),
        featureKey(tag, 9, hash(lemma, lemma.length - 2)),
        featureKey(tag, 10, hash(lemma, lemma.length - 4)),
      ];
      candidates.push({ lemma, features });
    }
  }
  return candidates;
}

export function scoreCandidate(ranker: Classifier, { features }: Candidate): number {
  for (let k = 0; k < features.length; k++) ranker.keys[k] = features[k];
  ranker.score(features.length);
  return ranker.scores[0];
}

export function lemmatize(lemmatizer: Lemmatizer, text: string, tag: number, locale: string): string {
  const word = lowerCase(text, locale);
  let lemma = word;
  let best = Number.NEGATIVE_INFINITY;
  for (const candidate of lemmaCandidates(lemmatizer.rules, lemmatizer.known, word, tag)) {
    const score = scoreCandidate(lemmatizer.ranker, candidate);
    if (score <= best) continue;
    best = score;
    lemma = candidate.lemma;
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

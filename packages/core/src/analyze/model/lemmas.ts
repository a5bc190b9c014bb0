import { z } from "zod";
import { type Classifier, classifierSchema, loadClassifier } from "./classifier.js";
import { hash, lookUp, lowerCase, type WordTable, wordTableSchema } from "./words.js";

/**
 * For words of one tag: take off an ending, put on another, and drop an inner piece such as German `ge`, or the last
 * accent. An ending of one letter and `OPEN` stands for any long one that starts so, as Turkish strings suffixes up.
 */
export type Rule = readonly [tag: number, ending: string, added: string, dropped: string];

/** Marks a lemma such as "I" or "French", which has a capital though the others of its tag do not. */
export const CAPITALISED = 1 << 20;
export const ACCENT = "\u0301";
export const OPEN = "\0";
export const SHORTEST_OPEN_ENDING = 4;

export function without(stem: string, dropped: string): string {
  if (dropped !== ACCENT) return stem.replace(dropped, "");
  return stem.replace(/[à-ü](?=[^à-ü]*$)/, (letter) => letter.normalize("NFD")[0]);
}

export const lemmatizerSchema = z.object({
  /** Each rule's four parts, then how often it was seen (0 for rarely, up to 3), joined by tabs. */
  rules: z.array(z.string()),
  /** The tags of each known lemma, one bit each, and `CAPITALISED`. */
  known: wordTableSchema,
  /** One bit for each tag whose lemmas keep their capitals. */
  capitalTags: z.int(),
  ranker: classifierSchema,
});

export type StoredLemmatizer = z.output<typeof lemmatizerSchema>;

interface IndexedRule {
  readonly added: string;
  readonly dropped: string;
  readonly support: number;
  readonly key: number;
}

/** The rules that take off each ending, by the tag's character code followed by the ending. */
export type RuleIndex = ReadonlyMap<string, readonly IndexedRule[]>;

export interface Lemmatizer extends Pick<StoredLemmatizer, "known" | "capitalTags"> {
  readonly rules: RuleIndex;
  readonly ranker: Classifier;
}

export interface Candidate {
  readonly lemma: string;
  /** The first is of the whole word. */
  readonly features: readonly number[];
}

export const LONGEST_ENDING = 20;

export function indexRules(rules: readonly string[]): RuleIndex {
  const index = new Map<string, IndexedRule[]>();
  for (const rule of rules) {
    const [tag, ending, added = "", dropped = "", support] = rule.split("\t");
    const entry = { added, dropped, support: Number(support), key: hash(rule, 0, rule.length - 2) };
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
  const isLemma = (lookUp(known, whole) >> tag) & 1;
  const prefix = String.fromCharCode(tag);

  function apply(ending: string, cut: number, open: boolean): void {
    for (const { added, dropped, support, key } of rules.get(prefix + ending) ?? []) {
      const stem = dropped === "" ? word.slice(0, cut) : without(word.slice(0, cut), dropped);
      const lemma = stem + added;
      if (lemma === "" || (dropped !== "" && word.startsWith(stem) && stem.length === cut)) continue;
      const tags = lookUp(known, hash(lemma));
      const listed = (tags >> tag) & 1;
      // A rare or open rule may only lead to a known lemma.
      if ((open || support === 0) && (!listed || (lemma.length < 2 && cut > 0))) continue;
      if (open && candidates.some((other) => other.lemma === lemma)) continue;
      const status = open ? 4 : listed ? 2 : tags === 0 ? 0 : 1;
      // A compound is known by its last part.
      const headed = status === 0 && endsInLemma(known, lemma, tag);
      const features = [
        featureKey(key, 2, whole),
        key,
        featureKey(key, 1, status),
        featureKey(key, 13, isLemma),
        featureKey(hash(dropped), 14, isLemma + (lemma === word ? 2 : 0)),
        featureKey(key, 3, start),
        featureKey(key, 4, hash(word, cut - 1, cut)),
        featureKey(key, 5, hash(word, cut - 2, cut)),
        featureKey(key, 6, hash(word, cut - 3, cut)),
        featureKey(tag, 7, hash(word, cut, cut + 3) + status),
        featureKey(tag, 8, status + 5 * Math.min(lemma.length, 9)),
        featureKey(tag, 9, hash(lemma, lemma.length - 2)),
        featureKey(tag, 10, hash(lemma, lemma.length - 4)),
        featureKey(tag, 11, headed ? 3 : status),
        featureKey(support, 12, headed ? 3 : status),
      ];
      candidates.push({ lemma, features });
    }
  }

  for (let cut = word.length; cut >= Math.max(0, word.length - LONGEST_ENDING); cut--) {
    apply(word.slice(cut), cut, false);
    if (cut > 1 && word.length - cut >= SHORTEST_OPEN_ENDING) apply(word[cut] + OPEN, cut, true);
  }
  return candidates;
}

function endsInLemma(known: WordTable, lemma: string, tag: number): boolean {
  for (let start = Math.max(3, lemma.length - 12); start <= lemma.length - 4; start++) {
    if ((lookUp(known, hash(lemma, start)) >> tag) & 1) return true;
  }
  return false;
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
  if (((lemmatizer.capitalTags >> tag) & 1) === 0) {
    const capitalised = lookUp(lemmatizer.known, hash(lemma)) & CAPITALISED;
    return capitalised ? lemma[0].toLocaleUpperCase(locale) + lemma.slice(1) : lemma;
  }
  const kept = sharedStart(word, lemma);
  return text.slice(0, kept) + lemma.slice(kept);
}

export function sharedStart(first: string, second: string): number {
  let length = 0;
  while (length < first.length && first[length] === second[length]) length++;
  return length;
}

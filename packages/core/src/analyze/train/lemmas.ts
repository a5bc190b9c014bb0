import { shuffle } from "@codeswitch/base";
import { TAGS } from "../../sentence.js";
import {
  ACCENT,
  CAPITALISED,
  type Candidate,
  indexRules,
  LONGEST_ENDING,
  lemmaCandidates,
  OPEN,
  type Rule,
  SHORTEST_OPEN_ENDING,
  type StoredLemmatizer,
  scoreCandidate,
  sharedStart,
  without,
} from "../model/lemmas.js";
import { hash, lowerCase, makeWordTable } from "../model/words.js";
import { Learner } from "./learner.js";
import { LEMMATIZER } from "./recipes.js";

export interface KnownLemma {
  readonly tag: number;
  readonly lemma: string;
}

export interface LemmaExample extends KnownLemma {
  readonly word: string;
}

const FOLDS = 5;
/** A rule that fewer words show is rare. */
const COMMON = 2;

/** The shortest rule that turns a word into its lemma. Two inner letters go where that saves rewriting three more. */
function ruleFor({ word, tag, lemma }: LemmaExample): Rule {
  const shared = sharedStart(word, lemma);
  const plain = without(word, ACCENT);
  const unaccented = sharedStart(plain, lemma);
  if (unaccented > shared + 1) return [tag, word.slice(unaccented), lemma.slice(unaccented), ACCENT];
  for (let start = shared; start >= Math.max(0, shared - 2); start--) {
    const dropped = word.slice(start, start + 2);
    const rest = word.replace(dropped, "");
    const kept = sharedStart(rest, lemma);
    if (kept >= shared + 3) return [tag, rest.slice(kept), lemma.slice(kept), dropped];
  }
  return [tag, word.slice(shared), lemma.slice(shared), ""];
}

function rulesOf(words: readonly LemmaExample[]): string[] {
  const counts = new Map(TAGS.map((_, tag) => [[tag, "", "", ""].join("\t"), COMMON]));
  const count = (rule: Rule, share: number) => counts.set(rule.join("\t"), (counts.get(rule.join("\t")) ?? 0) + share);
  for (const [tag, ending, added, dropped] of words.map(ruleFor)) {
    if (ending.length <= LONGEST_ENDING) count([tag, ending, added, dropped], 1);
    // An open rule needs eight words to show it.
    if (ending.length >= SHORTEST_OPEN_ENDING && added.length <= 1) count([tag, ending[0] + OPEN, added, ""], 1 / 8);
  }
  const support = (seen: number) => (seen < COMMON ? 0 : seen < 10 ? 1 : seen < 50 ? 2 : 3);
  return [...counts].filter(([, seen]) => seen >= 1).map(([rule, seen]) => `${rule}\t${support(seen)}`);
}

function lemmaTable(examples: readonly KnownLemma[]) {
  const tags = new Map<string, number>();
  for (const { lemma, tag } of examples) tags.set(lemma, (tags.get(lemma) ?? 0) | (1 << tag));
  return makeWordTable(tags);
}

/** Each word and tag once, in lower case, with its commonest lemma. */
function distinctWords(examples: readonly LemmaExample[], locale: string): LemmaExample[] {
  const counts = new Map<string, number>();
  const best = new Map<string, LemmaExample & { count: number }>();
  for (const example of examples) {
    const [word, lemma] = [lowerCase(example.word, locale), lowerCase(example.lemma, locale)];
    const key = `${example.tag} ${word}`;
    const count = (counts.get(`${key} ${lemma}`) ?? 0) + 1;
    counts.set(`${key} ${lemma}`, count);
    if (count > (best.get(key)?.count ?? 0)) best.set(key, { word, tag: example.tag, lemma, count });
  }
  return [...best.values()];
}

/** The tags whose capitalised words mostly have capitalised lemmas, and the hashes of such lemmas of other tags. */
function capitals(examples: readonly LemmaExample[], locale: string) {
  const vote = (text: string) => (/^\p{Lu}/u.test(text) ? 1 : -1);
  const distinct = new Map(examples.map((each) => [`${each.tag} ${each.word}`, each]));
  const ofTag = TAGS.map(() => 0);
  for (const { word, tag, lemma } of distinct.values()) if (vote(word) > 0) ofTag[tag] += vote(lemma);
  const ofLemma = new Map<string, number>();
  for (const { tag, lemma } of examples) {
    const lower = lowerCase(lemma, locale);
    if (ofTag[tag] <= 0) ofLemma.set(lower, (ofLemma.get(lower) ?? 0) + vote(lemma));
  }
  return {
    capitalTags: ofTag.reduce((mask, votes, tag) => (votes > 0 ? mask | (1 << tag) : mask), 0),
    exceptions: new Set([...ofLemma].filter(([, votes]) => votes > 2).map(([lemma]) => hash(lemma))),
  };
}

/** Learns to rank the rules that fit a word. */
export function trainLemmatizer(
  examples: readonly LemmaExample[],
  dictionary: readonly KnownLemma[],
  locale: string,
  seed: number,
): StoredLemmatizer {
  const words = distinctWords(examples, locale);
  const rules = rulesOf(words);
  const listed = dictionary.map(({ lemma, tag }) => ({ lemma: lowerCase(lemma, locale), tag }));
  const known = lemmaTable([...listed, ...words]);
  const index = indexRules(rules);
  const others = Array.from({ length: FOLDS }, (_, fold) => {
    const rest = words.filter((_, k) => k % FOLDS !== fold);
    return { index: indexRules(rulesOf(rest)), known: lemmaTable([...listed, ...rest]) };
  });
  // Each word is shown twice: as itself, and as a new word, whose rule and lemma are known only through other words.
  const choices = words
    .flatMap(({ word, tag, lemma }, k) => {
      const asNew = lemmaCandidates(others[k % FOLDS].index, others[k % FOLDS].known, word, tag);
      const views = [
        lemmaCandidates(index, known, word, tag),
        asNew.map((candidate) => ({ ...candidate, features: candidate.features.slice(1) })),
      ];
      return views.map((view) =>
        [true, false].map((wanted) => view.filter((other) => (other.lemma === lemma) === wanted)),
      );
    })
    .filter((sides) => sides.every((side) => side.length > 0));
  const learner = new Learner([], 1, LEMMATIZER, choices.length, seed);
  function best(candidates: readonly Candidate[]) {
    const scores = candidates.map((candidate) => scoreCandidate(learner.classifier, candidate));
    const score = Math.max(...scores);
    return { score, features: candidates[scores.indexOf(score)].features };
  }
  for (let epoch = 0; epoch < LEMMATIZER.epochs; epoch++) {
    for (const sides of shuffle(choices, learner.random)) {
      const [right, wrong] = sides.map(best);
      learner.step++;
      if (right.score - wrong.score >= LEMMATIZER.margin) continue;
      for (const key of right.features) learner.move(key, 0, -1);
      for (const key of wrong.features) learner.move(key, -1, 0);
    }
  }
  const { capitalTags, exceptions } = capitals(examples, locale);
  for (const [k, key] of known.keys.entries()) if (exceptions.has(key)) known.values[k] |= CAPITALISED;
  return { rules, known, capitalTags, ranker: learner.finish() };
}

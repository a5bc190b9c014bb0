import { shuffle } from "@codeswitch/base";
import { TAGS } from "../../sentence.js";
import {
  type Candidate,
  indexRules,
  LONGEST_ENDING,
  lemmaCandidates,
  type Rule,
  type StoredLemmatizer,
  scoreCandidate,
  sharedStart,
} from "../model/lemmas.js";
import { lowerCase, makeWordTable } from "../model/words.js";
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

/** The shortest rule that turns a word into its lemma. Two inner letters go where that saves rewriting three more. */
function ruleFor({ word, tag, lemma }: LemmaExample): Rule {
  const shared = sharedStart(word, lemma);
  for (let start = shared; start >= Math.max(0, shared - 2); start--) {
    const dropped = word.slice(start, start + 2);
    const rest = word.replace(dropped, "");
    const kept = sharedStart(rest, lemma);
    if (kept >= shared + 3) return [tag, rest.slice(kept), lemma.slice(kept), dropped];
  }
  return [tag, word.slice(shared), lemma.slice(shared), ""];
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

/** Learns to rank the rules that fit a word. */
export function trainLemmatizer(
  examples: readonly LemmaExample[],
  dictionary: readonly KnownLemma[],
  locale: string,
  seed: number,
): StoredLemmatizer {
  const capitalVotes = TAGS.map(() => 0);
  for (const { word, tag, lemma } of examples) {
    if (/^\p{Lu}/u.test(word)) capitalVotes[tag] += /^\p{Lu}/u.test(lemma) ? 1 : -1;
  }
  const words = distinctWords(examples, locale);
  const all = [...TAGS.map((_, tag): Rule => [tag, "", "", ""]), ...words.map(ruleFor)];
  const rules = [
    ...new Set(all.filter(([, ending]) => ending.length <= LONGEST_ENDING).map((rule) => rule.join("\t"))),
  ];
  const listed = dictionary.map(({ lemma, tag }) => ({ lemma: lowerCase(lemma, locale), tag }));
  const index = indexRules(rules);
  // A word's own lemma counts as known only through other words, as it will for a new word.
  const others = Array.from({ length: FOLDS }, (_, fold) =>
    lemmaTable([...listed, ...words.filter((_, k) => k % FOLDS !== fold)]),
  );
  const known = lemmaTable([...listed, ...words]);
  const choices = words
    .flatMap(({ word, tag, lemma }, k) =>
      [others[k % FOLDS], known].map((table) => {
        const candidates = lemmaCandidates(index, table, word, tag);
        return [true, false].map((wanted) => candidates.filter((other) => (other.lemma === lemma) === wanted));
      }),
    )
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
  const capitalTags = capitalVotes.reduce((mask, votes, tag) => (votes > 0 ? mask | (1 << tag) : mask), 0);
  return { rules, known, capitalTags, ranker: learner.finish() };
}

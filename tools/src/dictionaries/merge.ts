import { groupBy, type WordClass } from "@codeswitch/aligner/dictionary/entry";
import { ENGLISH, type Language } from "@codeswitch/core/languages/language";
import { loadLanguage } from "@codeswitch/core/languages/load";
import { fold } from "@codeswitch/core/languages/words";
import { englishCounts } from "./corpora.js";
import { type Evidence, stemKey, Tally } from "./evidence.js";
import { irregularForms } from "./wordnet.js";

/** A pair needs this weight in one direction, and a third of it in the other. */
const LEAST_WEIGHT = 0.15;
const LONGEST_PHRASE = 4;
const PHRASE = /^\p{L}[\p{L}\p{M}\p{Join_Control} '’.·-]*$/u;

/** Leaves out codes, numbers, descriptions, and words in another script than the language has. */
function isUsable({ english, foreign }: Evidence, script: RegExp): boolean {
  const isPhrase = (text: string) => PHRASE.test(text) && text.split(" ").length <= LONGEST_PHRASE;
  return isPhrase(english) && isPhrase(foreign) && /^\p{sc=Latin}/u.test(english) && script.test(foreign);
}

/**
 * Adds up what the sources say of one English word and one foreign stem. The earliest source gives the spelling,
 * so a dictionary form stands for the inflected ones of a corpus. A pair that is common in two classes has two rows.
 */
function pool(items: readonly Evidence[]): Evidence[] {
  const scores = new Tally<"forward" | "backward">();
  const classes = new Tally<WordClass | undefined>();
  for (const { forward, backward, wordClass } of items) {
    scores.add("forward", forward);
    scores.add("backward", backward);
    classes.add(wordClass, wordClass ? forward + backward : 0);
  }
  const ranked = classes.ranked();
  return ranked.slice(0, 2).flatMap((wordClass, rank) => {
    const share = rank === 0 ? 1 : classes.of(wordClass) / classes.of(ranked[0]);
    if (!(share >= 0.4)) return [];
    const { english, foreign } = items.find((item) => item.wordClass === wordClass) as Evidence;
    return {
      english,
      foreign,
      wordClass,
      forward: share * scores.of("forward"),
      backward: share * scores.of("backward"),
    };
  });
}

/** Scales each word's scores down until its best is at most 1. A word with only doubtful pairs stays below 1. */
function normalize(pairs: readonly Evidence[]): Evidence[] {
  const [fromEnglish, intoEnglish] = [new Tally(), new Tally()];
  for (const { english, foreign, forward, backward } of pairs) {
    fromEnglish.raise(english, Math.max(1, forward));
    intoEnglish.raise(foreign, Math.max(1, backward));
  }
  return pairs.map((pair) => ({
    ...pair,
    forward: pair.forward / fromEnglish.of(pair.english),
    backward: pair.backward / intoEnglish.of(pair.foreign),
  }));
}

/** Gives "went" the usual translations of "go". They lead back to "went" with next to no weight. */
async function irregularPairs(pairs: readonly Evidence[], counts: Tally): Promise<Evidence[]> {
  const stemOf = stemKey(await loadLanguage(ENGLISH));
  const byEnglish = groupBy(pairs, ({ english }) => english);
  return (await irregularForms())
    .filter(({ form, lemma }) => counts.of(form) >= 3 && stemOf(form) !== stemOf(lemma))
    .flatMap(({ form, lemma, wordClass }) =>
      (byEnglish.get(lemma) ?? [])
        .filter((pair) => pair.wordClass === wordClass && pair.forward >= 0.3)
        .filter(({ foreign }) => !byEnglish.get(form)?.some((pair) => pair.foreign === foreign))
        .map((pair) => ({ ...pair, english: form, forward: 0.8 * pair.forward, backward: 0.01 })),
    );
}

/** One weighted list from all the evidence, cut to the `limit` pairs that text is likeliest to need. */
export async function merge(evidence: readonly Evidence[], language: Language, limit: number): Promise<Evidence[]> {
  const script = new RegExp(`^[\\p{scx=${language.script.replace("Hans", "Han")}}\\P{L}]+$`, "u");
  const stemOf = stemKey(language);
  const usable = evidence
    .map((item) => ({ ...item, foreign: item.foreign.normalize("NFC") }))
    .filter((item) => isUsable(item, script));
  const groups = groupBy(usable, ({ english, foreign }) => `${english}\t${stemOf(foreign)}`);
  const pairs = normalize([...groups.values()].flatMap(pool)).filter(
    ({ forward, backward }) =>
      Math.max(forward, backward) >= LEAST_WEIGHT && Math.min(forward, backward) >= LEAST_WEIGHT / 3,
  );

  const counts = await englishCounts();
  const worth = ({ english, foreign, forward, backward }: Evidence): number => {
    const words = fold(english).split(/[ -]/);
    const count = Math.min(...words.map((word) => counts.of(word))) / 100 ** (words.length - 1);
    // The aligner links words that are spelled alike without being told.
    return (forward + backward / 3) * Math.log(2 + count) * (fold(english) === fold(foreign) ? 0.5 : 1);
  };
  const rated = [...pairs, ...(await irregularPairs(pairs, counts))].map((pair) => ({ pair, worth: worth(pair) }));
  return rated
    .sort((a, b) => b.worth - a.worth)
    .slice(0, limit)
    .map(({ pair }) => pair);
}

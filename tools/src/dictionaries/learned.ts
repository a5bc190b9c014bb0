import { fitAligner, linkTokens, type TokenPair } from "@codeswitch/aligner/aligner";
import { type WordClass, wordClassNamed } from "@codeswitch/aligner/dictionary/entry";
import { SETTINGS } from "@codeswitch/aligner/settings";
import { loadAnalyzer } from "@codeswitch/core/analyze/analyzer";
import type { Model } from "@codeswitch/core/analyze/model/run";
import { ENGLISH, type Language } from "@codeswitch/core/languages/language";
import { loadLanguage } from "@codeswitch/core/languages/load";
import { fold } from "@codeswitch/core/languages/words";
import { loadTokenizer } from "@codeswitch/core/tokenize/tokenizer";
import { corporaOf, trainingPairs } from "./corpora.js";
import { type Evidence, type Source, stemKey, Tally } from "./evidence.js";

const LEAST_PROBABILITY = 0.4;
/** With a smaller share of its words linked, a pair is no translation: some corpora slip by a line. */
const LEAST_LINKED = 0.4;
const LONGEST_SENTENCE = 70;
/** Words such as "of" get linked to whatever is near. An entry for that misleads the aligner in every sentence. */
const FUNCTION_WORDS_TOGETHER = 0.5;

interface EnglishWord {
  readonly lemma: string;
  readonly wordClass: WordClass;
}

/** Function words keep their form: "is" and "were" have translations of their own. */
function tagEnglish(tagger: Model, tokens: readonly string[]): EnglishWord[] {
  const { tags, lemmas } = tagger.tag(tokens);
  return tokens.map((word, k) => {
    const wordClass = wordClassNamed(tags[k]) ?? "other";
    return { wordClass, lemma: fold(wordClass === "other" || wordClass === "name" ? word : lemmas[k]) };
  });
}

/** Returns how a word is written inside a sentence. Titles capitalise anything, so a capital needs a large majority. */
function usualSpelling(sentences: readonly (readonly string[])[]): (word: string) => string {
  const counts = new Tally();
  for (const sentence of sentences) for (const word of sentence.slice(1)) counts.add(word, word === fold(word) ? 4 : 1);
  const spellings = new Map(
    counts
      .ranked()
      .reverse()
      .map((word) => [fold(word), word]),
  );
  return (word) => spellings.get(fold(word)) ?? word;
}

/** Links between one English lemma and the forms of one foreign stem. */
interface Linked {
  readonly english: string;
  readonly stem: string;
  readonly forms: Tally;
  readonly classes: Tally<WordClass>;
  count: number;
}

async function countLinks(language: Language, known: readonly Evidence[]) {
  const hints = [await loadLanguage(ENGLISH), language] as const;
  const tagger = (await loadAnalyzer(hints[0])).engine as Model;
  const tokenizers = await Promise.all(hints.map((side) => loadTokenizer(side)));
  const wordsOf = (line: string, side: number) =>
    tokenizers[side](line.normalize("NFC")).tokens.map(({ text }) => text);
  const corpus = (await trainingPairs(language.code))
    .map(({ english, foreign, weight }) => ({ weight, pair: [wordsOf(english, 0), wordsOf(foreign, 1)] as TokenPair }))
    .filter(({ pair }) => pair.every((side) => side.length <= LONGEST_SENTENCE));
  const pairs = corpus.map(({ pair }) => pair);
  const prior = known
    .filter(({ forward }) => forward >= 0.2)
    .map(({ english, foreign, forward }) => ({ source: english, target: foreign, weight: Math.min(1, forward) }));
  // The plain HMM: the default method also attaches articles and endings to a noun's link, and those are no translations.
  const aligner = await fitAligner(pairs, { hints, dictionaries: [prior] }, { threads: 1 }, SETTINGS.hmm);

  const [spellEnglish, spellForeign] = [0, 1].map((side) => usualSpelling(pairs.map((pair) => pair[side])));
  const [lemmaCounts, stemCounts] = [new Tally(), new Tally()];
  const links = new Map<string, Linked>();
  const stemOf = stemKey(language);
  for (const { pair, weight } of corpus) {
    const { columns, values } = linkTokens(aligner, pair);
    const linkCount = values.reduce((total, probability) => total + Number(probability >= LEAST_PROBABILITY), 0);
    if (linkCount < LEAST_LINKED * Math.min(pair[0].length, columns)) continue;
    const stems = pair[1].map(stemOf);
    for (const stem of stems) stemCounts.add(stem, weight);
    for (const [i, { lemma, wordClass }] of tagEnglish(tagger, pair[0]).entries()) {
      const english = spellEnglish(lemma);
      lemmaCounts.add(english, weight);
      for (const [j, stem] of stems.entries()) {
        const probability = values[i * columns + j];
        if (probability < LEAST_PROBABILITY) continue;
        const key = `${english}\t${stem}`;
        const linked = links.get(key) ?? { english, stem, forms: new Tally(), classes: new Tally(), count: 0 };
        const form = spellForeign(pair[1][j]);
        linked.count += weight * probability;
        // Of a stem's forms, a short one is the likeliest to be the dictionary's.
        linked.forms.add(form, 0.6 ** form.length);
        if (wordClass !== "name" || english !== lemma) linked.classes.add(wordClass);
        links.set(key, linked);
      }
    }
  }
  return { links: [...links.values()], lemmaCounts, stemCounts };
}

/**
 * A pair is sure when it is linked often, c / (c + 1.5), and its words seldom occur apart. It is usual, in each
 * direction, by the square root of its count over that of the word's commonest partner.
 */
export const learned: Source = {
  name: "learned",
  credit: (code) =>
    `Pairs that this project's aligner learned from ${new Intl.ListFormat("en-GB").format(corporaOf(code).map(({ credit }) => credit))}.`,
  async read(code, known) {
    const { links, lemmaCounts, stemCounts } = await countLinks(await loadLanguage(code), known);
    const [mostOfLemma, mostOfStem] = [new Tally(), new Tally()];
    for (const { english, stem, count } of links) {
      mostOfLemma.raise(english, count);
      mostOfStem.raise(stem, count);
    }
    return links.flatMap(({ english, stem, forms, classes, count }) => {
      const together = count / Math.sqrt(lemmaCounts.of(english) * stemCounts.of(stem));
      const [wordClass] = classes.ranked();
      if (wordClass === "other" && together < FUNCTION_WORDS_TOGETHER) return [];
      const sure = (count / (count + 1.5)) * Math.min(1, 3 * together) ** 0.6;
      return {
        english,
        foreign: forms.ranked()[0],
        wordClass,
        forward: sure * Math.sqrt(count / mostOfLemma.of(english)),
        backward: sure * Math.sqrt(count / mostOfStem.of(stem)),
      };
    });
  },
};

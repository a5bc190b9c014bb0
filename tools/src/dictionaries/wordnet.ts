import { groupBy, type WordClass } from "@codeswitch/aligner/dictionary/entry";
import { readLines } from "@codeswitch/base";
import { type Evidence, once, type Source, Tally, wordListPath } from "./evidence.js";

/** WordNet's parts of speech, in the order of their digits in a sense key. The fifth is a kind of adjective. */
const PARTS = ["noun", "verb", "adj", "adv", "adj"];
const LETTERS = "nvara";
const CLASSES: WordClass[] = ["noun", "verb", "adjective", "adverb"];

interface Sense {
  readonly word: string;
  readonly synset: string;
  /** Its count in WordNet's sense-tagged text, plus a little for being an early sense. */
  readonly count: number;
}

const nltkLines = (path: string) => readLines(wordListPath("nltk_data", path));

/** The English senses in each synset, each with how usual it is among the senses of its word. */
const englishSenses = once(async () => {
  const spellings = new Map<string, string>();
  for (const [index, part] of PARTS.slice(0, 4).entries()) {
    for (const line of await nltkLines(`wordnet/data.${part}`)) {
      const [offset, , , size, ...rest] = line.split(" ");
      for (let k = 0; offset !== "" && k < Number.parseInt(size, 16); k++) {
        const word = rest[2 * k].replace(/\(\w+\)$/, "");
        spellings.set(`${offset}-${LETTERS[index]} ${word.toLowerCase()}`, word.replaceAll("_", " "));
      }
    }
  }
  const senses = (await nltkLines("wordnet/index.sense")).map((line): Sense => {
    const [key, offset, rank, count] = line.split(" ");
    const [lemma, kind] = key.split("%");
    const synset = `${offset}-${LETTERS[Number(kind[0]) - 1]}`;
    return { word: spellings.get(`${synset} ${lemma}`) ?? lemma, synset, count: Number(count) + 1 / Number(rank) };
  });
  const best = new Tally();
  for (const { word, count } of senses) best.raise(word.toLowerCase(), count);
  const rated = senses.map((sense) => ({ ...sense, usual: sense.count / best.of(sense.word.toLowerCase()) }));
  return groupBy(rated, ({ synset }) => synset);
});

/** The words of each synset in a file of the Open Multilingual Wordnet. */
const synsetWords = once(async (path) => {
  const rows = (await nltkLines(path)).map((line) => line.split("\t")).filter(([, kind]) => kind?.endsWith("lemma"));
  const groups = groupBy(rows, ([synset]) => synset.replace("-s", "-a"));
  return new Map([...groups].map(([synset, group]) => [synset, group.map((row) => row[2].replace(/\+.*/, "").trim())]));
});

/**
 * Pairs every word of a synset with its English words. A pair counts as much as the sense is usual for the English
 * word, and less where the synset has many translations or the English word is a rare way to say it.
 */
async function pairsOf(path: string, trust: number): Promise<Evidence[]> {
  const [senses, translations] = [await englishSenses(), await synsetWords(path)];
  return [...translations].flatMap(([synset, words]) => {
    const members = senses.get(synset) ?? [];
    const most = Math.max(...members.map(({ count }) => count));
    const wordClass = CLASSES[LETTERS.indexOf(synset.slice(-1))];
    return members.flatMap(({ word, count, usual }) =>
      words.map((foreign) => ({
        english: word,
        foreign,
        wordClass: wordClass === "noun" && /^\p{Lu}/u.test(word) ? ("name" as const) : wordClass,
        forward: (trust * usual ** 0.4 * (count / most) ** 0.15) / words.length ** 0.3,
        backward: (trust * usual ** 0.15 * (count / most) ** 0.4) / members.length ** 0.15,
      })),
    );
  });
}

/** The wordnets name Mandarin where Flores-200 names Chinese. */
const wordnetCode = (code: string) => code.slice(0, 3).replace("zho", "cmn");

const PRINCETON = "English words and sense counts are from WordNet 3.0 (`WORDNET-LICENSE.txt`).";

export const wiktionary: Source = {
  name: "wiktionary",
  credit: () =>
    "Translations by Wiktionary's contributors (CC BY-SA 3.0), as linked to WordNet in the Extended Open " +
    `Multilingual Wordnet (Bond and Foster 2013), from the package \`nltk_data\` 2022.05.27. ${PRINCETON}`,
  read: (code) => pairsOf(`extended_omw/wikt/wn-wikt-${wordnetCode(code)}.tab`, 0.4),
};

/** English forms that no stemmer finds, such as "went" and "mice", with their dictionary forms. */
export const irregularForms = once(async () => {
  const forms: { form: string; lemma: string; wordClass: WordClass }[] = [];
  for (const [index, part] of PARTS.slice(0, 3).entries()) {
    for (const line of await nltkLines(`wordnet/${part}.exc`)) {
      const [form, lemma] = line.split(" ");
      forms.push({ form, lemma, wordClass: CLASSES[index] });
    }
  }
  return forms;
});

// Counts the words behind word-level language identification: node tools/dist/train/langid.js
// It reads no test file, no Flores devtest, and none of the corpora that bench/langid.ts measures on.
import { existsSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { shippedDictionary, shippedLanguages } from "@codeswitch/aligner/dictionary/api";
import { encodeStored, readLines } from "@codeswitch/base";
import { ENGLISH, type Language } from "@codeswitch/core/languages/language";
import { loadLanguage } from "@codeswitch/core/languages/load";
import { countWords } from "@codeswitch/core/measure/identify";
import { increase, sum } from "@codeswitch/core/measure/metrics";
import { WORD_COUNTS_FORMAT, type WordCounts, wordCountsPath } from "@codeswitch/core/measure/spelling";
import { loadRomanizer } from "@codeswitch/core/romanize/romanizer";
import { dataPath } from "../data.js";
import { SPEECH } from "./langid-speech.js";

const TREEBANKS: Readonly<Record<string, readonly string[]>> = {
  eng_Latn: ["English-EWT"],
  deu_Latn: ["German-GSD"],
  fra_Latn: ["French-GSD", "French-ParisStories"],
  ita_Latn: ["Italian-MarkIT", "Italian-ParlaMint", "Italian-TWITTIRO"],
  spa_Latn: ["Spanish-GSD", "Spanish-AnCora-2021"],
  tur_Latn: ["Turkish-BOUN", "Turkish-FrameNet", "Turkish-Kenet", "Turkish-Penn"],
};

const TEXTS: Readonly<Record<string, readonly string[]>> = {
  tur_Latn: ["parallel/bible.en-tr.tr.gz"],
  hin_Deva: ["parallel/tico19.en-hi.hi.gz", "parallel/jhu-wiki.en-hi.hi.gz", "code-switched/All-CS/en.train.gz"],
  ben_Beng: ["parallel/tico19.en-bn.bn.gz", "parallel/jhu-wiki.en-bn.bn.gz"],
  tam_Taml: ["parallel/tico19.en-ta.ta.gz", "parallel/jhu-wiki.en-ta.ta.gz"],
};

/** The languages that are often typed in Latin letters, with their names in Dakshina. */
const DAKSHINA: Readonly<Record<string, string>> = { hin_Deva: "hi", ben_Beng: "bn", guj_Gujr: "gu", tam_Taml: "ta" };

const MAX_WORDS = 30_000;
/** Counts are stored as parts of this total. */
const TOTAL = 1_000_000;

/** Adds up frequencies, each source with its share of the whole, whatever its size. */
function blend(sources: readonly (readonly [WordCounts, number])[]): Map<string, number> {
  const blended = new Map<string, number>();
  for (const [counts, share] of sources) {
    const total = sum(counts.values());
    for (const [word, count] of counts) increase(blended, word, (share * count) / total);
  }
  const whole = sum(blended.values());
  return new Map([...blended].map(([word, share]) => [word, share / whole]));
}

async function corpusCounts(language: Language): Promise<WordCounts> {
  const { code } = language;
  const treebanks = (TREEBANKS[code] ?? [])
    .flatMap((name) => ["train", "dev"].map((part) => dataPath("treebanks", name, `${part}.conllu.gz`)))
    .filter(existsSync);
  const texts = [`flores200/dev/${code}.dev`, ...(TEXTS[code] ?? [])].map((path) => dataPath(path));
  const sources: [WordCounts, number][] = [];
  for (const path of [...treebanks, ...texts]) {
    const lines = await readLines(path);
    const text = texts.includes(path) ? lines : lines.flatMap((line) => /^# text = (.*)/.exec(line)?.[1] ?? []);
    const counts = await countWords(language, [text]);
    // By the square root of its size, one large source does not drown the others' subjects.
    sources.push([counts, Math.sqrt(sum(counts.values()))]);
  }
  return blend(sources);
}

async function languageCounts(language: Language): Promise<WordCounts> {
  const entries = await shippedDictionary(language.code, language.code === ENGLISH ? "deu_Latn" : ENGLISH);
  return blend([
    [await corpusCounts(language), 0.95],
    [await countWords(language, [entries.map(({ source }) => source)]), 0.05],
  ]);
}

/** Shares each word's count among the spellings that people gave it, or gives it to the romaniser's. */
async function typedCounts(language: Language, english: WordCounts): Promise<WordCounts> {
  const romanize = await loadRomanizer(language);
  const attested = new Map<string, Map<string, number>>();
  const lexicon = dataPath("romanization", `${DAKSHINA[language.code]}.translit.sampled.train.tsv.gz`);
  for (const line of await readLines(lexicon)) {
    const [word, latin, count] = line.normalize().split("\t");
    attested.set(word, (attested.get(word) ?? new Map()).set(latin, Number(count)));
  }
  const counts = new Map(await languageCounts(language));
  for (const word of attested.keys()) increase(counts, word, 1 / TOTAL);
  const typed = new Map<string, number>();
  for (const [word, count] of counts) {
    const spellings = attested.get(word) ?? new Map([[romanize(word), 1]]);
    const total = sum(spellings.values());
    for (const [latin, votes] of spellings) {
      // A loanword that is typed as in English counts as English.
      if (latin.length < 5 || !english.has(latin)) increase(typed, latin, (count * votes) / total);
    }
  }
  return typed;
}

/** The words of Hinglish queries that their English originals lack. */
async function hinglishCounts(english: WordCounts): Promise<WordCounts> {
  const counts = new Map<string, number>();
  for (const line of (await readLines(dataPath("code-switched/Hinglish-TOP/train.tsv"))).slice(1)) {
    const [original, mixed] = line.split("\t", 2).map((text): string[] => text.toLowerCase().match(/[a-z]+/g) ?? []);
    for (const word of mixed ?? []) {
      if (!original.includes(word) && (word.length < 4 || !english.has(word))) increase(counts, word);
    }
  }
  return counts;
}

async function save(code: string, counts: WordCounts): Promise<void> {
  const speech = new Map((SPEECH[code]?.split(/\s+/) ?? []).map((word) => [word, 1]));
  const ranked = [
    ...blend([
      [counts, 0.85],
      [speech, 0.15],
    ]),
  ].sort((a, b) => b[1] - a[1]);
  const kept = ranked.slice(0, MAX_WORDS).sort((a, b) => (a[0] < b[0] ? -1 : 1));
  const stored = {
    words: kept.map(([word]) => word).join("\n"),
    counts: Uint32Array.from(kept, ([, share]) => Math.ceil(share * TOTAL)),
  };
  await writeFile(wordCountsPath(code), encodeStored(WORD_COUNTS_FORMAT, stored));
  console.log(`${code}: ${kept.length} words`);
}

const languages = await Promise.all([ENGLISH, ...(await shippedLanguages())].map(loadLanguage));
const english = await languageCounts(languages[0]);
for (const language of languages) {
  const { code, script } = language;
  // A language that is alone in its script needs no model of its own spelling.
  if (languages.some((other) => other !== language && other.script === script)) {
    await save(code, await languageCounts(language));
  }
  if (DAKSHINA[code] === undefined) continue;
  const queries = code === "hin_Deva" ? await hinglishCounts(english) : new Map();
  await save(
    `${code.slice(0, 3)}_Latn`,
    blend([
      [await typedCounts(language, english), 0.8],
      [queries, 0.2],
    ]),
  );
}

import { existsSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { readLines } from "@codeswitch/base";
import { dataPath } from "../data.js";
import { once, shortCode, Tally } from "./evidence.js";

export interface TextPair {
  readonly english: string;
  readonly foreign: string;
  /** How much a link in this pair counts. */
  readonly weight: number;
}

type Sides = [english: string, foreign: string][];

interface Corpus {
  /** Its main file for a two-letter language code. A language without that file is not in the corpus. */
  readonly path: (language: string) => string;
  readonly read: (path: string) => Promise<Sides>;
  readonly weight: number;
  readonly credit: string;
}

function parallel(name: string, weight: number, credit: string): Corpus {
  const read = async (path: string): Promise<Sides> => {
    const [english, foreign] = [await readLines(path.replace(/\w+\.gz$/, "en.gz")), await readLines(path)];
    return english.map((text, line): Sides[0] => [text, foreign[line]]).slice(-MOST_PAIRS);
  };
  return { path: (language) => `parallel/${name}.en-${language}.${language}.gz`, read, weight, credit };
}

/** People romanise a loanword or a name by its English spelling. Short words match English ones by chance. */
async function readLoanwords(path: string): Promise<Sides> {
  const counts = await englishCounts();
  const rows = (await readLines(path)).map((line) => line.split("\t"));
  const most = new Tally();
  for (const [word, , count] of rows) most.raise(word, Number(count));
  return rows
    .filter(([word, roman, count]) => Number(count) === most.of(word) && roman.length >= 5 && counts.of(roman) >= 3)
    .map(([word, roman]) => [roman, word]);
}

/** The Bible and parliament have their own words for things, so they count less than news. */
const CORPORA: readonly Corpus[] = [
  parallel("wmt-tests", 1, "the WMT news test sets (no licence stated; word pairs only)"),
  parallel("tico19", 1, "TICO-19 (CC0)"),
  parallel("jhu-wiki", 0.8, "the Indian languages corpus of Post, Callison-Burch and Osborne 2012 (CC BY-SA 3.0)"),
  parallel("nlpc-gov", 0.8, "the corpus of Fernando, Ranathunga and Dias 2020 (no licence stated; word pairs only)"),
  parallel("bible", 0.25, "the Bible corpus of Christodouloupoulos, as prepared by Özbek (CC0)"),
  parallel("hansards", 0.3, "the Canadian Hansards, edited by Germann (no restriction for research stated)"),
  {
    path: (language) => `romanization/${language}.translit.sampled.train.tsv.gz`,
    read: readLoanwords,
    weight: 1,
    credit: "the loanwords in the training part of Dakshina, by Roark et al. 2020 (CC BY-SA 4.0)",
  },
];

/** Only the end of a longer corpus is read, which keeps clear of the Hansards pairs that the benchmarks use. */
const MOST_PAIRS = 30_000;
const SHARED_RUN = 8;

const wordsOf = (text: string) => text.toLowerCase().match(/[a-z]+/g) ?? [];

/** A sentence's runs of eight words, or all of a shorter one: they survive other tokenising and sentence splitting. */
function runsOf(text: string): string[] {
  const words = wordsOf(text);
  const count = Math.max(1, words.length - SHARED_RUN + 1);
  return Array.from({ length: count }, (_, start) => words.slice(start, start + SHARED_RUN).join(""));
}

/** The runs of every English sentence that a figure is measured on. */
const measuredRuns = once(async () => {
  const sentences: string[][] = [];
  for (const name of await readdir(dataPath("alignment"))) {
    const rows = (await readLines(dataPath("alignment", name))).map((line) => line.split("\t"));
    sentences.push(rows.filter((row) => row[2]).map((row) => row[0]));
  }
  for (const split of ["dev", "devtest"])
    sentences.push(await readLines(dataPath("flores200", split, `eng_Latn.${split}`)));
  const hinge = await readLines(dataPath("code-switched/HinGE/hinge.jsonl"));
  sentences.push(hinge.map((line) => JSON.parse(line).english));
  return new Set(sentences.flat().flatMap(runsOf));
});

export function corporaOf(code: string): Corpus[] {
  return CORPORA.filter(({ path }) => existsSync(dataPath(path(shortCode(code)))));
}

/** A language's training text, without any sentence that shares a run of words with a measured one. */
export async function trainingPairs(code: string): Promise<TextPair[]> {
  const measured = await measuredRuns();
  const pairs: TextPair[] = [];
  for (const { path, read, weight } of corporaOf(code)) {
    for (const [english, foreign] of await read(dataPath(path(shortCode(code))))) {
      if (!runsOf(english).some((run) => measured.has(run))) pairs.push({ english, foreign, weight });
    }
  }
  return pairs;
}

/** How often each lower-case English word occurs in the news that goes with four of the languages. */
export const englishCounts = once(async () => {
  const counts = new Tally();
  for (const code of ["de", "zh", "tr", "hi"]) {
    for (const line of await readLines(dataPath("parallel", `wmt-tests.en-${code}.en.gz`))) {
      for (const word of wordsOf(line)) counts.add(word);
    }
  }
  return counts;
});

// Alignment error rates on the gold links: node tools/dist/bench/alignment.js [PART…]
import {
  type Aligner,
  fitAligner,
  type Knowledge,
  linkTokens,
  symmetrizeTokens,
  type TokenPair,
} from "@codeswitch/aligner/aligner";
import { THRESHOLD } from "@codeswitch/aligner/links";
import { SETTINGS, type Settings } from "@codeswitch/aligner/settings";
import { readLines } from "@codeswitch/base";
import { alignCorpus } from "@codeswitch/core/align/api";
import { dataPath } from "../data.js";
import { GOLD_LANGUAGES } from "../gold.js";
import { fitClassifiers, type Lesson, lessonsOf } from "../train/link-fit.js";
import { cellsFrom, errorRate, knowledgeFor, meanOf, readLabelled } from "./alignment-gold.js";

type Choose = (aligner: Aligner, pair: TokenPair) => number[];

const { refined, hmm } = SETTINGS;
const above =
  (threshold: number): Choose =>
  (aligner, pair) =>
    cellsFrom(linkTokens(aligner, pair).values, threshold);
const grown: Choose = (aligner, pair) =>
  symmetrizeTokens(aligner, pair, "grow-diag-final-and").map(({ source, target }) => source * pair[1].length + target);

async function measure(
  language: string,
  knowledge: Knowledge,
  settings: Settings,
  choose = above(THRESHOLD),
): Promise<number> {
  const rows = await readLabelled(language);
  const aligner = await fitAligner(
    rows.map(({ pair }) => pair),
    knowledge,
    { threads: 1 },
    settings,
  );
  return errorRate(rows, ({ pair }) => choose(aligner, pair));
}

async function measureAll(isKnown: boolean, settings: Settings, choose?: Choose): Promise<number[]> {
  const rates: number[] = [];
  for (const language of GOLD_LANGUAGES)
    rates.push(await measure(language, await knowledgeFor(language, isKnown), settings, choose));
  return rates;
}

function printRow(name: string, rates: readonly number[]): void {
  console.log(`| ${[name, ...[...rates, meanOf(rates)].map((rate) => rate.toFixed(1))].join(" | ")} |`);
}

async function methods(): Promise<void> {
  printRow("Default", await measureAll(true, refined));
  printRow("No dictionary, stemmer or word list but English's", await measureAll(false, refined));
  printRow("grow-diag-final-and", await measureAll(true, refined, grown));
  for (const method of ["hmm", "ibm2", "ibm1"] as const) printRow(method, await measureAll(true, SETTINGS[method]));
}

async function ingredients(): Promise<void> {
  const without: [string, Partial<Settings>][] = [
    ["Nothing", {}],
    ["Dictionaries", { dictionary: 0 }],
    ["Like sounds", { cognate: 0 }],
    ["Fading of those two", { priorFading: 1000, cognate: 5, dictionary: 4 }],
    ["Views of word beginnings", { views: [1] }],
    ["Leaving out a link's own count", { leaveOut: 0 }],
    ["Softened agreement", { agreement: 1 }],
    ["The HMM", { positions: "ibm2" }],
    ["Jumps by word", { jumpWords: 0 }],
    ["Keeping words from marks", { punctuation: 0 }],
    ["Attaching", { attachWeights: undefined }],
  ];
  for (const [name, change] of without) printRow(name, await measureAll(true, { ...refined, ...change }));
  printRow("Attaching and rescoring", await measureAll(true, hmm, above(0.5)));
}

/** For each language, the other nine choose among these steps from the default, and then fit the classifiers. */
const STEPS: Partial<Settings>[] = [
  {},
  ...[0.5, 0.9].map((agreement) => ({ agreement })),
  ...[0.9, 0.98].map((leaveOut) => ({ leaveOut })),
  ...[0.7, 1].map((jumpPower) => ({ jumpPower })),
  ...[0, 3].map((tension) => ({ tension })),
  ...[0.1, 1].map((unlinked) => ({ unlinked })),
  ...[0.33, 0.5].map((power) => ({ views: [power, power, power] })),
  ...[5, 11].map((weight) => ({ cognate: weight, dictionary: weight })),
];

async function heldOut(steps: readonly Partial<Settings>[]): Promise<void> {
  const tried: number[][] = [];
  if (steps.length > 1) for (const step of steps) tried.push(await measureAll(true, { ...refined, ...step }));
  const taught = new Map<number, Lesson[][]>();
  const [known, unknown]: number[][] = [[], []];
  for (const [own, language] of GOLD_LANGUAGES.entries()) {
    const means = tried.map((rates) => meanOf(rates.toSpliced(own, 1)));
    const best = Math.max(0, means.indexOf(Math.min(...means)));
    const settings = { ...hmm, ...steps[best] };
    const lessons = taught.get(best) ?? [];
    for (const other of GOLD_LANGUAGES.slice(lessons.length)) lessons.push(await lessonsOf(other, settings));
    taught.set(best, lessons);
    const tuned = { ...settings, ...fitClassifiers(lessons.toSpliced(own, 1).flat()) };
    known.push(await measure(language, await knowledgeFor(language, true), tuned));
    unknown.push(await measure(language, await knowledgeFor(language, false), tuned));
  }
  printRow("Default, tuned on the other nine", known);
  printRow("No dictionary, tuned on the other nine", unknown);
}

async function scale(): Promise<void> {
  const rows = (await readLabelled("fr")).filter(({ truth }) => truth.size > 0);
  const [english, french] = await Promise.all(
    ["en", "fr"].map((side) => readLines(dataPath(`parallel/hansards.en-fr.${side}.gz`))),
  );
  const gold = rows.map(({ pair }) => ({ matrix: pair[0].join(" "), embedded: pair[1].join(" ") }));
  for (const size of [100_000, 400_000]) {
    const more = english.slice(0, size).map((matrix, k) => ({ matrix, embedded: french[k] }));
    const { pairs } = await alignCorpus({
      sourceLang: "en",
      targetLang: "fr",
      pairs: [...gold, ...more],
      tokenized: true,
    });
    const rate = errorRate(rows, ({ pair }, k) =>
      pairs[k].links.map(({ source, target }) => source * pair[1].length + target),
    );
    console.log(`French gold rows and ${size} Hansards pairs: ${rate.toFixed(1)}`);
  }
}

const PARTS = new Map(
  Object.entries({
    methods,
    ingredients,
    "held-out": () => heldOut([{}]),
    "held-out-all": () => heldOut(STEPS),
    scale,
  }),
);
for (const name of process.argv.length > 2 ? process.argv.slice(2) : PARTS.keys()) {
  const part = PARTS.get(name);
  if (!part) throw new Error(`Choose from ${[...PARTS.keys()].join(", ")}.`);
  if (part !== scale) console.log(`\n| ${[name, ...GOLD_LANGUAGES, "Mean"].join(" | ")} |`);
  await part();
}

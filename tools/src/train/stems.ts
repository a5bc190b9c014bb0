// Learns which stems and suffix chains a language has, from its distinct words: node tools/dist/train/stems.js
import { writeFile } from "node:fs/promises";
import { assetPath, encodeStored, readLines } from "@codeswitch/base";
import {
  endingKey,
  rhymeKey,
  STEMS_FORMAT,
  type StemCounts,
  stemKey,
  stemsPath,
  weigh,
} from "@codeswitch/core/languages/morphology/lexicon";
import type { Parser } from "@codeswitch/core/languages/morphology/reading";
import { parse as bengali } from "@codeswitch/core/languages/profiles/ben_Beng/nouns";
import { parse as gujarati } from "@codeswitch/core/languages/profiles/guj_Gujr/nouns";
import { parse as tamil, withoutSandhi } from "@codeswitch/core/languages/profiles/tam_Taml/nouns";
import { parse as turkish } from "@codeswitch/core/languages/profiles/tur_Latn/parse";
import { dataPath } from "../data.js";

const ROUNDS = 8;
/** A dictionary's or treebank's lemma counts as much as this many words with that stem. */
const LEMMA_COUNT = 3;
/** A stem of a single word is only the model's own guess, which it can make again. */
const LEAST_COUNT = 1.3;

const WHOLE_WORD_SHARE = 0.05;

const add = (counts: Map<string, number>, key: string, count: number) =>
  counts.set(key, (counts.get(key) ?? 0) + count);

/**
 * Expectation maximisation. A word's own share is left out of its stems' counts, so only other words vouch for one.
 * A plural takes cases as a stem does and would be learned as one, so `inflected` rules such stems out.
 */
function train(words: Set<string>, parse: Parser, inflected: RegExp, lemmas = new Set<string>()): StemCounts {
  const parsed = [...words].map((word) =>
    parse(word).filter((reading) => !inflected.test(stemKey(reading)) || lemmas.has(stemKey(reading))),
  );
  let shares = parsed.map((readings) => readings.map(() => 1 / readings.length));
  for (let round = 0; ; round++) {
    const counts: StemCounts = {
      stems: new Map([...lemmas].map((lemma) => [lemma, LEMMA_COUNT])),
      endings: new Map(),
      rhymes: new Map(),
    };
    parsed.forEach((readings, w) => {
      readings.forEach((reading, r) => {
        add(counts.stems, stemKey(reading), shares[w][r]);
        add(counts.endings, endingKey(reading), shares[w][r]);
        // A word that is left whole may only be unparsed, so it says little about how stems end.
        add(counts.rhymes, rhymeKey(reading), shares[w][r] * (reading.suffixes.length > 0 ? 1 : WHOLE_WORD_SHARE));
      });
    });
    if (round === ROUNDS) return counts;
    shares = parsed.map((readings, w) => {
      const own = new Map<string, number>();
      for (const [r, reading] of readings.entries()) add(own, stemKey(reading), shares[w][r]);
      const weights = readings.map((reading) => weigh(counts, reading, own.get(stemKey(reading))));
      const total = weights.reduce((sum, weight) => sum + weight, 0);
      return weights.map((weight) => weight / total);
    });
  }
}

async function save(code: string, { stems, endings, rhymes }: StemCounts): Promise<void> {
  const table = (counts: Map<string, number>, least: number) => {
    const keys = [...counts.keys()].filter((key) => (counts.get(key) ?? 0) >= least).sort();
    return {
      keys: keys.join("\n"),
      counts: Float32Array.from(keys, (key) => Math.round(2 * (counts.get(key) ?? 0)) / 2),
    };
  };
  const stored = { stems: table(stems, LEAST_COUNT), endings: table(endings, 0.5), rhymes: table(rhymes, 0.5) };
  await writeFile(stemsPath(code), encodeStored(STEMS_FORMAT, stored));
  console.log(`${code}: ${stored.stems.counts.length} stems, ${stored.endings.counts.length} suffix chains`);
}

const linesOf = async (files: string[]) => (await Promise.all(files.map((file) => readLines(dataPath(file))))).flat();

async function wordsOf(script: string, files: string[]): Promise<string[]> {
  const text = (await linesOf(files)).join("\n").normalize("NFC");
  return text.match(new RegExp(String.raw`[\p{sc=${script}}--\p{N}]+`, "gv")) ?? [];
}

const indic = (code: string, language: string) => [
  `flores200/dev/${code}.dev`,
  `romanization/${language}.translit.sampled.train.tsv.gz`,
  ...(language === "gu"
    ? []
    : ["jhu-wiki", "tico19"].map((corpus) => `parallel/${corpus}.en-${language}.${language}.gz`)),
];

/** The single words that the written dictionary entries of one class give for a language. */
async function headwords(code: string, file: string): Promise<string[]> {
  const [header, ...rows] = (await readLines(assetPath("dictionaries", "written", file))).map((line) =>
    line.split("\t"),
  );
  return rows
    .flatMap((row) => row[header.indexOf(code)].normalize("NFC").split("|"))
    .filter((word) => /^[\p{L}\p{M}]+$/u.test(word));
}

const nounsOf = async (code: string) => [
  ...(await headwords(code, "nouns.tsv")),
  ...(await headwords(code, "names.tsv")),
];

const INDIC = [
  ["tam_Taml", "ta", tamil, /.{4}கஅள[ஐஉ]?$/],
  ["ben_Beng", "bn", bengali, /..(?:গুলি|গুলো|দের|সমূহ)$/],
  ["guj_Gujr", "gu", gujarati, /..ઓ$/],
] as const;

for (const [code, language, parse, inflected] of INDIC) {
  const words = (await wordsOf(code.slice(4), indic(code, language))).map((word) => withoutSandhi(word));
  const lemmas = (await nounsOf(code)).map((noun) => parse(noun)[0].stem).filter((stem) => !inflected.test(stem));
  await save(code, train(new Set(words), parse, inflected, new Set(lemmas)));
}

const treebanks = [
  "BOUN/dev",
  "FrameNet/train",
  "FrameNet/dev",
  "Kenet/dev",
  "Kenet/test",
  "Penn/dev",
  "Penn/test",
  "GB/test",
];
const rows = (await linesOf(treebanks.map((name) => `treebanks/Turkish-${name}.conllu.gz`)))
  .map((line) => line.toLocaleLowerCase("tr").split("\t"))
  .filter(([, form, , tag]) => ["noun", "adj", "verb", "adv"].includes(tag) && /^\p{L}+$/u.test(form));
// A verb's lemma is trusted only where the word also reads as that verb, since nouns with a copula are tagged as verbs.
const lemmas = rows.flatMap(([, form, lemma, tag]) =>
  turkish(form)
    .filter(({ stem, verb = false }) => stem === lemma && verb === (tag === "verb"))
    .map(stemKey),
);
lemmas.push(
  ...(await nounsOf("tur_Latn")),
  ...(await headwords("tur_Latn", "adjectives.tsv")),
  ...(await headwords("tur_Latn", "verbs.tsv")).map((verb) => verb.replace(/m[ae]k$/, "-")),
);
const lowerCase =
  (await linesOf(["parallel/bible.en-tr.tr.gz", "flores200/dev/tur_Latn.dev"]))
    .join("\n")
    .match(/(?<![\p{L}'’])\p{Ll}+/gu) ?? [];
await save(
  "tur_Latn",
  train(
    new Set([...rows.map(([, form]) => form), ...lowerCase]),
    turkish,
    /..(?:l[ae]r(?:[ıi]n?)?|m[ae]-|[ae]bil-)$/,
    new Set(lemmas),
  ),
);

/** What word lists say of a word. The tagger and the name finder learn how far to trust it. */
import { createRequire } from "node:module";
import { WORD_CLASSES } from "@codeswitch/aligner/dictionary/entry";
import { shippedDictionary } from "@codeswitch/aligner/dictionary/shipped";
import { assetPath, readLines } from "@codeswitch/base";
import { ENTITY_TYPES } from "@codeswitch/core/analyze/model/names";
import { normalForm } from "@codeswitch/core/analyze/model/words";
import type { KnownLemma } from "@codeswitch/core/analyze/train/lemmas";
import { localeOf } from "@codeswitch/core/analyze/train/model";
import { ENGLISH } from "@codeswitch/core/languages/language";
import { type Entity, TAGS, type Tag } from "@codeswitch/core/sentence";
import nlp from "compromise";
import { NAME_CORPORA, partsOf, readNames } from "./analysis-corpora.js";

export type Gazetteer = ReadonlyMap<string, Entity["type"]>;

const COMPROMISE_TYPES = [
  ["PER", /Name|Person/],
  ["LOC", /Country|Region|Place|City/],
  ["ORG", /Organization|SportsTeam/],
] as const;

/** The type of one-word names, in lower case. A language's own name corpus is left out: it is trained on. */
export async function gazetteer(code: string): Promise<Gazetteer> {
  const votes = new Map<string, number[]>();
  const vote = (word: string, type: Entity["type"], weight: number) => {
    const form = normalForm(word, localeOf(code)).split("'")[0];
    if (!/^[\p{L}\p{M}-]{2,}$/u.test(form)) return;
    if (!votes.has(form)) votes.set(form, [0, 0, 0, 0]);
    (votes.get(form) as number[])[ENTITY_TYPES.indexOf(type)] += weight;
  };
  const { lexicon } = (nlp.model() as { one: { lexicon: Record<string, unknown> } }).one;
  for (const [word, tags] of Object.entries(lexicon)) {
    for (const [type, pattern] of COMPROMISE_TYPES) if (pattern.test(String(tags))) vote(word, type, 3);
  }
  const regions = new Intl.DisplayNames(localeOf(code), { type: "region", fallback: "none" });
  for (let k = 0; k < 26 * 26; k++) {
    vote(regions.of(String.fromCharCode(65 + Math.floor(k / 26), 65 + (k % 26))) ?? "", "LOC", 10);
  }
  for (const other of [ENGLISH, "tur_Latn"].filter((other) => other !== code && code.endsWith("Latn"))) {
    const corpora = await Promise.all(partsOf(NAME_CORPORA[other]?.train ?? "").map(readNames));
    for (const { words, entities } of corpora.flat()) {
      for (const { start, end, type } of entities.filter(
        ({ start, end, type }) => type === "PER" || end === start + 1,
      )) {
        for (const word of words.slice(start, end)) if (/^\p{Lu}/u.test(word)) vote(word, type, 1);
      }
    }
  }
  return new Map(Array.from(votes, ([form, own]) => [form, ENTITY_TYPES[own.indexOf(Math.max(...own))]]));
}

/** wink-nlp's lexicon: a word's usual tag, or none if it is only ever capitalised. */
function winkTags(): Map<string, number> {
  const require = createRequire(import.meta.url);
  const model = require("wink-eng-lite-web-model");
  const wink = require("wink-nlp")(model, ["pos"]);
  const words: string[] = model.core().features.lexeme.list;
  const tags = new Map<string, number>();
  for (const word of words.filter((word) => /^[a-z][a-z-]+$/.test(word))) {
    tags.set(word, 1 + TAGS.indexOf(wink.readDoc(word).tokens().itemAt(0).out(wink.its.pos)));
  }
  return tags;
}

/** One bit for each word class that the shipped dictionary gives a word. */
async function dictionaryClasses(code: string): Promise<Map<string, number>> {
  const classes = new Map<string, number>();
  for (const { source, wordClass } of await shippedDictionary(code, ENGLISH)) {
    if (wordClass === undefined || source.includes(" ")) continue;
    const form = normalForm(source, localeOf(code));
    classes.set(form, (classes.get(form) ?? 0) | (1 << WORD_CLASSES.indexOf(wordClass)));
  }
  return classes;
}

export async function hintsFor(code: string, names: Gazetteer): Promise<Map<string, number>> {
  const hints = code === ENGLISH ? winkTags() : await dictionaryClasses(code);
  for (const [form, type] of names) hints.set(form, (hints.get(form) ?? 0) | ((1 + ENTITY_TYPES.indexOf(type)) << 8));
  return hints;
}

const INFINITIVE = /(?:[elr]n|[aei]r|[aeir]re|oir|m[ae]k)$/;

const WRITTEN: [string, Tag][] = [
  ["nouns", "NOUN"],
  ["verbs", "VERB"],
  ["adjectives", "ADJ"],
];

/** Turkish treebanks give a verb's lemma without -mak. */
function asLemma(code: string, entry: string, tag: Tag): KnownLemma[] {
  const word = entry.replace(/^sich /, "");
  const lemma = tag === "VERB" && code === "tur_Latn" ? word.replace(/m[ae]k$/, "") : word;
  return /^\S+$/.test(lemma) ? [{ lemma, tag: TAGS.indexOf(tag) }] : [];
}

/** The one-word dictionary forms of the written entries. */
export async function writtenLemmas(code: string): Promise<KnownLemma[]> {
  const lemmas: KnownLemma[] = [];
  for (const [name, tag] of WRITTEN) {
    const lines = await readLines(assetPath("dictionaries", "written", `${name}.tsv`));
    const [header, ...rows] = lines.map((line) => line.split("\t"));
    const column = header.indexOf(code === ENGLISH ? "english" : code);
    for (const entry of rows.flatMap((row) => row[column]?.split("|") ?? [])) lemmas.push(...asLemma(code, entry, tag));
  }
  return lemmas;
}

/** The same, with the shipped dictionary's words, less the inflected forms that it gives little weight. */
export async function listedLemmas(code: string): Promise<KnownLemma[]> {
  const entries = (await shippedDictionary(code, ENGLISH)).flatMap(({ source, weight, wordClass }) => {
    const tag = WRITTEN.find(([name]) => name === `${wordClass}s`)?.[1];
    return tag && weight >= 0.3 && (tag !== "VERB" || INFINITIVE.test(source)) ? asLemma(code, source, tag) : [];
  });
  return [...(await writtenLemmas(code)), ...entries];
}

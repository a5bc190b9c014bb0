import type { Analysis, Entity, Tag } from "../../sentence.js";
import type { NamedSentence } from "../formats/iob.js";
import type { ParsedSentence } from "./examples.js";

type Analyze = (words: readonly string[]) => Analysis;

/** Shares of words in percent, punctuation included, as in the CoNLL 2018 shared task. */
export interface TreeScores {
  readonly words: number;
  readonly upos: number;
  /** The same, telling apart only nouns with names, adjectives, verbs and the rest, and without punctuation. */
  readonly classes: number;
  readonly lemmas: number;
  readonly uas: number;
  readonly las: number;
}

export interface NameScores {
  readonly names: number;
  /** F1 in percent of exact spans, ignoring their type. */
  readonly spans: number;
  readonly typed: number;
}

const CLASSES: Partial<Record<Tag, string>> = { NOUN: "noun", PROPN: "noun", ADJ: "adjective", VERB: "verb" };

export function scoreTrees(analyze: Analyze, sentences: readonly ParsedSentence[]): TreeScores {
  let [words, upos, marks, classes, lemmas, uas, las] = [0, 0, 0, 0, 0, 0, 0];
  for (const gold of sentences) {
    const found = analyze(gold.words);
    for (let k = 0; k < gold.words.length; k++, words++) {
      if (found.tags[k] === gold.tags[k]) upos++;
      if (gold.tags[k] === "PUNCT") marks++;
      else if (CLASSES[found.tags[k]] === CLASSES[gold.tags[k]]) classes++;
      if (found.lemmas[k] === gold.lemmas[k] || gold.lemmas[k] === "") lemmas++;
      if (found.heads[k] !== gold.heads[k]) continue;
      uas++;
      if (found.relations[k].split(":")[0] === gold.relations[k].split(":")[0]) las++;
    }
  }
  const percent = (count: number) => (100 * count) / words;
  return {
    words,
    upos: percent(upos),
    classes: (100 * classes) / (words - marks),
    lemmas: percent(lemmas),
    uas: percent(uas),
    las: percent(las),
  };
}

/** Only persons, places and organisations are expected, since corpora disagree on what else is a name. */
export function scoreNames(analyze: Analyze, sentences: readonly NamedSentence[]): NameScores {
  let [names, guesses, spans, typed] = [0, 0, 0, 0];
  const counted = (entities: readonly Entity[]) => entities.filter(({ type }) => type !== "MISC");
  for (const sentence of sentences) {
    const gold = counted(sentence.entities);
    names += gold.length;
    for (const { start, end, type } of counted(analyze(sentence.words).entities)) {
      const match = gold.find((entity) => entity.start === start && entity.end === end);
      guesses++;
      if (match) spans++;
      if (match?.type === type) typed++;
    }
  }
  const f1 = (right: number) => (200 * right) / (names + guesses || 1);
  return { names, spans: f1(spans), typed: f1(typed) };
}

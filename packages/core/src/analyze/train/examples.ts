import { type Analysis, TAGS } from "../../sentence.js";
import type { Tokenizer } from "../../tokenize/tokenizer.js";
import type { ConlluSentence } from "../formats/conllu.js";
import type { NamedSentence } from "../formats/iob.js";
import { nameLabelsOf } from "../model/names.js";
import { moveEntities, retokenize, spell } from "../retokenize.js";
import type { LemmaExample } from "./lemmas.js";

export interface ParsedSentence extends Analysis {
  readonly words: readonly string[];
}

/** Words with one bit for each label that may be theirs. */
export interface LabeledSentence {
  readonly words: readonly string[];
  readonly allowed: readonly number[];
}

const sameWords = (first: readonly string[], second: readonly string[]) => first.join(" ") === second.join(" ");

/** A treebank's sentence as it is and, where they differ, in our own tokens too: a model must be good on both. */
export function inBothTokenizations(sentence: ConlluSentence, tokenize: Tokenizer): ParsedSentence[] {
  const placed = spell(sentence);
  const { tokens } = tokenize(placed.text);
  const words = tokens.map(({ text }) => text);
  if (words.length === 0 || sameWords(words, sentence.words)) return [sentence];
  return [sentence, { words, ...retokenize(placed, tokens) }];
}

export function tagLabels({ words, tags }: ParsedSentence): LabeledSentence {
  return { words, allowed: tags.map((tag) => 1 << TAGS.indexOf(tag)) };
}

export function nameLabels({ words, entities }: NamedSentence): LabeledSentence {
  return { words, allowed: nameLabelsOf(entities, words.length).map((label) => 1 << label) };
}

/** Files of names do not record spaces, so these are guessed: none around a hyphen or between unspaced letters. */
const GLUED = /^(?:.*- .*|.* (?:-|['’]\p{L}+|n't)|.*[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}] .*)$/u;

export function namesInBothTokenizations(sentence: NamedSentence, tokenize: Tokenizer): NamedSentence[] {
  let text = "";
  const places = sentence.words.map((word, k) => {
    text += k === 0 || GLUED.test(`${sentence.words[k - 1]} ${word}`) ? word : ` ${word}`;
    return { start: text.length - word.length, end: text.length };
  });
  const { tokens } = tokenize(text);
  const words = tokens.map((token) => token.text);
  if (sameWords(words, sentence.words)) return [sentence];
  return [sentence, { words, entities: moveEntities(sentence.entities, places, tokens) }];
}

export function lemmaExamples({ words, tags, lemmas }: ParsedSentence): LemmaExample[] {
  return words.flatMap((word, k) => (lemmas[k] === "" ? [] : [{ word, tag: TAGS.indexOf(tags[k]), lemma: lemmas[k] }]));
}

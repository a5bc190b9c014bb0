import type { WordClass } from "@codeswitch/aligner/dictionary/api";
import { hashText } from "@codeswitch/base";
import type { Span, SwitchKind } from "../join/grammar.js";
import { textOf } from "../join/spans.js";
import type { Language } from "../languages/language.js";
import { fold } from "../languages/words.js";
import type { Tag, Token } from "../sentence.js";
import type { RatedSite } from "../spans/confidence.js";
import type { Lexicon, Sense } from "../spans/lexicon.js";
import { treeNodes } from "../spans/nodes.js";
import { kindOf, precedesLightVerb } from "../spans/reading.js";
import { type Method, type Search, sift } from "./method.js";
import { lexicality, matrixLanguageTheory } from "./mlf.js";

const CLASS_OF: Readonly<Record<SwitchKind, WordClass>> = {
  entity: "name",
  noun: "noun",
  adjective: "adjective",
  verb: "verb",
  other: "adverb",
};
const TAG_OF: Readonly<Record<SwitchKind, Tag>> = {
  entity: "PROPN",
  noun: "NOUN",
  adjective: "ADJ",
  verb: "VERB",
  other: "ADV",
};

/** How much a sense counts if its word class is not given, or is not the word's. */
const FIT = { unknown: 0.5, other: 0.05 };
/** The weight of the senses that no dictionary lists, and that of an inflected word being another word. */
const UNLISTED = 0.15;
const INEXACT = 0.3;
/** The share of a word's other senses that mean the same as its best. */
const SYNONYMS = 0.6;

/** Only the context translates a verb as basic as "take". */
const BASIC_VERB = 0.75;

/** With a switch model, every sense may be drawn that has this share of the best one's score. */
const VARIETY = 0.15;

/** A dictionary's phrase as a sentence of its own. A verb phrase opens with its head, and any other ends with it. */
function spanOfSense(phrase: string, kind: SwitchKind, { functionWords }: Language): Span {
  const tokens: Token[] = [...phrase.matchAll(/\S+/g)].map(({ 0: text, index }) => ({
    text,
    start: index,
    end: index + text.length,
  }));
  const content = [...tokens.keys()].filter((k) => !functionWords?.has(fold(tokens[k].text)));
  const head = content.at(kind === "verb" ? 0 : -1) ?? 0;
  const tagOf = (k: number): Tag => (k === head || kind === "entity" ? TAG_OF[kind] : kind === "verb" ? "ADV" : "X");
  const sentence = {
    text: phrase,
    tokens,
    tags: tokens.map((_, k) => tagOf(k)),
    lemmas: tokens.map(({ text }) => fold(text)),
    heads: tokens.map((_, k) => (k === head ? -1 : head)),
    relations: tokens.map((_, k) => (k === head ? "root" : "dep")),
    entities: [],
    origin: "given" as const,
  };
  return { sentence, start: 0, end: tokens.length, head };
}

/** A span with the sense that fits its word class best, if the dictionary has any. */
export function lookUp({ pair, isLearned, refuse }: Search, lexicon: Lexicon, span: Span): RatedSite[] {
  const { text, lemmas } = span.sentence;
  const { senses, isExact } = lexicon(textOf(span), lemmas.slice(span.start, span.end).join(" "));
  // Dictionaries list a noun with its light verb, whose form in the text is another.
  const asVerb = precedesLightVerb(pair.matrix, span) ? senses.filter(({ wordClass }) => wordClass === "verb") : [];
  const kind = asVerb.length > 0 ? "verb" : kindOf(pair.matrix, span);
  const scoreOf = ({ weight, wordClass }: Sense): number =>
    weight * (wordClass === CLASS_OF[kind] ? 1 : wordClass === undefined ? FIT.unknown : FIT.other);
  const listed = senses.reduce((sum, sense) => sum + scoreOf(sense), 0);
  if (listed === 0) {
    refuse(span, "no-translation");
    return [];
  }
  const score = Math.max(...senses.map(scoreOf));
  const usual = senses.filter((sense) => scoreOf(sense) >= (isLearned ? VARIETY : 1) * score);
  // People vary their words. The largest uniform ^ (1 / weight) is a draw by the weights.
  const lot = (sense: Sense): number =>
    (hashText(sense.text, hashText(text, span.start)) / 2 ** 32) ** (1 / Math.sqrt(scoreOf(sense)));
  const sense = usual.reduce((best, other) => (lot(other) > lot(best) ? other : best));
  const isBasic =
    pair.matrix.language.basicVerbs?.has(lemmas[span.head]) || pair.embedded.language.basicVerbs?.has(sense.key);
  const confidence =
    ((kind === "verb" && isBasic ? BASIC_VERB : 1) * (score + SYNONYMS * Math.min(score, listed - score))) /
    (Math.min(listed, 2 * score) + UNLISTED + (isExact ? 0 : INEXACT));
  return [
    {
      kind,
      matrix: span,
      embedded: spanOfSense(sense.text, kind, pair.embedded.language),
      confidence,
    },
  ];
}

/** The rules of Algorithm 1, with a dictionary in place of the embedded sentence. */
export const dictionary: Method = {
  sitesAlone(search, lexicon) {
    const { matrix } = search.pair;
    const switchable = sift(search, treeNodes(matrix), (node) => matrixLanguageTheory(search, node));
    const lexical = sift(search, switchable, (node) => lexicality(search, node));
    return lexical.flatMap((node) => lookUp(search, lexicon, node));
  },
};

import anyAscii from "any-ascii";
import type { Form, Loan, Piece, Span } from "../../../join/grammar.js";
import { isName, wordAt } from "../../../join/spans.js";
import type { Language } from "../../language.js";
import { type Carrier, fitNumber, isAttribute, isPlural, tagOf, withSuffix } from "../../morphology/morphology.js";
import type { Reading } from "../../morphology/reading.js";
import { endsInVowel, inflect, POSSESSIVE, pronounce } from "./harmony.js";
import { lexicon } from "./lexicon.js";
import { CASES, COPULAS } from "./parse.js";

const GENITIVE = "(n)In";
/** Loanwords whose suffixes have front vowels after a back one. */
const FRONTED =
  /(?:saat|rol|^hal|alkol|^kalp|^harf|ihtimal|sembol|^gol|sinyal|seyahat|dikkat|terminal|festival|hayal|metal|mineral|protokol|usul|kanaat)$/;

const suffixesAt = ({ sentence }: Span, at: number) => lexicon.read(wordAt(sentence, at))?.suffixes ?? [];
const isNoun = ({ sentence: { tags } }: Span, at: number) => tags[at] === "NOUN" || tags[at] === "PROPN";

/** Whether a word is a noun without a case, which may be the first half of a compound. */
function isBareNoun(span: Span, at: number): boolean {
  return isNoun(span, at) && suffixesAt(span, at).every((suffix) => suffix === "lAr" || suffix === POSSESSIVE);
}

/** Whether a genitive stands between `from` and a position. */
function followsGenitive(span: Span, at: number, from = at - 3): boolean {
  for (let k = at - 1; k >= from; k--) {
    if (wordAt(span.sentence, k).endsWith("n") && suffixesAt(span, k).at(-1) === GENITIVE) return true;
  }
  return false;
}

const followsPossessor = (span: Span, at: number) => isBareNoun(span, at - 1) || followsGenitive(span, at);

/** A noun's stem and suffixes. A verbal noun's stem runs up to its -mA. */
function readNoun({ word, at, span, other }: Carrier, plural?: boolean): Reading {
  const whole = { stem: word, suffixes: [] };
  const { sentence } = span;
  const name =
    !word.includes("'") &&
    (at > 0 ? isName(sentence, at) : isName(other.sentence, other.head)) &&
    /^\p{Lu}/u.test(sentence.tokens[at].text);
  const possessed = followsPossessor(span, at);
  const modifies = tagOf(other) === "ADJ";
  const reading = lexicon.read(word, (candidate) => {
    const { suffixes, verb } = candidate;
    if (verb && suffixes[0] !== "mA") return 0;
    // A name takes its case after an apostrophe.
    if (name && suffixes.length > 0 && (lexicon.forms(candidate) === 0 || CASES.includes(suffixes[0]))) return 0;
    let bias = modifies && suffixes.some((suffix) => !COPULAS.includes(suffix)) ? 0.02 : 1;
    // A final vowel after an unknown stem is more likely the end of a loanword.
    if (suffixes.join() === "(y)A" && !endsInVowel(candidate.stem) && lexicon.forms(candidate) === 0) bias *= 0.1;
    if (suffixes.includes("(I)m")) bias *= 0.1;
    if (suffixes.includes(POSSESSIVE)) bias *= possessed ? 10 : 0.3;
    return plural && suffixes.includes("lAr") ? bias * 10 : bias;
  });
  if (!reading?.verb) return reading ?? whole;
  return { stem: inflect(reading.stem, ["mA"]), suffixes: reading.suffixes.slice(1) };
}

export function hasCase(carrier: Carrier): boolean {
  const last = readNoun(carrier).suffixes.at(-1) ?? "";
  return last !== GENITIVE && CASES.includes(last);
}

/** A foreign compound has at least this many letters, and this many for each of half its translation's. */
const COMPOUND = { letters: 10, ratio: 1.4 };

/** Whether the span is half of a Turkish compound, of which the other language's word says the whole. */
export function isHalf(carrier: Carrier): boolean {
  const { span, at, other } = carrier;
  if (tagOf(other) !== "NOUN") return false;
  const { stem, suffixes } = readNoun(carrier);
  const tag = span.sentence.tags[at];
  if (
    tag === "NUM" ||
    (tag === "ADJ" && /(?:l[ıiuü]k?|s[ıiuü]z|[ae]l)$/.test(stem) && isNoun(span, at + 1) && suffixes.length === 0)
  )
    return true;
  const { length } = wordAt(other.sentence, other.head);
  const long = length >= COMPOUND.letters && length > COMPOUND.ratio * stem.length;
  if (suffixes.length === 0 && isNoun(span, at + 1) && suffixesAt(span, at + 1).includes(POSSESSIVE)) {
    return long || !["nmod", "compound", "conj", "appos", "flat"].includes(other.sentence.relations[other.head]);
  }
  return long && at === span.start && suffixes.includes(POSSESSIVE) && isBareNoun(span, at - 1);
}

/** A possessive that answers to a word inside the span goes with that word. */
function outerSuffixes({ span, at }: Carrier, { suffixes }: Reading): readonly string[] {
  const inner = at > span.start && (isBareNoun(span, at - 1) || !isBareNoun(span, span.start - 1));
  return inner && !followsGenitive(span, span.start) ? suffixes.filter((suffix) => suffix !== POSSESSIVE) : suffixes;
}

export function inflectLoan(carrier: Carrier, loan: Loan, language: Language): readonly Piece[] {
  if (isAttribute(carrier.other)) return loan.pieces;
  const outer = outerSuffixes(carrier, readNoun(carrier, isPlural(loan)));
  const { pieces, suffixes } = fitNumber(carrier, loan, outer, outer[0] === "lAr");
  const written = pieces[pieces.length - 1].text;
  const latin = /^[\p{sc=Latin}\P{L}]*$/u.test(written) ? written : anyAscii(written);
  const sound = pronounce(latin, language.code);
  const ending = inflect(sound, suffixes).slice(sound.length);
  return withSuffix(pieces, ending && `'${ending}`);
}

export function shed(carrier: Carrier, wanted: Form): string {
  const { word, span, at, other } = carrier;
  const { stem, suffixes } = readNoun(carrier, wanted.plural);
  if (word.includes("'")) return stem;
  if (tagOf(other) === "ADJ") return suffixes.every((suffix) => COPULAS.includes(suffix)) ? stem : word;
  const plural = wanted.plural ?? suffixes.includes("lAr");
  // The possessive of a compound is part of the word: elektrik kesintisi.
  let possessor = isName(span.sentence, at) || followsGenitive(span, at, span.start);
  for (let k = span.start; k < at; k++) possessor ||= span.sentence.tags[k + 1] !== "CCONJ" && isBareNoun(span, k);
  const compound = possessor && suffixes.includes(POSSESSIVE);
  const kept = [...(plural ? ["lAr"] : []), ...(compound ? [POSSESSIVE] : [])];
  const sound = FRONTED.test(stem) ? "el" : stem;
  if (!compound || plural) return stem + inflect(sound, kept).slice(sound.length);
  // The word itself shows how its stem changes before a vowel: kitabı, şehri.
  const own = suffixes.slice(0, suffixes.indexOf(POSSESSIVE) + 1);
  return word.slice(0, word.length - inflect(stem, suffixes).length + inflect(stem, own).length);
}

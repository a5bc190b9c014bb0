import anyAscii from "any-ascii";
import type { Form, Loan, Piece, Span } from "../../../join/grammar.js";
import { dependents, isName, wordAt } from "../../../join/spans.js";
import type { Range } from "../../../sentence.js";
import type { Language } from "../../language.js";
import { type Carrier, fitNumber, isAttribute, isPlural, tagOf, withSuffix } from "../../morphology/morphology.js";
import type { Reading } from "../../morphology/reading.js";
import { wordSet } from "../../words.js";
import { endsInVowel, inflect, POSSESSIVE, pronounce } from "./harmony.js";
import { lexicon } from "./lexicon.js";
import { CASES, COPULAS } from "./parse.js";

const GENITIVE = "(n)In";
/** Persons that running text seldom puts on a noun, and that many stems end like: konum, taarruz. */
const RARE = ["(I)m", "(y)Iz"];
const NUMBERS = wordSet("iki üç dört beş altı yedi sekiz dokuz on");
/** A stem that the dictionary usually gives for the other word outweighs what the corpus says of stems. */
const [USUAL_SENSE, LISTED_STEM] = [0.4, 1e5];
const MODIFIERS = ["ADJ", "DET", "NUM", "ADV", "CCONJ", "PUNCT"];

const suffixesAt = ({ sentence }: Span, at: number) => lexicon.read(wordAt(sentence, at))?.suffixes ?? [];
const isStem = (stem: string) => lexicon.forms({ stem, suffixes: [] }) >= 3;
const isNoun = ({ sentence: { tags } }: Span, at: number) => tags[at] === "NOUN" || tags[at] === "PROPN";

/** Whether a word is a noun without a case, which may be the first half of a compound. */
function isBareNoun(span: Span, at: number): boolean {
  // A name would have an apostrophe before its case.
  if (
    at > 0 &&
    /^\p{Lu}\p{L}*$/u.test(span.sentence.tokens[at]?.text ?? "") &&
    !/l[ae]r/.test(wordAt(span.sentence, at))
  )
    return true;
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

/** How many letters of a word its stem takes, which a dropped vowel or a doubled consonant changes. */
const writtenLength = (word: string, { stem, suffixes }: Reading) =>
  word.length - inflect(stem, suffixes).length + stem.length;

/** A noun's stem and suffixes. A verbal noun's stem runs up to its -mA. */
function readNoun({ word, at, span, other }: Carrier, plural?: boolean): Reading {
  const whole = { stem: word, suffixes: [] };
  const { sentence } = span;
  const name =
    !word.includes("'") &&
    (at > 0 ? isName(sentence, at) : isName(other.sentence, other.head)) &&
    /^\p{Lu}/u.test(sentence.tokens[at].text);
  const possessed = followsPossessor(span, at);
  const oblique = ["obl", "nmod", "obj"].includes(sentence.relations[at]);
  const modifies = tagOf(other) === "ADJ";
  const reading = lexicon.read(word, (candidate) => {
    const { suffixes, verb } = candidate;
    if (verb && suffixes[0] !== "mA") return 0;
    const listed = other.senses?.find(({ key }) => key === candidate.stem)?.weight ?? 0;
    if (listed >= USUAL_SENSE)
      return (
        LISTED_STEM *
        listed ** 2 *
        (plural && suffixes.includes("lAr") ? 10 : 1) *
        (possessed && suffixes.includes(POSSESSIVE) ? 10 : 1)
      );
    // A name takes its case after an apostrophe, unless it names a language.
    if (name && /...[cç][ae]$/.test(candidate.stem) && /^(?:\(y\)[AI]|DAn?)?$/.test(suffixes.join())) return 100;
    if (name && suffixes.length > 0 && (!isStem(candidate.stem) || CASES.includes(suffixes[0]))) return 0;
    let bias = modifies && suffixes.some((suffix) => !COPULAS.includes(suffix)) ? 0.02 : 1;
    const known = lexicon.forms(candidate) > 0;
    // What looks like a case after an unknown stem is more likely the end of a loanword, unless the tree expects one.
    if (!known && suffixes.length === 1 && CASES.includes(suffixes[0]) && !oblique && !word.includes("'")) bias *= 0.02;
    // A stem that is known as it is written needs no cutting or respelling: yayın is not yay-ın, nor adı at-ı.
    if (suffixes.length === 0 && known) bias *= sentence.tags[at + 1] === "CCONJ" ? 50 : plural ? 1 : 5;
    if (!word.startsWith(candidate.stem) && isStem(word.slice(0, writtenLength(word, candidate)))) bias *= 0.05;
    if (!known && suffixes.join() === "(y)A" && !endsInVowel(candidate.stem)) bias *= 0.1;
    if (!known && !possessed && /^\((?:s|y)\)I$/.test(suffixes.join()) && !endsInVowel(candidate.stem)) bias *= 0.02;
    // The n of şempanzenin is a buffer.
    if (!known && suffixes.length > 0 && /[ae]n$/.test(candidate.stem)) bias *= 0.1;
    if (suffixes.some((suffix) => RARE.includes(suffix))) bias *= known ? 0.1 : 0.001;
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

/** A word whose links sum to this is translated by another word. */
const CLAIMED = 0.5;
/** A foreign compound has at least this many letters, and this many for each of half its translation's. */
const COMPOUND = { letters: 10, ratio: 1.4 };

/**
 * The tokens that a noun of the other language translates. That is more than the span if the noun is long and the span
 * is half of a Turkish compound, and nothing if the span only modifies a noun that its translation does not.
 */
export function compoundAround(carrier: Carrier): Range | undefined {
  const { span, at, other } = carrier;
  // -ki makes of a possessed noun an adjective that needs its possessor before it and its noun after it.
  if (/[ıiuü]nd[ae]ki$/.test(carrier.word)) return undefined;
  // Hong Kong'lu is a person and no place.
  if (/'l[ıiuü]/.test(carrier.word) && tagOf(other) !== "ADJ") return undefined;
  if (
    tagOf(other) === "PROPN" &&
    /...l[ıiuü]$/.test(carrier.word) &&
    !/(?:l[iy]|er|an|en?)$/.test(wordAt(other.sentence, other.head))
  )
    return undefined;
  if (tagOf(other) !== "NOUN") return span;
  if (
    at > span.start &&
    (span.sentence.tags[at] === "ADJ" || /..[^aeıioöuül]l[ıiuü]$/.test(carrier.word)) &&
    !isName(span.sentence, at)
  )
    return undefined;
  const { stem, suffixes } = readNoun(carrier);
  // A fraction is two numbers: üçte bir.
  if (span.sentence.tags[at] === "NUM" || NUMBERS.has(stem)) return undefined;
  const length = Math.max(wordAt(other.sentence, other.head).length, wordAt(other.sentence, other.end - 1).length);
  const long = length >= COMPOUND.letters && length > COMPOUND.ratio * stem.length;
  const isFree = (k: number) => isNoun(span, k) && (span.claimed?.[k] ?? 0) < CLAIMED;
  const isAdjective = span.sentence.tags[at] === "ADJ" && /(?:l[ıiuü]k?|s[ıiuü]z|[ae]l)$/.test(stem);
  if (suffixes.length === 0 && isNoun(span, at + 1)) {
    const isModifier = isAdjective || suffixesAt(span, at + 1).includes(POSSESSIVE);
    // A head may be a compound itself: turist çekim merkezi.
    const chained =
      !isModifier && isBareNoun(span, at + 1) && isFree(at + 2) && suffixesAt(span, at + 2).includes(POSSESSIVE);
    if (long && isFree(at + 1)) return { start: span.start, end: at + (chained ? 3 : 2) };
    const modifies = ["nmod", "compound", "conj", "appos", "flat"].includes(other.sentence.relations[other.head]);
    if (isAdjective || (isModifier && (isFree(at + 1) || (long && !modifies)))) return undefined;
  }
  // A word of twice the length says more than a bare noun does, even if the next word is claimed.
  const continues = ["NOUN", "VERB"].includes(span.sentence.tags[at + 1]);
  if (suffixes.length === 0 && continues && length >= 1.5 * COMPOUND.letters && length >= 2 * stem.length)
    return undefined;
  const isSecondHalf = long && at === span.start && suffixes.includes(POSSESSIVE) && isBareNoun(span, at - 1);
  return isSecondHalf && isFree(at - 1) ? { start: at - 1, end: span.end } : span;
}

/** A possessive that answers to a word inside the span goes with that word. */
function outerSuffixes({ span, at }: Carrier, { suffixes }: Reading): readonly string[] {
  const inner = at > span.start && (isBareNoun(span, at - 1) || !isBareNoun(span, span.start - 1));
  return inner && !followsGenitive(span, span.start) ? suffixes.filter((suffix) => suffix !== POSSESSIVE) : suffixes;
}

export function inflectLoan(carrier: Carrier, loan: Loan, language: Language): readonly Piece[] {
  if (isAttribute(carrier.other)) return loan.pieces;
  const outer = outerSuffixes(carrier, readNoun(carrier, isPlural(loan)));
  // A counted noun is singular.
  const isCounted = /^(?:NUM|DET)$/.test(carrier.span.sentence.tags[carrier.span.start - 1]) && outer[0] !== "lAr";
  const { pieces, suffixes } = fitNumber(
    carrier,
    isCounted ? { ...loan, pieces: loan.bare ?? loan.pieces } : loan,
    outer,
    outer[0] === "lAr",
  );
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
  if (tagOf(other) === "ADJ" || (span.sentence.tags[at] === "ADJ" && suffixes[0] === POSSESSIVE))
    return /^(?:lAr,)?(?:DIr|\(y\)DI)(?:,lAr)?$/.test(suffixes.join()) ? stem : word;
  // The possessive of a compound is part of the word: elektrik kesintisi.
  let possessor = isName(span.sentence, at);
  for (let k = span.start; k < at; k++) {
    possessor ||=
      !MODIFIERS.includes(span.sentence.tags[k]) || (k > 0 && /^\p{Lu}/u.test(span.sentence.tokens[k].text));
  }
  possessor ||=
    at > span.start &&
    span.sentence.tags[at - 1] === "ADJ" &&
    !followsPossessor(span, span.start) &&
    suffixes.includes(POSSESSIVE);
  // A singular article cannot stand before a plural.
  const singular = wanted.plural === false && dependents(other.sentence, other.head, "det", "case").length > 0;
  if (singular && !possessor && !isName(other.sentence, other.head)) return stem;
  const kept =
    possessor && suffixes.includes(POSSESSIVE) ? suffixes.indexOf(POSSESSIVE) + 1 : Number(suffixes[0] === "lAr");
  // The word itself shows its harmony and how its stem changes before a vowel: saatler, kitabı, şehri.
  const shedLength = inflect(stem, suffixes).length - inflect(stem, suffixes.slice(0, kept)).length;
  return kept === 0 ? stem : word.slice(0, word.length - shedLength);
}

/** A case or copula that no reading took off, or a cluster in which no word ends. */
const UNSHED = /...(?:[dt][ıiuü]r|[ıiuü]n|y[ae]|[dt][ae]n?|y?[dt][ıiuü]|mas[ıi]|mesi)$|[^aeıioöuüâl][lcğ]$/;

/** Whether what `shed` left is no word that can stand alone. */
export function isMisread(word: string, { other }: Carrier): boolean {
  return (
    UNSHED.test(word) &&
    !isStem(word) &&
    !other.senses?.some(({ key, weight }) => weight >= USUAL_SENSE && key.endsWith(word))
  );
}

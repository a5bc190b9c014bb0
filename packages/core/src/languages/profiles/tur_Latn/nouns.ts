import anyAscii from "any-ascii";
import type { Form, Loan, Piece } from "../../../join/grammar.js";
import { dependents, isName } from "../../../join/spans.js";
import type { Language } from "../../language.js";
import { type Carrier, fitNumber, isAttribute, isPlural, tagOf, withSuffix } from "../../morphology/morphology.js";
import type { Reading } from "../../morphology/reading.js";
import { inflect, POSSESSIVE, pronounce } from "./harmony.js";
import { followsGenitive, followsPossessor, isBareNoun, readNoun } from "./reading.js";

const FUSED = /^(?:hava(?:liman|alan)|işbirlik|yurt(?:dış|iç)|(?:gök|yer)yüz|(?:ceza|yayın)ev|buzdolap)$/;
const MODIFIERS = ["ADJ", "DET", "NUM", "ADV", "CCONJ", "PUNCT"];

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
  const counted = isCounted ? { ...loan, pieces: loan.bare ?? loan.pieces } : loan;
  const { pieces, suffixes } = fitNumber(carrier, counted, outer, outer[0] === "lAr");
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
  // A possessive with no possessor before the span shows that a word which is tagged as an adjective is a noun.
  possessor ||=
    at > span.start &&
    span.sentence.tags[at - 1] === "ADJ" &&
    !followsPossessor(span, span.start) &&
    suffixes.includes(POSSESSIVE);
  // So is that of a compound which is written as one word, and listed with it: havalimanı.
  const isListed = (ending: string) => other.senses?.some(({ key }) => key.endsWith(ending)) === true;
  possessor ||=
    suffixes.includes(POSSESSIVE) && (FUSED.test(stem) || (isListed(inflect(stem, [POSSESSIVE])) && !isListed(stem)));
  // A singular article cannot stand before a plural.
  const singular = wanted.plural === false && dependents(other.sentence, other.head, "det", "case").length > 0;
  if (singular && !possessor && !isName(other.sentence, other.head)) return stem;
  const kept =
    possessor && suffixes.includes(POSSESSIVE) ? suffixes.indexOf(POSSESSIVE) + 1 : Number(suffixes[0] === "lAr");
  // The word itself shows its harmony and how its stem changes before a vowel: saatler, kitabı, şehri.
  const shedLength = inflect(stem, suffixes).length - inflect(stem, suffixes.slice(0, kept)).length;
  return kept === 0 ? stem : word.slice(0, word.length - shedLength);
}

import type { Span } from "../../../join/grammar.js";
import { isName, isNoun, wordAt } from "../../../join/spans.js";
import { type Carrier, tagOf } from "../../morphology/morphology.js";
import type { Reading } from "../../morphology/reading.js";
import { endsInVowel, inflect, POSSESSIVE } from "./harmony.js";
import { lexicon } from "./lexicon.js";
import { CASES, COPULAS } from "./parse.js";

const GENITIVE = "(n)In";
/** Persons that running text seldom puts on a noun, and that many stems end like: konum, taarruz. */
const RARE = ["(I)m", "(y)Iz"];
/** A stem that the dictionary usually gives for the other word outweighs what the corpus says of stems. */
const [USUAL_SENSE, LISTED_STEM] = [0.4, 1e5];

export const suffixesAt = ({ sentence }: Span, at: number) => lexicon.read(wordAt(sentence, at))?.suffixes ?? [];
const isStem = (stem: string) => lexicon.forms({ stem, suffixes: [] }) >= 3;

/** Whether a word is a noun without a case, which may be the first half of a compound. */
export function isBareNoun(span: Span, at: number): boolean {
  // A name would have an apostrophe before its case.
  if (
    at > 0 &&
    /^\p{Lu}\p{L}*$/u.test(span.sentence.tokens[at]?.text ?? "") &&
    !/l[ae]r/.test(wordAt(span.sentence, at))
  )
    return true;
  return isNoun(span.sentence, at) && suffixesAt(span, at).every((suffix) => suffix === "lAr" || suffix === POSSESSIVE);
}

/** Whether a genitive stands between `from` and a position. */
export function followsGenitive(span: Span, at: number, from = at - 3): boolean {
  for (let k = at - 1; k >= from; k--) {
    if (wordAt(span.sentence, k).endsWith("n") && suffixesAt(span, k).at(-1) === GENITIVE) return true;
  }
  return false;
}

export const followsPossessor = (span: Span, at: number) => isBareNoun(span, at - 1) || followsGenitive(span, at);

/** How many letters of a word its stem takes, which a dropped vowel or a doubled consonant changes. */
const writtenLength = (word: string, { stem, suffixes }: Reading) =>
  word.length - inflect(stem, suffixes).length + stem.length;

/** A noun's stem and suffixes. A verbal noun's stem runs up to its -mA. */
export function readNoun({ word, at, span, other }: Carrier, plural?: boolean): Reading {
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
    const expected =
      (plural && suffixes.includes("lAr") ? 10 : 1) * (possessed && suffixes.includes(POSSESSIVE) ? 10 : 1);
    const listed = other.senses?.find(({ key }) => key === candidate.stem)?.weight ?? 0;
    if (listed >= USUAL_SENSE) return LISTED_STEM * listed ** 2 * expected;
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
    if (suffixes.includes(POSSESSIVE) && !possessed) bias *= 0.3;
    return bias * expected;
  });
  if (!reading?.verb) return reading ?? whole;
  return { stem: inflect(reading.stem, ["mA"]), suffixes: reading.suffixes.slice(1) };
}

export function hasCase(carrier: Carrier): boolean {
  const last = readNoun(carrier).suffixes.at(-1) ?? "";
  return last !== GENITIVE && CASES.includes(last);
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

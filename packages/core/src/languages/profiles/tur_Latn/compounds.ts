import { isName, isNoun, wordAt } from "../../../join/spans.js";
import type { Range } from "../../../sentence.js";
import { type Carrier, isAttribute, tagOf } from "../../morphology/morphology.js";
import { wordSet } from "../../words.js";
import { POSSESSIVE } from "./harmony.js";
import { isBareNoun, readNoun, suffixesAt } from "./reading.js";

const NUMBERS = wordSet("iki üç dört beş altı yedi sekiz dokuz on");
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
  if (/..[dt][ae]ki$/.test(carrier.word) && !isAttribute(other)) return undefined;
  // Hong Kong'lu and Berlinli are people and no places.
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
  const isFree = (k: number) => isNoun(span.sentence, k) && (span.claimed?.[k] ?? 0) < CLAIMED;
  const isAdjective = span.sentence.tags[at] === "ADJ" && /(?:l[ıiuü]k?|s[ıiuü]z|[ae]l)$/.test(stem);
  if (suffixes.length === 0 && isNoun(span.sentence, at + 1)) {
    const isModifier = isAdjective || suffixesAt(span, at + 1).includes(POSSESSIVE);
    // A head may be a compound itself: turist çekim merkezi.
    const chained =
      !isModifier && isBareNoun(span, at + 1) && isFree(at + 2) && suffixesAt(span, at + 2).includes(POSSESSIVE);
    if (long && isFree(at + 1)) return { start: span.start, end: at + (chained ? 3 : 2) };
    const modifies = ["nmod", "compound", "conj", "appos", "flat"].includes(other.sentence.relations[other.head]);
    if (isAdjective || (isModifier && (isFree(at + 1) || !modifies))) return undefined;
  }
  // A word of twice the length says more than a bare noun does, even if the next word is claimed.
  const continues = ["NOUN", "VERB"].includes(span.sentence.tags[at + 1]);
  if (suffixes.length === 0 && continues && length >= 1.5 * COMPOUND.letters && length >= 2 * stem.length)
    return undefined;
  const isSecondHalf = long && at === span.start && suffixes.includes(POSSESSIVE) && isBareNoun(span, at - 1);
  return isSecondHalf && isFree(at - 1) ? { start: at - 1, end: span.end } : span;
}

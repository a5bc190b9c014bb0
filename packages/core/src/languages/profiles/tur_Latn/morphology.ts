import anyAscii from "any-ascii";
import type { Form } from "../../../join/grammar.js";
import { isName, wordAt } from "../../../join/spans.js";
import { loadLexicon } from "../../morphology/lexicon.js";
import {
  type Carrier,
  fitNumber,
  isAttribute,
  isPlural,
  type Morphology,
  tagOf,
  withSuffix,
} from "../../morphology/morphology.js";
import type { Reading } from "../../morphology/reading.js";
import { wordSet } from "../../words.js";
import { conjugate, endsInVowel, inflect, POSSESSIVE, PROGRESSIVE, pronounce } from "./harmony.js";
import { AORISTS, CASES, COPULAS, isNegative, POSSESSIVES, parse, TENSES } from "./parse.js";
import { functionWords } from "./words.js";

const lexicon = await loadLexicon("tur_Latn", parse);

const LIGHT_VERBS = wordSet("et edil ettir ettiril ol olun yap yapıl kıl");
const SUPPORT_VERBS = wordSet(
  "ver veril al alın çık çıkar çıkarıl gel getir getiril sür göster geç geçir at koy bulun",
);
/** Verbs that look passive and are not. */
const ACTIVE_VERBS =
  wordSet(`bulun görün düşün katıl ayrıl yayıl kurtul sarıl dinlen taşın sevin savun dokun sığın geçin
  dayan yüklen başlan uzan alın takıl atıl çekil eğil dağıl`);
/** Loanwords whose suffixes have front vowels after a back one. */
const FRONTED =
  /(?:saat|rol|^hal|alkol|^kalp|^harf|ihtimal|sembol|^gol|sinyal|seyahat|dikkat|terminal|festival|hayal|metal|mineral|protokol|usul|kanaat)$/;

const readVerb = (word: string) => lexicon.read(word, ({ verb }) => (verb ? 1 : 0));
const isFormOf = (stems: ReadonlySet<string>, word: string) => {
  const reading = lexicon.read(word, ({ verb }) => (verb ? 3 : 1));
  return reading?.verb === true && stems.has(reading.stem);
};

function isPassive(stem: string): boolean {
  const active = /^(.{2,})(?:[ıiuü]l|(?<=l)[ıiuü]n|(?<=[aeıiuü])n)$/.exec(stem)?.[1];
  if (active === undefined || ACTIVE_VERBS.has(stem)) return false;
  return lexicon.forms({ stem: active.replace(/ed$/, "et"), suffixes: [], verb: true }) > 0 || /[ıiuü]l$/.test(stem);
}

/** Whether the word before makes this one its possession: a genitive, or a bare noun that forms a compound with it. */
function followsPossessor({ sentence }: Carrier["span"], at: number): boolean {
  const before = wordAt(sentence, at - 1);
  if (!["NOUN", "PROPN", "PRON"].includes(sentence.tags[at - 1])) return false;
  const last = lexicon.read(before)?.suffixes.at(-1);
  return last === undefined || ["(n)In", "lAr", POSSESSIVE].includes(last);
}

/** Whether a genitive stands shortly before a position. */
function followsGenitive({ sentence }: Carrier["span"], at: number): boolean {
  return [1, 2, 3].some(
    (back) =>
      /n$/.test(wordAt(sentence, at - back)) && lexicon.read(wordAt(sentence, at - back))?.suffixes.at(-1) === "(n)In",
  );
}

/** A noun's stem and suffixes. A verbal noun's stem runs up to its -mA. */
function readNoun({ word, at, span, other }: Carrier, plural?: boolean): Reading {
  const whole = { stem: word, suffixes: [] };
  const { sentence } = span;
  const name =
    !word.includes("'") &&
    (at > 0 ? isName(sentence, at) : isName(other.sentence, other.head)) &&
    /^\p{Lu}/u.test(sentence.tokens[at].text);
  const possessed = followsPossessor(span, at) || followsGenitive(span, at);
  const modifies = tagOf(other) === "ADJ";
  const reading = lexicon.read(word, (candidate) => {
    const { suffixes, verb } = candidate;
    if (verb && suffixes[0] !== "mA") return 0;
    // A name takes its case after an apostrophe.
    if (name && suffixes.length > 0 && (lexicon.forms(candidate) === 0 || CASES.includes(suffixes[0]))) return 0;
    let bias = modifies && suffixes.some((suffix) => !COPULAS.includes(suffix)) ? 0.02 : 1;
    // A final vowel after an unknown stem is more likely the end of a loanword.
    if (suffixes.join() === "(y)A" && !endsInVowel(candidate.stem) && lexicon.forms(candidate) === 0) bias *= 0.1;
    if (suffixes.includes(POSSESSIVE)) bias *= possessed ? 3 : 0.3;
    return plural && suffixes.includes("lAr") ? bias * 10 : bias;
  });
  if (!reading?.verb) return reading ?? whole;
  return { stem: inflect(reading.stem, ["mA"]), suffixes: reading.suffixes.slice(1) };
}

function isVerb({ word, other }: Carrier): boolean {
  const reading = lexicon.read(word, ({ verb }) => (verb && tagOf(other) !== "VERB" ? 0.1 : 1));
  if (!reading?.verb || reading.suffixes[0] === "mA") return false;
  // Participles do an adjective's work.
  return tagOf(other) !== "ADJ" || !["(y)An", "mIş"].includes(reading.suffixes.at(-1) ?? "");
}

function lightVerbFor({ word }: Carrier, passive = false): string | undefined {
  const reading = lexicon.read(word, ({ verb }) => (verb ? 30 : 1));
  if (!reading?.verb) return undefined;
  const stem = isPassive(reading.stem) || (passive && /[ln]$/.test(reading.stem)) ? "edil" : "et";
  const aorist = (k: number) => (k === 0 && stem === "et" ? "(A)r" : "(I)r");
  return conjugate(
    stem,
    reading.suffixes.map((suffix, k) => (AORISTS.includes(suffix) ? aorist(k) : suffix)),
  );
}

/** The suffixes that a loan for the whole span needs: a possessive that answers to a word inside the span goes. */
function outerSuffixes(carrier: Carrier, { suffixes }: Reading): readonly string[] {
  const { span, at } = carrier;
  const inner = at > span.start && (followsPossessor(span, at) || !followsPossessor(span, span.start));
  return inner && !followsGenitive(span, span.start) ? suffixes.filter((suffix) => suffix !== POSSESSIVE) : suffixes;
}

/** The suffix of the form that a finite verb of the matrix asks for. */
function finiteSuffix({ suffixes }: Reading, wanted: Form): string {
  if (suffixes.includes("(y)AcAK")) return "(y)AcAK";
  return wanted.verb?.[0] === "past" ? "DI" : PROGRESSIVE;
}

function lendVerb({ word }: Carrier, wanted: Form): string | undefined {
  const reading = readVerb(word);
  if (reading === undefined || lexicon.read(word, ({ verb }) => (verb ? 30 : 1))?.verb !== true) return undefined;
  const { stem, suffixes } = reading;
  if (suffixes.some(isNegative)) return undefined;
  const form = wanted.verb?.[0];
  if (form === "infinitive") return conjugate(stem, ["mAK"]);
  if (form === "participle") return suffixes.join() === "(y)An" ? word : conjugate(stem, ["mIş"]);
  if (form === "gerund") return ["(y)An", "(y)ArAk"].includes(suffixes.join()) ? word : conjugate(stem, ["mA"]);
  const tensed =
    TENSES.includes(suffixes[0]) &&
    suffixes[0] !== "mAlI" &&
    !suffixes.some((suffix) => POSSESSIVES.includes(suffix) || suffix === "(y)ken");
  return tensed ? word : conjugate(stem, [finiteSuffix(reading, wanted)]);
}

export const morphology: Morphology = {
  functionWords,
  particles: wordSet("da de bile dahi"),
  adverbial: /^(?:olarak|(?:bir )?(?:şekilde|biçimde)|ölçüde|derecede) /,
  isLightVerb: (sentence, at) => wordAt(sentence, at) !== "olarak" && isFormOf(LIGHT_VERBS, wordAt(sentence, at)),
  isSupportVerb: (word) => isFormOf(SUPPORT_VERBS, word),
  isVerb,
  lightVerbFor,
  lendVerb,
  hasCase: (carrier) => /^(?:\(y\)(?:I|A|lA)|DAn?)$/.test(readNoun(carrier).suffixes.at(-1) ?? ""),

  inflect(carrier, loan, language) {
    if (isAttribute(carrier.other)) return loan.pieces;
    const outer = outerSuffixes(carrier, readNoun(carrier, isPlural(loan)));
    const { pieces, suffixes } = fitNumber(carrier, loan, outer, outer[0] === "lAr");
    const written = pieces[pieces.length - 1].text;
    const latin = /^[\p{sc=Latin}\P{L}]*$/u.test(written) ? written : anyAscii(written);
    const sound = pronounce(latin, language.code);
    const ending = inflect(sound, suffixes).slice(sound.length);
    return withSuffix(pieces, ending && `'${ending}`);
  },

  shed(carrier, wanted) {
    const { word, span, at, other } = carrier;
    const { stem, suffixes } = readNoun(carrier, wanted.plural);
    if (word.includes("'")) return stem;
    const plural = tagOf(other) !== "ADJ" && (wanted.plural || suffixes.includes("lAr"));
    // The possessive of a compound is part of the word: elektrik kesintisi.
    const compound = (at > span.start || isName(span.sentence, at)) && suffixes.includes(POSSESSIVE);
    const wantedSuffixes = [...(plural ? ["lAr"] : []), ...(compound ? [POSSESSIVE] : [])];
    const sound = FRONTED.test(stem) ? "el" : stem;
    if (!compound || plural) return stem + inflect(sound, wantedSuffixes).slice(sound.length);
    // The word itself shows how its stem changes before a vowel: kitabı, şehri.
    return word.slice(0, word.length - inflect(stem, suffixes).length + inflect(stem, wantedSuffixes).length);
  },
};

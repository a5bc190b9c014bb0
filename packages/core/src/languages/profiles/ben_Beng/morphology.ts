import { wordAt } from "../../../join/spans.js";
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
import { nameBias } from "../../morphology/names.js";
import type { Reading } from "../../morphology/reading.js";
import { wordSet } from "../../words.js";
import { GENITIVE, LOCATIVE, PLURALS, parse, spell } from "./nouns.js";
import { readVerb } from "./verbs.js";
import { functionWords } from "./words.js";

const lexicon = await loadLexicon("ben_Beng", parse);

const LIGHT_VERB = /^(?:কর(?:[ােি]|ত|ল|ব|ছ|ুন|ো$)|হ(?:য়|ওয়া|তে|চ্ছ|বে|ন$|ননি|ল(?:$|ে|ো)|ত$|তো$))/;
const SUPPORT_VERB = /^(?:[দন](?:ে[য়নওব]|ি[তয়লচনব])|র[াে]খ|চাল[াি]|জান[াি]য়)/;
/** Forms that a noun in the locative or genitive may look like. */
const LIKE_A_NOUN = /^কর(?:ে|া.*|ি|ো|ল|ত|ব)$/;
/** Verbs that, before "go" or "fall", say what happens to their subject: খুলে যায়, "opens". */
const RESULT = /^(?:যা[য়ওবনচ]|গে|গিয়|যেত|পড়|ওঠ|উঠ)/;

function readNoun(carrier: Carrier, plural?: boolean): Reading {
  const byName = nameBias(carrier);
  const adjective = tagOf(carrier.other) === "ADJ";
  const reading = lexicon.read(carrier.word, (candidate) => {
    // What makes an adjective of a noun is part of the adjective.
    if (adjective && candidate.suffixes.length > 0)
      return /^(?:যুক্ত|সম্পন্ন|ভিত্তিক|হীন|ব্যাপী)$/.test(candidate.suffixes[0]) ? 0 : 0.05;
    // A foreign word may end in the vowel that is otherwise a clitic.
    if (/^[ইও]$/.test(candidate.suffixes.join()) && lexicon.forms(candidate) < 3) return 0.001;
    return byName(candidate) * (PLURALS.includes(candidate.suffixes[0]) ? (plural ? 10 : 0.3) : 1);
  });
  return reading ?? { stem: carrier.word, suffixes: [] };
}

export const morphology: Morphology = {
  functionWords,
  particles: wordSet("না"),
  adverbial: /^ভাবে /,
  auxiliaries: wordSet("হয় হয়েছে হয়েছিল যায় গেছে দেয় থাকে"),
  isLightVerb: (sentence, at) => LIGHT_VERB.test(wordAt(sentence, at)),
  isSupportVerb: (word) => SUPPORT_VERB.test(word),

  isVerb({ word, span, at, other }) {
    const verb = readVerb(word);
    // A verbal noun before "be" is a passive: বলা হয়, "is called".
    if (verb?.active === "করা" && tagOf(other) === "VERB") return wordAt(span.sentence, at + 1).startsWith("হ");
    return (
      verb !== undefined &&
      !LIKE_A_NOUN.test(verb.active) &&
      (tagOf(other) === "VERB" || verb.active !== "করতে" || word.length > 4)
    );
  },

  lightVerbFor({ word, span, at }) {
    const verb = readVerb(word);
    return verb?.active === "করে" && RESULT.test(wordAt(span.sentence, at + 1)) ? "হয়ে" : verb?.active;
  },

  hasCase: (carrier) => readNoun(carrier).suffixes.some((suffix) => suffix === LOCATIVE || suffix === "কে"),

  isGenitive: ({ word }) => lexicon.read(word)?.suffixes.at(-1) === GENITIVE,

  inflect(carrier, loan) {
    if (isAttribute(carrier.other)) return loan.pieces;
    const all = readNoun(carrier, isPlural(loan)).suffixes;
    // The classifier of one thing takes a singular as the plural's suffix does.
    const counted = PLURALS.includes(all[0]) || (/^ট[িা]$/.test(all[0] ?? "") && isPlural(loan));
    const { pieces, suffixes } = fitNumber(carrier, loan, all, counted);
    // -দের is a case as well as a plural.
    const ending = spell(all[0] === "দের" ? all : suffixes, pieces[pieces.length - 1].text);
    return withSuffix(pieces, ending && `-${ending}`);
  },

  shed(carrier, wanted) {
    const { stem, suffixes } = readNoun(carrier, wanted.plural);
    if (!PLURALS.includes(suffixes[0])) return stem;
    // -দের is the plural of people in the genitive and objective.
    return suffixes[0] === "দের"
      ? `${stem}রা`
      : carrier.word.slice(0, carrier.word.lastIndexOf(suffixes[0])) + suffixes[0];
  },

  lendVerb({ word }) {
    if (word.endsWith("নি") || (readVerb(word) === undefined && !LIGHT_VERB.test(word))) return undefined;
    return word.replace(/(?<=া|নো)র$/, "");
  },
};

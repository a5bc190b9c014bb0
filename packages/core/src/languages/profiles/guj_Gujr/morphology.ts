import { dependents, isName, wordAt } from "../../../join/spans.js";
import { loadLexicon } from "../../morphology/lexicon.js";
import {
  type Carrier,
  isAttribute,
  isPlural,
  type Morphology,
  tagOf,
  withSuffix,
} from "../../morphology/morphology.js";
import { nameBias } from "../../morphology/names.js";
import type { Reading } from "../../morphology/reading.js";
import { wordSet } from "../../words.js";
import { GENITIVES, PLURAL, parse } from "./nouns.js";
import { readVerb } from "./verbs.js";
import { functionWords } from "./words.js";

const lexicon = await loadLexicon("guj_Gujr", parse);

const LIGHT_VERB = /^(?:કર(?:[ેોી]$|ી[નએશ]|ેલ|્ય|[વતશ]|નાર|ા[યઈઇતવ])|થ(?:ાય|ા[ઓવ]|[ઈઇયવતશ]|નાર))/;
/** Forms that serve as nouns or adjectives, or that a noun may look like. */
const LIKE_A_NOUN = /^(?:કર(?:[ેોી]$|વ(?!ામાં)|ેલ|નાર|ત[ોીા]$|શો)|થ(?:યેલ|ાય|[ઈતવ]))/;

const verbAt = ({ word, span, at }: Carrier) => readVerb(word, wordAt(span.sentence, at + 1));

function readNoun(carrier: Carrier, plural?: boolean): Reading {
  const byName = nameBias(carrier);
  const adjective = tagOf(carrier.other) === "ADJ";
  const reading = lexicon.read(carrier.word, (candidate) => {
    if (adjective && candidate.suffixes.length > 0) return 0.05;
    // A masculine singular ends in -ો too.
    return byName(candidate) * (candidate.suffixes[0] === PLURAL && !plural ? 0.05 : 1);
  });
  return reading ?? { stem: carrier.word, suffixes: [] };
}

/** -એ marks a subject, a place or a time. On a loan it marks only a subject or a name, and a place takes -માં. */
function spellOblique({ other: { sentence, head } }: Carrier): string {
  const role = sentence.relations[head];
  if (isName(sentence, head) || (role !== "obl" && role !== "nmod")) return "એ";
  return dependents(sentence, head, "case").length > 0 ? "માં" : "";
}

export const morphology: Morphology = {
  functionWords,
  particles: wordSet("ન નહીં નહિ નથી પણ જ"),
  adverbial: /^(?:રીતે|રૂપે|પણે) /,
  linkers: new Set(GENITIVES),
  auxiliaries: wordSet("છે છો છીએ હતો હતી હતું હતા હતાં રહ્યો રહી રહ્યું રહ્યા ગયો ગઈ ગયું ગયા આવે આવ્યો આવી આવ્યું આવ્યા"),
  isLightVerb: (sentence, at) => LIGHT_VERB.test(wordAt(sentence, at)),
  isSupportVerb: (word) => /^(?:આપ|લે|લ|લીધ|રાખ|પાડ|મૂક|લગાવ)$/.test(readVerb(word, "")?.root ?? ""),

  isVerb(carrier) {
    const verb = verbAt(carrier);
    return verb !== undefined && verb.ending !== "ું" && !LIKE_A_NOUN.test(verb.active);
  },

  // After -વામાં, આવવું is the passive's auxiliary.
  lightVerbFor: (carrier) =>
    wordAt(carrier.span.sentence, carrier.at - 1).endsWith("વામાં") ? undefined : verbAt(carrier)?.lightVerb,

  hasCase: (carrier) => readNoun(carrier).suffixes.some((suffix) => /^(?:ને|માં|થી)/.test(suffix)),

  isGenitive: ({ word }) => GENITIVES.includes(lexicon.read(word)?.suffixes.at(-1) ?? word),

  /** The plural is a vowel sign that no foreign letter can carry, so a loan keeps its own. */
  inflect(carrier, loan) {
    if (isAttribute(carrier.other)) return loan.pieces;
    const suffix = readNoun(carrier, isPlural(loan)).suffixes.find((name) => name !== PLURAL) ?? "";
    return withSuffix(loan.pieces, suffix === "એ" ? spellOblique(carrier) : suffix);
  },

  shed(carrier, wanted) {
    const { stem, suffixes } = readNoun(carrier, wanted.plural);
    return suffixes[0] === PLURAL ? carrier.word.slice(0, stem.length + 1) : stem;
  },

  lendVerb(carrier, wanted) {
    if (verbAt(carrier) === undefined && !LIGHT_VERB.test(carrier.word)) return undefined;
    const finite = ["present", "past"].includes(wanted.verb?.[0] ?? "present");
    return finite ? carrier.word : carrier.word.replace(/વા(?:માં|થી|ન[ોીુાે]ં?)?$/, "વું");
  },
};

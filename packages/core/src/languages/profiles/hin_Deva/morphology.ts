import type { Form, Span, SwitchKind } from "../../../join/grammar.js";
import { wordAt } from "../../../join/spans.js";
import { type Carrier, type Morphology, tagOf } from "../../morphology/morphology.js";
import { wordSet } from "../../words.js";
import { PERFECTIVE, readVerb } from "./verbs.js";
import { functionWords, simplify } from "./words.js";

const LIGHT_VERB =
  /^(?:कर(?:|त[ाीे]ं?|न[ाीे]|के|ें|े|ो|ेंग[ेी]|ेग[ाी])|कि(?:या|ए|ये)|कीं|कीजिए|हो(?:|त[ाीे]ं?|न[ाीे]|कर|ं?ग[ाीे]|ं)|हु(?:आ|ईं?|ए|ये))$/;
/** की is the light verb, and no genitive, where no noun follows. */
const AFTER_VERB = /^(?:$|\P{L}|(?:है|हैं|थी|थीं|हो|होगी|गई|गयी|गईं|कि|और|तो|लेकिन|जा|जाती|जाने|जानी|जाए|जाएगी|जो|जिसमें)$)/u;

/** A noun's number shows only in some endings. */
export const formOf = ({ sentence, head }: Span, kind: SwitchKind): Form =>
  kind === "noun" && /(?:ों|[ाु]एं|ियां|ें)$/.test(simplify(wordAt(sentence, head))) ? { plural: true } : {};

const GENITIVES = wordSet("का की के");

const MASCULINES = wordSet("बच्च लड़क हिस्स घंट महीन रास्त कमर कपड़ पौध मुद्द तरीक इलाक टुकड़ पैस कुत्त घोड़ हमल मामल");
/** Nouns in -ई for people and animals are masculine, and have no plural of their own. */
const PEOPLE = /(?:ार|ास|यात्र|मंत्र|ाथ|ार्थ|ाड़|ाद|दम|पक्ष|रोग|पड़ोस|कर्म|कैद)ियों$/;

const verbAt = ({ word, span, at }: Carrier) => readVerb(word, wordAt(span.sentence, at + 1));

/** Hindi's case markers are words of their own, so a loan needs no suffix and keeps its own plural. */
export const morphology: Morphology = {
  functionWords,
  particles: wordSet("नहीं न भी ही तो मत"),
  adverbial: /^(?:(?:रूप|तौर|ढंग|तरह|तरीके|तरीक़े|ही) )?(?:से|पर|में) /,
  linkers: GENITIVES,
  auxiliaries: wordSet("है हैं था थी थे थीं हूँ रहा रही रहे गया गई गए दिया दी दिए लिया ली जाता जाती जाते देता देती देते लेता लेती लेते"),

  isLightVerb(sentence, at) {
    const word = wordAt(sentence, at);
    return word === "की" ? AFTER_VERB.test(wordAt(sentence, at + 1)) : LIGHT_VERB.test(word);
  },
  isSupportVerb: (word) =>
    /^(?:दे|दि|द|ले|ल|लगा|रख|बना|उठा|डाल)$/.test(readVerb(word, "कर")?.root ?? "") || word === "लिया",

  isVerb(carrier) {
    const verb = verbAt(carrier);
    if (verb === undefined || verb.ending === "") return false;
    // Infinitives serve as nouns, and perfectives as adjectives or are spelled like nouns (बोली, "dialect").
    return tagOf(carrier.other) === "VERB" || !(PERFECTIVE.has(verb.active) || /^करन|^करो|^करें$/.test(verb.active));
  },
  lightVerbFor: (carrier) => verbAt(carrier)?.lightVerb,
  hasCase: ({ word }) => simplify(word).endsWith("ों"),
  isGenitive: ({ word }) => GENITIVES.has(word),
  inflect: (_, { pieces }) => pieces,

  /** The oblique plural stands only before a postposition. */
  shed({ word, other }, { plural }) {
    // Only a dictionary tells that पहियों and मकबरे are of nouns in -आ.
    const stem = word.replace(/(?:ों|े)$/, "");
    const isMasculine = other.senses?.some(({ key }) => key === `${stem}ा`) || MASCULINES.has(stem);
    if (isMasculine && stem !== word) return stem + (plural || word.endsWith("ों") ? "े" : "ा");
    if (word.endsWith("ियों")) return word.replace(/ियों$/, plural && !PEOPLE.test(word) ? "ियां" : "ी");
    return word.replace(/ुओं$/, "ु").replace(/ाओं$/, "ाएं").replace(/ों$/, "");
  },

  lendVerb(carrier, wanted) {
    const verb = verbAt(carrier);
    const form = wanted.verb?.[0];
    const isNominal = form === "infinitive" || form === "gerund";
    if (verb === undefined) {
      if (!morphology.isLightVerb(carrier.span.sentence, carrier.at)) return undefined;
      return isNominal ? (carrier.word.startsWith("क") ? "करना" : "होना") : carrier.word;
    }
    const root = verb.ending === "" ? carrier.word : carrier.word.slice(0, -verb.ending.length);
    if (isNominal) return `${root.replace(/^([दल])ि?$/, "$1े")}ना`;
    const tenseless = verb.active.startsWith("करन");
    if (form === "present" && tenseless) return root + (wanted.plural ? "ते" : "ता");
    if (PERFECTIVE.has(verb.active) || (form !== "participle" && !(form === "past" && tenseless))) return carrier.word;
    return root.replace(/^([दल])े?$/, "$1ि") + (/[ाीेोआ]$|^[दल]$/.test(root) ? "या" : "ा");
  },
};

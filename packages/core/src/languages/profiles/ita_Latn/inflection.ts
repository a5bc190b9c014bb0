import type { Inflection } from "../../romance.js";
import { wordSet } from "../../words.js";

const FEMININE_NOUN =
  /(?:(?<!em|amm|ist|clim)a|à|ù|ione|si|ie|trice|udine|ggine|^(?:arte|estate|origine|immagine|indagine))$/;

export const inflection: Inflection = {
  infinitive: /(?:[aei]re?|rre)$/,
  gerund: /[ae]ndo$/,
  participle: /(?:[aiu]t|[aeo]tt|[oia]st|[eo]rt|[eoa]lt|[iue]nt|[eo]ss|[eiu]s|[eo]rs)[oaie]$/,
  past: /(?:ò|ì|[aei]va(?:no)?|[aei]rono|[sc]ero|isse|fece|nne)$/,
  pluralVerb: /(?:[aon]no|ero|iamo|[aei]te)$/,
  pluralParticiple: /[ie]$/,
  feminineParticiple: /[ae]$/,
  commonGender: /[^o]$/,
  prospective: /r(?:à|anno|ebbe|ebbero|emo|ete)$/,
  personal: /(?:iamo|[aei]te|[ae]mo|[aei]vo)$/,
  enclitic: /(?:(?<!ap|cop|off|^[cmp])[aeiou]r|[ae]ndo)([smtcv]i|(?:[smtcv]e|glie)?(?:l[oaie]|ne)|gli)$/,
  perfectAuxiliary: /^(?:h|av|abb|ebb)/,
  graded: wordSet(
    "migliore migliori miglior peggiore peggiori maggiore maggiori minore minori inferiore inferiori superiore superiori massimo massima minimo minima",
  ),
  determiners: {
    plural: /^(?:(?:de|a|da|ne|su|que)?(?:i|gli|l?le)|quest[ie]|alcun[ie]|molt[ie])$/,
    masculine: /^(?:il|lo|uno?|questo|(?:de|a|da|ne|su|que)(?:l|llo))$/,
    feminine: /^(?:la|una|un'|questa|(?:de|a|da|ne|su|que)lla)$/,
  },
  isFeminine: (noun) => FEMININE_NOUN.test(noun),
  singular(word, lemma) {
    // "crisi" and "enfasi" do not change, and "lunare" is no plural, whatever lemma they are given.
    if (/(?:[^c]asi|[^v]isi|.{3}are|.{3}[ai]le)$/.test(word)) return word;
    if (word.endsWith("i")) return /[^pr]esi$/.test(word) ? word.replace(/i$/, "e") : lemma;
    return word.endsWith("e") && /[ao]$/.test(lemma) ? word.replace(/(?<=[cg])he$|e$/, "a") : word;
  },
  endings: {
    participle: [
      [/(?<=^|dis|soddis)fare$/, "fatto"],
      [/are$/, "ato"],
      [/(?<=^|pre|contrad)dire$/, "detto"],
      [/venire$/, "venuto"],
      [/(?<=ap|cop|off)rire$/, "erto"],
      [/morire$/, "morto"],
      [/parire$/, "parso"],
      [/ire$/, "ito"],
      [/durre$/, "dotto"],
      [/porre$/, "posto"],
      [/trarre$/, "tratto"],
      [/mettere$/, "messo"],
      [/stringere$/, "stretto"],
      [/scrivere$/, "scritto"],
      [/(?<=ris|nasc)(p?o)ndere$/, "$1sto"],
      [/(?<=pr|sp|sc|acc|dif|off|att|est|^r)endere$/, "eso"],
      [/(?<=[csvr]i|[li]u)dere$/, "so"],
      [/chiedere$/, "chiesto"],
      [/vedere$/, "visto"],
      [/(?<=[iu]n)[cg]ere$/, "to"],
      [/(?<=le|te|re|stru)ggere$/, "tto"],
      [/(?<=ol)[gv]ere$/, "to"],
      [/gliere$/, "lto"],
      [/correre$/, "corso"],
      [/(?<=ten|ricev|cred|vend|cad|sap|ripet|batt|sied|vol)ere$/, "uto"],
      [/(?<=[oe]sc)ere$/, "iuto"],
    ],
    gerund: [
      [/^fare$/, "facendo"],
      [/^dire$/, "dicendo"],
      [/durre$/, "ducendo"],
      [/porre$/, "ponendo"],
      [/are$/, "ando"],
      [/[ei]re$/, "endo"],
    ],
    feminine: [[/o$/, "a"]],
    plural: [
      [/^gente$/, "$&"],
      [/^uomo$/, "uomini"],
      [/(?<=^(?:add|z|r?inv|pend))io$/, "ii"],
      [/(?<=[cg])a$/, "he"],
      [/(?<=[^i]c|g)o$/, "hi"],
      [/(?<=[em]m|ist)a$|i?o$|e$/, "i"],
      [/a$/, "e"],
    ],
  },
};

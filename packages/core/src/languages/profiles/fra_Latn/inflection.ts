import type { Inflection } from "../../romance.js";
import { wordSet } from "../../words.js";

/** The exceptions are mostly nouns whose article is elided, and so hides their gender. */
const FEMININE_ENDING = /(?:ion|té|(?<!ag|ism|èm|[aiîy]r|om|[ai]c|[bcgp]l|[bdfntv]r|aum|st|og|ph)e)$/;
const FEMININE = wordSet(`eau erreur horreur humeur odeur ampleur épaisseur amitié image histoire affaire offre œuvre
  ombre épice astuce audace amérique autriche armoire auberge horloge épître huître
  chose maison saison raison façon fois loi nuit main mer fleur couleur valeur lettre plage page place`);
const MASCULINE = wordSet(`avion été homme ensemble espace organe incendie hélicoptère hémisphère acte axe hôte uniforme
  intermédiaire intervalle arbitre épisode équipage échange éloge insecte indice hymne angle oxygène hydrogène univers
  automne adulte élève archéologue athlète interprète itinéraire autre immeuble obstacle
  groupe monde service système type site texte territoire modèle domaine véhicule côté comité traité`);

export const inflection: Inflection = {
  infinitive: /(?:[ei]r|[dtv]re|[aoiu]ire|clure|[dlr]ire)$/,
  gerund: /ant$/,
  participle: /(?:é|[^aeo]u|[^ao]i|[mr]is|ert|[cd]r?u?it|int|(?<!^)fait|mort)e?s?$|^faite?$/,
  past: /(?:(?<!f|pl|conn|par)ait|aient|èrent|[iu]rent|[^r]a|(?<!ve|pe|va|fa)ut)$/,
  pluralVerb: /(?:(?<![tv]i)ent|ont|ons|ez)$/,
  pluralParticiple: /(?<![mr]i)s$/,
  feminineParticiple: /es?$/,
  commonGender: /e$/,
  prospective: /[eidvr]r(?:a|ont|ez|ons|ait|aient|iez)$/,
  enclitic: /(-(?:t-)?(?:ils?|elles?|on|vous|nous|l[ea]s?|en|y))$/,
  perfectAuxiliary: /^(?:a|ont|eu)/,
  graded: wordSet("meilleur meilleure meilleurs meilleures pire pires"),
  determiners: {
    plural: /^(?:[ldcmst]es|aux|[nv]os|leurs|plusieurs|quelques|tous|toutes|certaine?s)$/,
    masculine: /^(?:le|un|du|au|ce|cet|aucun)$/,
    feminine: /^(?:la|une|aucune|cette|[mts]a)$/,
  },
  isFeminine: (noun) => FEMININE.has(noun) || (FEMININE_ENDING.test(noun) && !MASCULINE.has(noun)),
  singular(word, lemma) {
    if (!/[sx]$/.test(word) || word === lemma) return word;
    return word.endsWith("s") ? word.slice(0, -1) : lemma;
  },
  endings: {
    participle: [
      [/er$/, "é"],
      [/(?<=[tv])enir$/, "enu"],
      [/(?<=ouv|ff)rir$/, "ert"],
      [/mourir$/, "mort"],
      [/courir$/, "couru"],
      [/quérir$/, "quis"],
      [/cevoir$/, "çu"],
      [/(?<=^|pré|re)voir$/, "vu"],
      [/(?<!o)ir$/, "i"],
      [/prendre$/, "pris"],
      [/mettre$/, "mis"],
      [/indre$/, "int"],
      [/(?<=[nr]d|tt)re$/, "u"],
      [/(?<=fai|ui|di|cri)re$/, "t"],
      [/suivre$/, "suivi"],
      [/vivre$/, "vécu"],
      [/(?<=conn|par)aître$/, "u"],
    ],
    gerund: [
      [/ger$/, "geant"],
      [/cer$/, "çant"],
      [/er$/, "ant"],
    ],
    feminine: [
      [/^(b|nouv)eau$/, "$1elle"],
      [/^vieux$/, "vieille"],
      [/^long$/, "longue"],
      [/^blanc$/, "blanche"],
      [/^public$/, "publique"],
      [/^(?:bas|gros)$/, "$&se"],
      [/eux$/, "euse"],
      [/f$/, "ve"],
      [/er$/, "ère"],
      [/(?<=e|ei)l$|(?<=[eo])n$/, "$&$&e"],
      [/[éiudlnrst]$/, "$&e"],
    ],
    plural: [
      [/al$/, "aux"],
      [/[ae]u$/, "$&x"],
      [/[^sxz]$/, "$&s"],
    ],
  },
};

import type { Grammar } from "../../../join/grammar.js";
import { hostPlainly, refitBefore } from "../../../join/hosting.js";
import { wordAt } from "../../../join/spans.js";
import { type Inflection, objectionTo, romanceGrammar } from "../../romance.js";
import { wordSet } from "../../words.js";

const inflection: Inflection = {
  infinitive: /[aeiáéí]r$/,
  gerund: /(?:[aá]ndo|[iy][eé]ndo)$/,
  participle: /(?:[aií]d|uest|iert|uelt|scrit|hech|dich|vist|muert|rot)[oa]s?$/,
  pluralParticiple: /s$/,
  feminineParticiple: /as?$/,
  commonGender: /[^o]$/,
  past: /(?:ó|[ae]ron|aban?|(?<!env|conf)ían?|(?:(?<!qu|f|g)i|[jy])e(?:ra|se)n?|[dj]ujo|dijo|[hf]izo|uvo|puso|vino|^dio|^vio|quiso|trajo|supo)$/,
  prospective: /(?:[aeidb]r|quer{2})(?:án?|ían?)$/,
  pluralVerb: /(?:n|mos)$/,
  personal: /(?:mos|[áé]is|[aei]s|é|í|oy|(?<!ij|uj|aj|iz|uv|us|is|up|in|i)o)$/,
  enclitic: /(?:[aeiáéí]r|[áé]ndo)((?:se|me|te|nos)(?:l[oae]s?)?|l[oae]s?)$/,
  perfectAuxiliary: /^h/,
  graded: wordSet("mejor mejores peor peores mayor mayores menor menores"),
  determiners: {
    plural: /^(?:l[oa]|un[oa]|su|mi|est[oa]|es[oa]|much[oa]|otr[oa]|algun[oa]|tod[oa])s$/,
    masculine: /^(?:el|al|del|un|este|ese|otro)$/,
    feminine: /^(?:la|una|esta|esa|otra)$/,
  },
  isFeminine: (noun) =>
    /(?:(?<!^dí|em|am|im|om|map|planet)a|ión|[dt]ad|tud|umbre|^(?:parte|gente|ley|mano|noche|red|vez))$/.test(noun),
  singular(word, lemma) {
    if (!word.endsWith("s") || word === lemma) return word;
    return /[ao]s$/.test(word) ? word.slice(0, -1) : lemma;
  },
  endings: {
    participle: [
      [/poner$/, "puesto"],
      [/olver$/, "uelto"],
      [/(?<=a|cu)brir$/, "bierto"],
      [/scribir$/, "scrito"],
      [/(?<=^|pre)ver$/, "visto"],
      [/(?<=h|f)acer$/, "echo"],
      [/decir$/, "dicho"],
      [/morir$/, "muerto"],
      [/romper$/, "roto"],
      [/ar$/, "ado"],
      [/(?<=[aeo])[eí]r$/, "ído"],
      [/[ei]r$/, "ido"],
    ],
    gerund: [
      [/ar$/, "ando"],
      [/(?<=[aeo]|[^gq]u)[ei]r$/, "yendo"],
      [/e([^aeiou]+u?)ir$/, "i$1iendo"],
      [/o(r|rm)ir$/, "u$1iendo"],
      [/[ei]r$/, "iendo"],
    ],
    feminine: [[/o$/, "a"]],
    plural: [
      [/^gente$/, "$&"],
      [/ón$/, "ones"],
      [/z$/, "ces"],
      [/[aeioué]$/, "$&s"],
      [/[dlr]$/, "$&es"],
    ],
  },
};

export const grammar: Grammar = {
  ...romanceGrammar(inflection),
  articles: wordSet("el la los las un una unos unas"),
  degreeWords: wordSet("más"),
  reflexives: wordSet("se"),
  host(site, loan) {
    const objection = objectionTo(site, inflection);
    if (objection) return objection;
    const hosting = hostPlainly(site, loan);
    const before = wordAt(site.matrix.sentence, site.matrix.start - 1);
    const first = loan.pieces[0].text;
    if (before === "y" || before === "e") return refitBefore(site, hosting, /^i(?![aeo])/i.test(first) ? "e" : "y");
    if (before === "o" || before === "u") return refitBefore(site, hosting, /^o/i.test(first) ? "u" : "o");
    return hosting;
  },
};

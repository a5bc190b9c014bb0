import { causesElision, hostPlainly, refitBefore } from "../../../join/hosting.js";
import { wordAt } from "../../../join/spans.js";
import type { Profile } from "../../language.js";
import { snowballStemmer } from "../../stemmers.js";
import { wordSet } from "../../words.js";

const negators = wordSet("no mai ni res ningú cap sense tampoc");

const ELIDED = new Map([
  ["el", "l'"],
  ["la", "l'"],
  ["de", "d'"],
  ["es", "s'"],
  ["del", "de l'"],
  ["al", "a l'"],
]);
const FULL = new Map([
  ["l'", "el"],
  ["d'", "de"],
  ["s'", "es"],
  ["n'", "en"],
  ["m'", "em"],
  ["t'", "et"],
]);
const CONTRACTED = new Map([
  ["de", "del"],
  ["a", "al"],
  ["per", "pel"],
]);

export default {
  negators,
  functionWords: new Set([
    ...negators,
    ...wordSet(`
      el la els les l' un una uns unes de d' del dels a al als en amb per pel pels sobre entre fins des contra
      durant aquest aquesta aquests aquestes això aquell aquella meu seu seva seus seves nostre cada algun alguna
      alguns tot tota tots totes jo tu ell ella nosaltres ells elles em et es s' se li hi ho ens us n' m' t' que què
      qui qual quals on quan com i o però si perquè mentre més menys ser és són era eren serà sigui estat està estan
      ha han he hem havia havien va van pot poden
    `),
  ]),
  stem: snowballStemmer("catalan"),
  wordBreak: /(?<=^[dlmnst]['’])/i,
  grammar: {
    articles: wordSet("el la l' els les un una"),
    degreeWords: wordSet("més"),
    host(site, loan) {
      const { sentence, start, head } = site.matrix;
      const hosting = hostPlainly(site, loan);
      const word = (causesElision(loan) ? ELIDED : FULL).get(wordAt(sentence, start - 1));
      if (word !== "el") return word ? refitBefore(site, hosting, word) : hosting;
      if (/(?:a|ió|tat)$/.test(wordAt(sentence, head))) return refitBefore(site, hosting, "la");
      const contracted = CONTRACTED.get(wordAt(sentence, start - 2));
      return refitBefore(site, hosting, contracted ?? word, contracted ? 2 : 1);
    },
  },
} satisfies Profile;

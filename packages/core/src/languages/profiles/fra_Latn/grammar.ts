import type { Grammar, Hosting, Site, Span } from "../../../join/grammar.js";
import { causesElision, hostPlainly, refitBefore } from "../../../join/hosting.js";
import { wordAt } from "../../../join/spans.js";
import { objectionTo, romanceGrammar } from "../../romance.js";
import { wordSet } from "../../words.js";
import { inflection } from "./inflection.js";

/** Each word's form before a consonant, and before a vowel. */
const FORMS = [
  ...wordSet(`de:d' que:qu' ne:n' se:s' je:j' me:m' te:t' jusque:jusqu' lorsque:lorsqu' puisque:puisqu' quoique:quoiqu'
    ce:cet beau:bel nouveau:nouvel vieux:vieil`),
].map((pair) => pair.split(":"));
const BEFORE_CONSONANT = new Map(FORMS.map(([full, short]) => [short, full]));
const BEFORE_VOWEL = new Map([
  ...FORMS.map(([full, short]) => [full, short] as const),
  ["le", "l'"],
  ["la", "l'"],
  ["du", "de l'"],
  ["au", "à l'"],
  ["ma", "mon"],
  ["ta", "ton"],
  ["sa", "son"],
]);
const CONTRACTED = new Map([
  ["de", "du"],
  ["à", "au"],
]);

/** The gender of the noun that the determiner before the span belongs to. */
function isFeminine({ sentence, start, head }: Span): boolean {
  const noun = wordAt(sentence, sentence.heads[start - 1] >= start ? sentence.heads[start - 1] : head);
  return inflection.isFeminine(noun);
}

function beforeConsonant(site: Site, hosting: Hosting, word: string): Hosting {
  const { sentence, start } = site.matrix;
  if (/^[mts]on$/.test(word)) {
    const hidGender = /^[aeiouhéèêîœ]/.test(wordAt(sentence, start)) && isFeminine(site.matrix);
    return hidGender ? refitBefore(site, hosting, `${word[0]}a`) : hosting;
  }
  if (word !== "l'")
    return BEFORE_CONSONANT.has(word) ? refitBefore(site, hosting, BEFORE_CONSONANT.get(word) ?? word) : hosting;
  if (site.kind === "verb") return refitBefore(site, hosting, "le");
  if (isFeminine(site.matrix)) return refitBefore(site, hosting, "la");
  const contracted = CONTRACTED.get(wordAt(sentence, start - 2));
  return contracted ? refitBefore(site, hosting, contracted, 2) : refitBefore(site, hosting, "le");
}

export const grammar: Grammar = {
  ...romanceGrammar(inflection),
  articles: wordSet("le la l' les un une des"),
  degreeWords: wordSet("plus"),
  reflexives: wordSet("se s'"),
  host(site, loan) {
    const objection = objectionTo(site, inflection);
    if (objection) return objection;
    const hosting = hostPlainly(site, loan);
    const word = wordAt(site.matrix.sentence, site.matrix.start - 1);
    if (!causesElision(loan)) return beforeConsonant(site, hosting, word);
    const elided = BEFORE_VOWEL.get(word);
    return elided ? refitBefore(site, hosting, elided) : hosting;
  },
};

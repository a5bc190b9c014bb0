import type { Grammar, Loan, Span } from "../../../join/grammar.js";
import { causesElision, hostPlainly, refitBefore } from "../../../join/hosting.js";
import { wordAt } from "../../../join/spans.js";
import { objectionTo, romanceGrammar } from "../../romance.js";
import { wordSet } from "../../words.js";
import { inflection } from "./inflection.js";

/** A word's forms before a consonant, before an "impure" s and its like, and before a vowel. */
type BySound = readonly [plain: string, impure: string, vowel: string];

/** Masculine and plural forms first, then the feminine ones that share an elided form with them. */
const MASCULINE: BySound[] = [
  ["il", "lo", "l'"],
  ["i", "gli", "gli"],
  ["un", "uno", "un"],
  ["nessun", "nessuno", "nessun"],
  ["questo", "questo", "quest'"],
  ["a", "a", "ad"],
  ["e", "e", "ed"],
];
const FEMININE: BySound[] = [
  ["la", "la", "l'"],
  ["una", "una", "un'"],
  ["questa", "questa", "quest'"],
];
for (const stem of ["de", "a", "da", "ne", "su", "que"]) {
  MASCULINE.push([`${stem}l`, `${stem}llo`, `${stem}ll'`], [`${stem}i`, `${stem}gli`, `${stem}gli`]);
  FEMININE.push([`${stem}lla`, `${stem}lla`, `${stem}ll'`]);
}
/** Elided words whose full form may also stand before a vowel. */
const FULL_FORMS = new Map([
  ["d'", "di"],
  ["s'", "si"],
  ["c'", "ci"],
  ["anch'", "anche"],
]);

const IMPURE = /^(?:s[^aeiouàèéìòù]|[zy]|x[aeo]|gn|p[sn])/i;

/** The gender of the noun that an elided article before the span belongs to. */
function isFeminine({ sentence, start, head }: Span): boolean {
  const noun = sentence.heads[start - 1] >= start ? sentence.heads[start - 1] : head;
  return inflection.isFeminine(wordAt(sentence, noun));
}

function refitted(span: Span, loan: Loan): string | undefined {
  const word = wordAt(span.sentence, span.start - 1);
  const vowel = causesElision(loan);
  if (FULL_FORMS.has(word)) return vowel ? word : FULL_FORMS.get(word);
  // "a", "e" and "questo" may stay before a vowel, and the pronoun "lo" is not the article.
  if (/^(?:a|e|quest[oa])$/.test(word) || (span.sentence.tags[span.head] === "VERB" && /^(?:lo|gli)$/.test(word)))
    return word;
  const rows = word.endsWith("'") && isFeminine(span) ? [...FEMININE, ...MASCULINE] : [...MASCULINE, ...FEMININE];
  return rows.find((row) => row.includes(word))?.[vowel ? 2 : Number(IMPURE.test(loan.pieces[0].text))];
}

export const grammar: Grammar = {
  ...romanceGrammar(inflection),
  articles: wordSet("il lo la l' i gli le un uno una un'"),
  degreeWords: wordSet("più"),
  reflexives: wordSet("si s'"),
  host(site, loan) {
    const objection = objectionTo(site, inflection);
    if (objection) return objection;
    const hosting = hostPlainly(site, loan);
    const word = refitted(site.matrix, loan);
    if (word !== undefined) return refitBefore(site, hosting, word);
    const staysElided = /\p{L}'$/u.test(wordAt(site.matrix.sentence, site.matrix.start - 1));
    return staysElided && !causesElision(loan) ? { refused: "elision" } : hosting;
  },
};

import type { Form, Span } from "../../../join/grammar.js";
import { dependents, wordAt } from "../../../join/spans.js";
import { hasSubject, leadingVerb } from "../../../join/verbs.js";

const PREFIX =
  "ab|an|auf|aus|bei|dar|durch|ein|fest|fort|her|heraus|hervor|hin|hinzu|mit|nach|statt|teil|um|vor|weg|weiter|zu|zurück|zusammen";
const LOOSE_PREFIX = new RegExp(`^(?:${PREFIX}|sicher|aufrecht)$`);
/** An infinitive with "zu" inside it, as "anzukommen". */
export const ZU_INFINITIVE = new RegExp(`^(?:${PREFIX}|sicher)zu.{3,}n$`);
const WITH_GE = new RegExp(`^(?:${PREFIX})?ge`);
const PARTICIPLE = new RegExp(`^(?:(?:${PREFIX})?ge.{2,}(?:t|en)|.+iert|(?:be|ent|er|ver|zer|über|unter).+t)$`);
/** Only a verb like "bekommen" has a participle that is spelled as its infinitive. */
const LIKE_INFINITIVE =
  /^(?:be|ent|er|.{0,6}ge|ver|über|unter).*(?:komm|halt|lass|fall|fahr|geb|seh|trag|lauf|schlag|fang|ess|tret|ruf|lad)en$/;
const PAST = /(?:ten?|[^tne]|hielt|trat|tat|bot|schritt|gann|schien)$/;
const AUXILIARY = /^(?:k[aöo]nn|m[uü]ss|soll|w[io]ll|d[aüu]rf|möcht|würde|ha(?:ben|t|tten?)$)/;

/** The positions of the words between the punctuation marks around a verb. */
function clauseOf({ sentence: { tokens }, head }: Span): number[] {
  const isInside = (k: number): boolean => tokens[k] !== undefined && !/^[.,;:!?]$/.test(tokens[k].text);
  const clause = [head];
  while (isInside(clause[0] - 1)) clause.unshift(clause[0] - 1);
  for (let k = head + 1; isInside(k); k++) clause.push(k);
  return clause;
}

const endsClause = ({ sentence: { tags }, head }: Span): boolean =>
  /^(?:PUNCT|[CS]CONJ|AUX|VERB|PART|)$/.test(tags[head + 1] ?? "");

/** A clause that a conjunction or a relative word opens has its own finite verb. */
function isSubordinate({ sentence }: Span, [first]: readonly number[]): boolean {
  return /^(?:SCONJ|PRON|ADP)$/.test(sentence.tags[first]) || /^(?:wo|d(?:er|ie|as))$/.test(wordAt(sentence, first));
}

/** The parser often loses an auxiliary that stands far from its verb, so word order is asked first. */
function auxiliariesOf(span: Span): string[] {
  const { sentence, head } = span;
  const isAuxiliary = (k: number): boolean => sentence.tags[k] === "AUX" || AUXILIARY.test(wordAt(sentence, k));
  const clause = clauseOf(span);
  const inClause = clause.filter((k) => k !== head && isAuxiliary(k));
  const found =
    inClause.length > 0 || isSubordinate(span, clause)
      ? inClause
      : dependents(sentence, leadingVerb(sentence, head), "aux", "cop");
  return endsClause(span) ? found.map((k) => wordAt(sentence, k)) : [];
}

export function verbForm(span: Span): Form {
  const { sentence, head } = span;
  const word = wordAt(sentence, head);
  const auxiliaries = auxiliariesOf(span);
  if (wordAt(sentence, head - 1) === "zu" || ZU_INFINITIVE.test(word)) return { verb: ["infinitive"] };
  const isInfinitive =
    word.endsWith("n") &&
    (word === sentence.lemmas[head] || /(?:steh|geh|zieh|bring|nehm|[ek]enn|nenn|ier)en$/.test(word));
  const perfect = auxiliaries.some((auxiliary) => /^(?:h[aä]|ist|sind|war|sei|wurde|w[io]rd)/.test(auxiliary));
  if (auxiliaries.length > 0 && isInfinitive && !(perfect && LIKE_INFINITIVE.test(word)))
    return { verb: ["infinitive"] };
  const lemma = sentence.lemmas[head];
  const isParticiple =
    PARTICIPLE.test(word) && WITH_GE.test(word) && (!WITH_GE.test(lemma) || (!hasSubject(span) && !isInfinitive));
  if (auxiliaries.length > 0 || isParticiple) {
    return { verb: ["participle"], passive: !auxiliaries.some((auxiliary) => /^(?:h[aä]|ist|sind)/.test(auxiliary)) };
  }
  const clause = clauseOf(span);
  if (
    isInfinitive &&
    (sentence.tags[head + 1] === "VERB" || (endsClause(span) && !isSubordinate(span, clause) && !hasSubject(span)))
  )
    return { verb: ["infinitive"] };
  const past = !isInfinitive && (PAST.test(word) || word.endsWith("en"));
  const personal = clause.some(
    (k) => /^(?:[Ii]ch|[Ww]ir|[Dd]u)$/.test(sentence.tokens[k].text) || (k > 0 && sentence.tokens[k].text === "Sie"),
  );
  return { verb: [past ? "past" : "present"], plural: word.endsWith("en") || isInfinitive, personal };
}

/** Whether a verb's clause ends in a separable prefix, which the parser often takes for an adverb. */
export function hasLoosePrefix(span: Span): boolean {
  const { sentence, end } = span;
  const last = clauseOf(span).at(-1) ?? 0;
  return last >= end && LOOSE_PREFIX.test(wordAt(sentence, last)) && !sentence.tags.slice(end, last).includes("VERB");
}

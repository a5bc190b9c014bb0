import type { Form, Grammar, Hosting, Loan, Refusal, Site, Span, SwitchKind } from "../../../join/grammar.js";
import { hostPlainly } from "../../../join/hosting.js";
import { dependents, plainLoan, respell, wordAt } from "../../../join/spans.js";
import { hasSubject, holdsAuxiliary, leadingVerb } from "../../../join/verbs.js";
import { wordSet } from "../../words.js";

const PREFIX =
  "ab|an|auf|aus|bei|dar|durch|ein|fest|fort|her|heraus|hin|mit|nach|statt|teil|um|vor|weg|weiter|zu|zurück|zusammen";
/** An infinitive with "zu" inside it, as "anzukommen". */
const ZU_INFINITIVE = new RegExp(`^(?:${PREFIX})zu.{3,}n$`);
const PARTICIPLE = new RegExp(`^(?:(?:${PREFIX})?ge.{2,}(?:t|en)|.+iert|(?:be|ent|er|ver|zer|über|unter).+t)$`);

const PAST = /(?:ten?|[^tne]|hielt|trat|tat|bot|schritt|gann|schien)$/;
const SINGULAR_DETERMINER = /^(?:das|eine?[nr]?|jede[nr]?|zur|ins|des|\p{L}+es|\p{L}+m)$/u;
/** Adjectives whose -er or -st is part of the stem. */
const UNGRADED =
  /(?:ander|besonder|sicher|schwer|teuer|leer|sauber|weiter|ober|unter|inn?er|äußer|hinter|vorder|mittler|bitter|locker|ungeheuer|früher|später|(?:^|[^h])erst|nächst|fest|ernst|bewusst|robust|ist)(?:e[mnrs]?)?$/;

/** A verb's own auxiliaries, with one that follows it whatever the parser says, or else those of the verb that it is joined to. */
function auxiliariesOf({ sentence, head }: Span): string[] {
  const own = [...dependents(sentence, head, "aux", "cop"), ...(sentence.tags[head + 1] === "AUX" ? [head + 1] : [])];
  const found = own.length > 0 ? own : dependents(sentence, leadingVerb(sentence, head), "aux", "cop");
  return found.map((k) => wordAt(sentence, k));
}

function verbForm(span: Span): Form {
  const { sentence, head } = span;
  const word = wordAt(sentence, head);
  const auxiliaries = auxiliariesOf(span);
  if (wordAt(sentence, head - 1) === "zu" || ZU_INFINITIVE.test(word)) return { verb: ["infinitive"] };
  const isInfinitive =
    word.endsWith("n") && (word === sentence.lemmas[head] || /(?:steh|geh|zieh|bring|nehm|[ae]nn|ier)en$/.test(word));
  const perfect = auxiliaries.some((auxiliary) => /^(?:h[aä]|ist|sind|war|sei|wurde|worden)/.test(auxiliary));
  // Only a verb like "bekommen" has a participle that is spelled as its infinitive.
  const mayBeParticiple =
    perfect &&
    /^(?:be|ent|er|ge|ver|über|unter).*(?:komm|halt|lass|fall|fahr|geb|seh|trag|lauf|schlag|fang|ess|tret|ruf|lad)en$/.test(
      word,
    );
  if (auxiliaries.length > 0 && isInfinitive && !mayBeParticiple) return { verb: ["infinitive"] };
  if (auxiliaries.length > 0 || (PARTICIPLE.test(word) && !hasSubject(span))) {
    return { verb: ["participle"], passive: !auxiliaries.some((auxiliary) => /^(?:h[aä]|ist|sind)/.test(auxiliary)) };
  }
  if (isInfinitive && !hasSubject(span)) return { verb: ["infinitive"] };
  const past = !isInfinitive && (PAST.test(word) || word.endsWith("en"));
  return { verb: [past ? "past" : "present"], plural: word.endsWith("en") || isInfinitive };
}

function nounForm({ sentence, head }: Span): Form {
  if (dependents(sentence, head, "det", "case").some((k) => SINGULAR_DETERMINER.test(wordAt(sentence, k)))) {
    return { plural: false };
  }
  // "Lehrer" and "Mädchen" have one form for both numbers.
  const word = wordAt(sentence, head);
  if (/(?:[enr]|[^s]s)$/.test(word) && word !== sentence.lemmas[head].toLowerCase()) return { plural: true };
  return /e[lnr]$/.test(word) ? {} : { plural: false };
}

function formOf(span: Span, kind: SwitchKind): Form {
  if (kind !== "adjective") return kind === "verb" ? verbForm(span) : nounForm(span);
  const word = wordAt(span.sentence, span.head);
  // Before its noun, "kleiner" is only declined and "kleinerer" compared.
  const isDeclined = span.sentence.relations[span.head] === "amod";
  return {
    graded: (/(?:er|st|ßt)e[mnrs]?$/.test(word) || (!isDeclined && word.endsWith("er"))) && !UNGRADED.test(word),
  };
}

function lendVerb(site: Site, wanted: Form): Loan | Refusal {
  const { sentence, head } = site.embedded;
  const loan = plainLoan(site);
  if (sentence.tags[head] !== "VERB") return wanted.verb ? { refused: "verb-form" } : loan;
  if (holdsAuxiliary(site.embedded) && holdsAuxiliary(site.matrix)) return loan;
  const own = verbForm(site.embedded);
  const [form] = own.verb ?? [];
  const [particle] = dependents(sentence, head, "compound:prt");
  const infinitive = wordAt(sentence, particle ?? -1) + sentence.lemmas[head];
  const bare = infinitive.endsWith("n") ? [{ text: infinitive, side: "embedded" as const }] : undefined;
  const fits = wanted.verb?.includes(form) && (wanted.plural === undefined || wanted.plural === own.plural);
  if (wanted.verb === undefined || (fits && !ZU_INFINITIVE.test(wordAt(sentence, head)))) {
    return { ...loan, bare, passive: own.passive };
  }
  const likeInfinitive = wanted.verb.includes("infinitive") || (wanted.verb[0] === "present" && wanted.plural);
  return likeInfinitive && bare && loan.pieces.length === 1
    ? { ...loan, pieces: bare, bare }
    : { refused: "verb-form" };
}

/** A noun sheds the genitive's s. */
function lendNoun(site: Site): Loan {
  const { sentence, start, head } = site.embedded;
  const loan = plainLoan(site);
  if (sentence.tags[head] !== "NOUN" || start < head) return loan;
  const { text } = sentence.tokens[head];
  const lemma = text[0] + sentence.lemmas[head].slice(1);
  const bare =
    text[0].toLowerCase() === sentence.lemmas[head][0].toLowerCase() && !text.includes("-")
      ? respell(loan, head, lemma)
      : undefined;
  const genitive =
    text.endsWith("s") && dependents(sentence, head, "det").some((k) => wordAt(sentence, k).endsWith("es"));
  return { ...loan, pieces: genitive && bare ? bare : loan.pieces, bare };
}

/** A name with the genitive's s before its noun, as in "Israels Hauptstadt". */
function isPossessor({ sentence, head, end }: Span): boolean {
  const hasS = /[^s]s$/.test(wordAt(sentence, end - 1));
  return (
    hasS &&
    sentence.relations[head] !== "nsubj" &&
    (sentence.heads[head] >= end || sentence.heads[head] < 0) &&
    /^(?:NOUN|ADJ|PROPN)$/.test(sentence.tags[end])
  );
}

/** A name sheds the genitive's s too, unless the matrix's name shows that it has one of its own. */
function lendName(site: Site): Loan {
  const { sentence, end } = site.embedded;
  const loan = plainLoan(site);
  const isGenitive =
    site.kind === "entity" &&
    isPossessor(site.embedded) &&
    !wordAt(site.matrix.sentence, site.matrix.end - 1).endsWith("s");
  return isGenitive ? { ...loan, pieces: respell(loan, end - 1, sentence.tokens[end - 1].text.slice(0, -1)) } : loan;
}

function host(site: Site, loan: Loan): Hosting | Refusal {
  const hosting = hostPlainly(site, loan);
  const { pieces } = hosting;
  const { sentence, head } = site.matrix;
  const last = pieces[pieces.length - 1];
  if (
    site.kind === "entity" &&
    isPossessor(site.matrix) &&
    /[^s]$/.test(last.text) &&
    /\p{sc=Latin}$/u.test(last.text)
  ) {
    return { ...hosting, pieces: pieces.with(-1, { ...last, text: `${last.text}s` }) };
  }
  if (site.kind !== "verb") return hosting;
  // No other language's verb makes a command with "Sie".
  if (sentence.tokens[head + 1]?.text === "Sie" && (head === 0 || /^(?:PUNCT|CCONJ)$/.test(sentence.tags[head - 1])))
    return { refused: "verb-form" };
  if (!ZU_INFINITIVE.test(wordAt(sentence, head))) return hosting;
  return { ...hosting, pieces: [{ text: "zu", side: "matrix" }, ...pieces] };
}

export const grammar: Grammar = {
  articles: wordSet("der die das den dem des ein eine einen einem einer eines"),
  reflexives: wordSet("sich"),
  formOf,
  keepsCapital: (sentence, position) => sentence.tags[position] === "NOUN",
  lend(site, wanted) {
    if (site.kind === "verb") return lendVerb(site, wanted);
    return site.kind === "noun" ? lendNoun(site) : lendName(site);
  },
  host,
};

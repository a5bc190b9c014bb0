import type { Form, Grammar, Hosting, Loan, Refusal, Site, Span, SwitchKind } from "../../../join/grammar.js";
import { hostPlainly } from "../../../join/hosting.js";
import { dependents, isNoun, plainLoan, respell, wordAt } from "../../../join/spans.js";
import { holdsAuxiliary } from "../../../join/verbs.js";
import { wordSet } from "../../words.js";
import { hasLoosePrefix, verbForm, ZU_INFINITIVE } from "./verbs.js";

const SINGULAR_DETERMINER = /^(?:das|eine?[nr]?|jede[nr]?|zur|ins|des|\p{L}+es|\p{L}+m)$/u;
/** Adjectives whose -er or -st is part of the stem. */
const UNGRADED =
  /(?:ander|besonder|sicher|schwer|teuer|leer|sauber|weiter|ober|unter|^inner|äußer|hinter|vorder|mittler|bitter|locker|ungeheuer|früher|später|(?:^|[^h])erst|nächst|fest|ernst|bewusst|robust|ist)(?:e[mnrs]?)?$/;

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
  const isDeclined =
    /^(?:NOUN|PROPN|ADJ)$/.test(span.sentence.tags[span.head + 1]) ||
    /^(?:DET|ADP)$/.test(span.sentence.tags[span.head - 1]);
  return {
    graded:
      (/(?:er|st|ßt)e[mnrs]?$/.test(word) || (word.endsWith("er") && (!isDeclined || word === "besser"))) &&
      !UNGRADED.test(word),
  };
}

function lendVerb(site: Site, wanted: Form): Loan | Refusal {
  const { sentence, head } = site.embedded;
  const loan = plainLoan(site);
  if (sentence.tags[head] !== "VERB") return wanted.verb ? { refused: "verb-form" } : loan;
  if (holdsAuxiliary(site.embedded) && holdsAuxiliary(site.matrix)) return loan;
  if (hasLoosePrefix(site.embedded)) return { refused: "separated-verb" };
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

/** Plurals in -ern whose n is no dative's. */
const PLURAL_IN_N = /(?:nummer|elter|schwester|steuer|bauer|mauer|feder|schulter|faser|kammer|ziffer)n$/i;

/** A noun sheds the genitive's s, and the n of a dative such as "Kindern". */
function lendNoun(site: Site): Loan {
  const { sentence, start, head } = site.embedded;
  const loan = plainLoan(site);
  if (sentence.tags[head] !== "NOUN" || start < head) return loan;
  const { text } = sentence.tokens[head];
  if (
    text.endsWith("ern") &&
    wordAt(sentence, head) !== sentence.lemmas[head].toLowerCase() &&
    !PLURAL_IN_N.test(text)
  ) {
    return { ...loan, pieces: respell(loan, head, text.slice(0, -1)) };
  }
  const lemma = text[0] + sentence.lemmas[head].slice(1);
  const bare =
    text[0].toLowerCase() === sentence.lemmas[head][0].toLowerCase() && !text.includes("-")
      ? respell(loan, head, lemma)
      : undefined;
  const genitive =
    text.endsWith("s") && dependents(sentence, head, "det").some((k) => wordAt(sentence, k).endsWith("es"));
  return { ...loan, pieces: genitive && bare ? bare : loan.pieces, bare };
}

/** A name with the genitive's s beside its noun, as in "Israels Hauptstadt" and "die Hauptstadt Israels". */
function isPossessor({ sentence, start, end }: Span): boolean {
  const isBesideNoun = isNoun(sentence, start - 1) || /^(?:NOUN|PROPN|ADJ)$/.test(sentence.tags[end]);
  return isBesideNoun && /[^s]s$/.test(wordAt(sentence, end - 1));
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

const GENITIVE_DETERMINER = /e[rs]$/;

/** Whether a span runs from one phrase into the next, as "Sterne Licht" does in "weil Sterne Licht abgeben". */
function crossesPhrases({ sentence, start, end }: Span): boolean {
  const { tags } = sentence;
  const noun = tags.findIndex((_, k) => k >= start && k < end && isNoun(sentence, k));
  if (noun < 0 || noun === end - 1) return noun >= 0 && tags.slice(start, noun).includes("ADP");
  if (tags[end - 1] === "ADJ" || tags[end - 1] === "ADV") return true;
  if (tags[noun + 1] === "DET") return !GENITIVE_DETERMINER.test(wordAt(sentence, noun + 1));
  return tags[noun] === "NOUN" && tags[noun + 1] === "NOUN";
}

/** A compound or a genitive can say "von", but not the "ins" of "die Kinder ins Haus". */
function losesPreposition({ matrix: { sentence, start, end }, embedded }: Site): boolean {
  const hasOne = sentence.tags.some(
    (tag, k) => tag === "ADP" && k >= start && k < end && !/^vo[mn]$/.test(wordAt(sentence, k)),
  );
  return hasOne && end - start > 1 && !embedded.sentence.tags.slice(embedded.start, embedded.end).includes("ADP");
}

function host(site: Site, loan: Loan): Hosting | Refusal {
  const hosting = hostPlainly(site, loan);
  const { pieces } = hosting;
  const { sentence, head } = site.matrix;
  // A foreign name has no genitive in s, as "Polens" has.
  const isGenitive = site.kind === "entity" && isPossessor(site.matrix) && !pieces.at(-1)?.text.endsWith("s");
  // In "die Länge großer Flüsse" only the adjective's ending marks the genitive.
  const { start } = site.matrix;
  const marksGenitive =
    sentence.tags[start - 1] === "NOUN" && sentence.tags[start] === "ADJ" && wordAt(sentence, start).endsWith("er");
  if (isGenitive || marksGenitive) return { refused: "loses-genitive" };
  if (site.kind !== "entity" && crossesPhrases(site.matrix)) return { refused: "no-constituent" };
  if (losesPreposition(site)) return { refused: "loses-preposition" };
  if (site.kind !== "verb") return hosting;
  // "die bestätigte Zahl" has no verb.
  if (sentence.tags[head - 1] === "DET" && sentence.tags[head + 1] === "NOUN") return { refused: "word-class" };
  if (hasLoosePrefix(site.matrix)) return { refused: "separated-verb" };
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

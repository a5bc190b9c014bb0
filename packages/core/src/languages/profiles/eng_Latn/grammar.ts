import type { Form, Grammar, Hosting, Loan, Refusal, Site, Span, SwitchKind, VerbForm } from "../../../join/grammar.js";
import { hostPlainly, refitBefore } from "../../../join/hosting.js";
import { dependents, isDictionaryForm, isName, plainLoan, respell, wordAt } from "../../../join/spans.js";
import { auxiliaryBefore, hasSubject, holdsAuxiliary, leadingVerb } from "../../../join/verbs.js";
import type { Sentence } from "../../../sentence.js";
import { wordSet } from "../../words.js";
import { capitalised, conjugate, conjugation, isCountable, pluralOf, singularOf } from "./forms.js";

const BE = wordSet("be am is are was were been being 'm 're get gets got");
const HAVE = wordSet("have has had having 've");
/** "I", and nationalities that the stored list lacks. */
const CAPITALISED = /^(?:i$|i'|(?:brit|dan|engl|finn|ir|jew|kurd|scott|span|swed|turk)ish$)/;
const GRADED = wordSet("better best worse worst");

/** By sound: an hour, a union, a European. */
function opensWithVowel(word: string): boolean {
  return (
    /^(?:hour|heir|hono|honest|[aeiou])/.test(word) &&
    !/^(?:eu|ewe|on[ce]e?\b|u[bkrst][aeiour]|uni(?![dmn])|u\.?[sk]\b)/.test(word)
  );
}

function verbForm(span: Span): Form {
  const { sentence, head } = span;
  const word = wordAt(sentence, head);
  const [base, third, past, participle] = conjugation(word, sentence.lemmas[head]) ?? [];
  const auxiliary = wordAt(sentence, auxiliaryBefore(span));
  if (word.endsWith("ing") && word !== base) {
    // Other languages have an infinitive where English has "without asking".
    const isNominal = auxiliary === "" && (head === 0 || /^(?:[cn]subj|obj)$/.test(sentence.relations[head]));
    const [marker] = dependents(sentence, leadingVerb(sentence, head), "mark", "case");
    const likeInfinitive =
      marker === undefined ? isNominal : !/^(?:by|while|when|if|as)$/.test(wordAt(sentence, marker));
    return { verb: likeInfinitive ? ["infinitive", "gerund"] : ["gerund"] };
  }
  if (word === third) return { verb: ["present"], plural: false };
  if (HAVE.has(auxiliary) || auxiliary === "'s") return { verb: ["participle"] };
  // A verb with an object is no passive, even if the parser hangs it on one.
  const isActive =
    word === past &&
    dependents(sentence, head, "obj", "ccomp").length > 0 &&
    dependents(sentence, head, "aux").length === 0 &&
    sentence.relations[head] !== "acl";
  if (isActive) return { verb: ["past"] };
  const [subject] = dependents(sentence, leadingVerb(sentence, head), "nsubj");
  const plural = sentence.tags[subject] === "NOUN" ? isPlural(sentence, subject) : undefined;
  if (BE.has(auxiliary))
    return { verb: ["participle"], passive: true, plural: /^(?:are|were)$/.test(auxiliary) || plural };
  if (auxiliary === "" && hasSubject(span) && wordAt(sentence, head - 1) !== "to") {
    return word === base && word !== past ? { verb: ["present"], plural: true } : { verb: ["past"], plural };
  }
  if (word === base) return { verb: ["infinitive"] };
  if (word === past && word !== participle) return { verb: ["past"] };
  return {
    verb: word === past && sentence.relations[head] !== "amod" ? ["participle", "past"] : ["participle"],
    passive: true,
  };
}

function isPlural(sentence: Sentence, noun: number): boolean {
  const word = wordAt(sentence, noun);
  return /^(?:people|police|.+[^aio]men)$/.test(word) || singularOf(word, sentence.lemmas[noun]) !== word;
}

function formOf(span: Span, kind: SwitchKind): Form {
  const word = wordAt(span.sentence, span.head);
  const lemma = span.sentence.lemmas[span.head];
  if (kind === "verb") return verbForm(span);
  if (kind === "noun") return { plural: isPlural(span.sentence, span.head) };
  const noun = span.sentence.relations[span.head] === "amod" ? span.sentence.heads[span.head] : -1;
  return {
    graded: GRADED.has(word) || (/(?:er|est)$/.test(word) && word !== lemma),
    plural: noun < 0 ? undefined : isPlural(span.sentence, noun),
  };
}

/** Whether a noun can follow the matrix's number: it is a dictionary form, or countable and has no determiner or conjunct. */
function canChangeNumber(span: Span): boolean {
  const { sentence, start, end, head } = span;
  if (isDictionaryForm(span)) return true;
  const isPlain = sentence.tags.slice(start, head).every((tag) => tag === "ADJ" || tag === "NOUN");
  return isPlain && head === end - 1 && isCountable(wordAt(sentence, head));
}

function lendNoun(site: Site, wanted: Form): Loan {
  const { sentence, head } = site.embedded;
  const loan = plainLoan(site);
  if (sentence.tags[head] !== "NOUN" || isName(sentence, head)) return loan;
  const word = wordAt(sentence, head);
  const singular = singularOf(word, sentence.lemmas[head]);
  const settled = !canChangeNumber(site.embedded);
  const fitted =
    settled || wanted.plural === undefined || wanted.plural === (singular !== word)
      ? word
      : wanted.plural
        ? pluralOf(singular)
        : singular;
  const spell = (form: string) => (form === word ? loan.pieces : respell(loan, head, form));
  return { ...loan, pieces: spell(fitted), bare: spell(singular) };
}

/** The verb form that fits: the loan's own if the matrix allows it. */
function chooseForm(own: Form, wanted: readonly VerbForm[]): VerbForm {
  const form = own.verb?.findLast((one) => one !== "past" || !own.passive);
  return form && wanted.includes(form) && (form !== "participle" || own.passive) ? form : wanted[0];
}

function lendVerb(site: Site, wanted: Form): Loan | Refusal {
  const { embedded } = site;
  const { sentence, head, end } = embedded;
  const governs = end - 1 > head && sentence.tags[end - 1] === "ADP" && sentence.relations[end - 1] !== "compound:prt";
  if (holdsAuxiliary(embedded) && holdsAuxiliary(site.matrix)) return { ...plainLoan(site), governs };
  const word = wordAt(sentence, head);
  const forms = sentence.tags[head] === "VERB" ? conjugation(word, sentence.lemmas[head]) : undefined;
  if (forms === undefined) return wanted.verb ? { refused: "verb-form" } : plainLoan(site);
  const own = verbForm(embedded);
  // "She was given a prize" translates "she got a prize", but "give" does not translate "get".
  if (own.passive && wanted.verb && !wanted.passive && dependents(sentence, head, "obj").length > 0)
    return { refused: "verb-form" };
  // The matrix's own auxiliaries and "to" stay, so the loan's are left behind.
  let start = head;
  while (start > embedded.start && !["AUX", "PART"].includes(sentence.tags[start - 1])) start--;
  const loan = plainLoan(site, { start, end });
  const fitted = wanted.verb ? conjugate(forms, chooseForm(own, wanted.verb), wanted) : word;
  return {
    ...loan,
    pieces: respell(loan, head, fitted),
    bare: respell(loan, head, forms[0]),
    passive: own.passive,
    governs,
  };
}

/** The bare apostrophe of "the dogs' bones" needs its s back after a word that ends in none. */
function withPossessive({ matrix: { sentence, end } }: Site, hosting: Hosting): Hosting {
  const isBare = wordAt(sentence, end) === "'" && sentence.tags[end] === "PART" && hosting.range.end === end;
  if (!isBare || hosting.pieces.at(-1)?.text.endsWith("s")) return hosting;
  const possessive = { text: `${sentence.tokens[end].text}s`, side: "matrix", glued: true } as const;
  return { range: { start: hosting.range.start, end: end + 1 }, pieces: [...hosting.pieces, possessive] };
}

export const grammar: Grammar = {
  articles: wordSet("a an the"),
  degreeWords: wordSet("more most"),
  opensWithVowel,
  formOf,
  keepsCapital: (sentence, position) =>
    CAPITALISED.test(wordAt(sentence, position)) || capitalised.has(wordAt(sentence, position)),
  lend(site, wanted) {
    if (site.kind === "verb") return lendVerb(site, wanted);
    const { sentence, head } = site.embedded;
    const isAdverb = sentence.tags[head] === "ADV" && wordAt(sentence, head).endsWith("ly");
    const isTensed =
      sentence.tags[head] === "VERB" && /^(?:infinitive|present)$/.test(verbForm(site.embedded).verb?.at(-1) ?? "");
    if (site.kind === "adjective" && (isAdverb || isTensed)) return { refused: "word-class" };
    return site.kind === "noun" ? lendNoun(site, wanted) : plainLoan(site);
  },
  host(site, loan) {
    const hosting = withPossessive(site, hostPlainly(site, loan));
    const { sentence, start } = site.matrix;
    const isArticle = /^an?$/.test(wordAt(sentence, start - 1)) && (start === 1 || sentence.tags[start - 1] === "DET");
    return isArticle ? refitBefore(site, hosting, loan.vowelFirst ? "an" : "a") : hosting;
  },
};

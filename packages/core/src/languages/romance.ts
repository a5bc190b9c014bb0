import type { Form, Grammar, Loan, Refusal, Site, Span, SwitchKind, VerbForm } from "../join/grammar.js";
import { dependents, plainLoan, respell, wordAt } from "../join/spans.js";
import { auxiliaryBefore, hasSubject, holdsAuxiliary } from "../join/verbs.js";

/** Pairs of an ending and what replaces it. The first that matches applies. */
export type Endings = readonly (readonly [RegExp, string])[];

/** What sets one Romance language's inflection apart from its sisters'. Patterns are tested on folded words. */
export interface Inflection {
  readonly infinitive: RegExp;
  readonly gerund: RegExp;
  /** A participle that stands without an auxiliary. */
  readonly participle: RegExp;
  readonly past: RegExp;
  /** A finite verb of the third person plural. */
  readonly pluralVerb: RegExp;
  /** A verb ending that names a subject which the sentence may leave out. */
  readonly personal?: RegExp;
  /** An infinitive or gerund with a pronoun written onto it, which is the first group. */
  readonly enclitic: RegExp;
  readonly perfectAuxiliary: RegExp;
  readonly graded: ReadonlySet<string>;
  readonly pluralDeterminers: RegExp;
  readonly pluralNoun: (word: string, lemma: string) => boolean;
  /** From the infinitive, or for `plural` from the singular noun. */
  readonly endings: Readonly<Record<"participle" | "gerund" | "plural", Endings>>;
}

function withEnding(word: string, endings: Endings): string | undefined {
  const rule = endings.find(([ending]) => ending.test(word));
  return rule && word.replace(...rule);
}

function verbForm(span: Span, language: Inflection): Form {
  const { sentence, head } = span;
  const written = wordAt(sentence, head);
  const pronoun = language.enclitic.exec(written)?.[1] ?? "";
  const word = written.slice(0, written.length - pronoun.length);
  const reflexive = /^s[ei]$/.test(pronoun);
  if (language.gerund.test(word)) return { verb: ["gerund"], reflexive };
  if (language.infinitive.test(word) && (pronoun !== "" || word === sentence.lemmas[head] || !hasSubject(span))) {
    const afterPreposition = sentence.tags[head - 1] === "ADP";
    return { verb: afterPreposition ? ["infinitive", "gerund"] : ["infinitive"], reflexive };
  }
  const auxiliary = auxiliaryBefore(span);
  if (auxiliary >= 0 && (language.participle.test(word) || sentence.heads[auxiliary] === head)) {
    return { verb: ["participle"], passive: !language.perfectAuxiliary.test(wordAt(sentence, auxiliary)) };
  }
  if (language.participle.test(word) && !hasSubject(span)) return { verb: ["participle"], passive: true };
  return {
    verb: language.past.test(word) ? ["past"] : ["present"],
    plural: language.pluralVerb.test(word) || language.personal?.test(word),
    hidesSubject: language.personal?.test(word) && !hasSubject(span),
  };
}

function formOf(span: Span, kind: SwitchKind, language: Inflection): Form {
  const { sentence, head } = span;
  const word = wordAt(sentence, head);
  if (kind === "verb") return verbForm(span, language);
  if (kind === "adjective") return { graded: language.graded.has(word) };
  const [determiner] = dependents(sentence, head, "det");
  if (language.pluralNoun(word, sentence.lemmas[head])) return { plural: true };
  // A noun without a determiner leaves the number open: "de uso" may be "of use" or "of uses".
  return determiner === undefined ? {} : { plural: language.pluralDeterminers.test(wordAt(sentence, determiner)) };
}

function lendVerb(site: Site, wanted: Form, language: Inflection): Loan | Refusal {
  const { sentence, head, end } = site.embedded;
  const loan = { ...plainLoan(site), governs: end - 1 > head && sentence.tags[end - 1] === "ADP" };
  if (sentence.tags[head] !== "VERB") return wanted.verb ? { refused: "verb-form" } : loan;
  if (holdsAuxiliary(site.embedded))
    return holdsAuxiliary(site.matrix) || !wanted.verb ? loan : { refused: "verb-form" };
  const own = verbForm(site.embedded, language);
  const lemma = sentence.lemmas[head];
  const bare = language.infinitive.test(lemma) ? respell(loan, head, lemma) : undefined;
  const [form] = own.verb ?? [];
  const hasObjectPronoun = !own.reflexive && language.enclitic.test(wordAt(sentence, head));
  if (wanted.verb === undefined) return { ...loan, bare, passive: own.passive };
  const isTensed = (each: VerbForm) => each === "present" || each === "past";
  const agrees = wanted.plural === undefined || wanted.plural === (own.plural === true);
  const fits = isTensed(form) ? wanted.verb.some(isTensed) && agrees && !own.hidesSubject : wanted.verb.includes(form);
  if (fits && !hasObjectPronoun) return { ...loan, bare, passive: own.passive };

  const [target] = wanted.verb;
  if (bare === undefined || own.reflexive || loan.range.start < head) return { refused: "verb-form" };
  if (target === "infinitive") return { ...loan, pieces: bare, bare };
  const made = target === "participle" || target === "gerund" ? withEnding(lemma, language.endings[target]) : undefined;
  return made ? { ...loan, pieces: respell(loan, head, made), bare } : { refused: "verb-form" };
}

function lendNoun(site: Site, wanted: Form, language: Inflection): Loan | Refusal {
  const { sentence, head } = site.embedded;
  const loan = plainLoan(site);
  // The words of a longer phrase agree with each other, so it stays as it is.
  if (loan.pieces.length > 1 || sentence.tags[head] !== "NOUN") return loan;
  const word = wordAt(sentence, head);
  const plural = language.pluralNoun(word, sentence.lemmas[head]);
  const bare = plural ? respell(loan, head, sentence.lemmas[head]) : loan.pieces;
  if (wanted.plural === undefined || wanted.plural === plural) return { ...loan, bare };
  return {
    ...loan,
    bare,
    pieces: plural ? bare : respell(loan, head, withEnding(word, language.endings.plural) ?? word),
  };
}

/** Whether replacing the matrix span would lose a pronoun that is written onto its verb, as in "hacerlo". */
export function losesPronoun({ kind, matrix: { sentence, head } }: Site, language: Inflection): boolean {
  return kind === "verb" && /^(?!s[ei]$)./.test(language.enclitic.exec(wordAt(sentence, head))?.[1] ?? "");
}

/** The part of a grammar that follows from a language's inflection. */
export function romanceGrammar(language: Inflection): Grammar {
  return {
    formOf: (span, kind) => formOf(span, kind, language),
    // An h is not heard.
    opensWithVowel: (word) => /^h?[aeiouœ]/.test(word.normalize("NFD")),
    lend(site, wanted) {
      if (site.kind === "verb") return lendVerb(site, wanted, language);
      return site.kind === "noun" ? lendNoun(site, wanted, language) : plainLoan(site);
    },
  };
}

import type { Form, Grammar, Loan, Refusal, Site, Span, SwitchKind } from "../join/grammar.js";
import { dependents, isNoun, plainLoan, respell, wordAt } from "../join/spans.js";
import { auxiliaryBefore, hasSubject, holdsAuxiliary } from "../join/verbs.js";
import type { Sentence } from "../sentence.js";

/** Pairs of an ending and what replaces it. The first that matches applies. */
export type Endings = readonly (readonly [RegExp, string])[];

/** What sets one Romance language's inflection apart from its sisters'. Patterns are tested on folded words. */
export interface Inflection {
  readonly infinitive: RegExp;
  readonly gerund: RegExp;
  /** A participle that stands without an auxiliary. */
  readonly participle: RegExp;
  readonly pluralParticiple: RegExp;
  readonly feminineParticiple: RegExp;
  /** The lemma of an adjective that has one form for both genders. */
  readonly commonGender: RegExp;
  readonly past: RegExp;
  /** A future or conditional. */
  readonly prospective: RegExp;
  /** A finite verb of the third person plural. */
  readonly pluralVerb: RegExp;
  /** A verb ending that names a subject which the sentence may leave out. */
  readonly personal?: RegExp;
  /** An infinitive or gerund with a pronoun written onto it, which is the first group. */
  readonly enclitic: RegExp;
  readonly perfectAuxiliary: RegExp;
  readonly graded: ReadonlySet<string>;
  /** Determiners, and prepositions that hold an article, by what they show of their noun. */
  readonly determiners: Readonly<Record<"plural" | "masculine" | "feminine", RegExp>>;
  /** A guess from the singular of a noun. */
  readonly isFeminine: (noun: string) => boolean;
  /** The singular of a noun, adjective or participle, in the same gender. */
  readonly singular: (word: string, lemma: string) => string;
  /** From the infinitive, from the masculine, and from the singular. */
  readonly endings: Readonly<Record<"participle" | "gerund" | "feminine" | "plural", Endings>>;
}

function withEnding(word: string, endings: Endings): string | undefined {
  const rule = endings.find(([ending]) => ending.test(word));
  return rule && word.replace(...rule);
}

/** A participle agrees like an adjective, unless it forms a perfect. */
function participleForm(word: string, passive: boolean, language: Inflection): Form {
  return {
    verb: ["participle"],
    passive,
    plural: passive && language.pluralParticiple.test(word),
    feminine: passive && language.feminineParticiple.test(word),
  };
}

function verbForm(span: Span, language: Inflection): Form {
  const { sentence, head } = span;
  const written = wordAt(sentence, head);
  const pronoun = language.enclitic.exec(written)?.[1] ?? "";
  const word = written.slice(0, written.length - pronoun.length);
  const reflexive = /^s[ei]$/.test(pronoun);
  if (language.gerund.test(word)) return { verb: ["gerund"], reflexive };
  if (language.infinitive.test(word) && (pronoun !== "" || word === sentence.lemmas[head] || !hasSubject(span))) {
    // English has a gerund after any preposition but "to", and as a subject.
    const afterPreposition =
      sentence.tags[head - 1] === "ADP" && !/^(?:a|à|ad|para|pour|per)$/.test(wordAt(sentence, head - 1));
    const isSubject = head === 0 || sentence.relations[head] === "csubj" || sentence.tags[head - 1] === "SCONJ";
    return { verb: afterPreposition || isSubject ? ["infinitive", "gerund"] : ["infinitive"], reflexive };
  }
  const auxiliary = auxiliaryBefore(span);
  if (auxiliary >= 0 && (language.participle.test(word) || sentence.heads[auxiliary] === head)) {
    return participleForm(word, !language.perfectAuxiliary.test(wordAt(sentence, auxiliary)), language);
  }
  // "establecida" is a participle whatever the parser says, while "olvida" only looks like one.
  const isSurely = word.length > 6 && !sentence.lemmas[head].startsWith(word.slice(0, -1));
  if (language.participle.test(word) && (isSurely || !hasSubject(span))) return participleForm(word, true, language);
  return {
    verb: language.past.test(word) ? ["past"] : ["present"],
    plural: language.pluralVerb.test(word),
    prospective: language.prospective.test(word),
    hidesSubject: language.personal?.test(word) && !hasSubject(span),
  };
}

/** What the determiners of a noun show. A bare noun leaves it open: "de uso" may be "of use" or "of uses". */
function shownByDeterminer(sentence: Sentence, noun: number, { determiners }: Inflection): Form {
  for (const word of dependents(sentence, noun, "det", "case").map((k) => wordAt(sentence, k))) {
    if (determiners.plural.test(word)) return { plural: true };
    if (determiners.masculine.test(word)) return { plural: false, feminine: false };
    if (determiners.feminine.test(word)) return { plural: false, feminine: true };
    if (/l'$|^(?:chaque|cada|ogni)$/.test(word)) return { plural: false };
  }
  return {};
}

/** The gender of the noun that an adjective modifies, by its determiner or else by its ending. */
function genderByNoun({ sentence, head }: Span, language: Inflection): boolean | undefined {
  const before = sentence.tags[head - 1] === "NOUN" ? head - 1 : dependents(sentence, head, "nsubj")[0];
  const noun = sentence.relations[head] === "amod" ? sentence.heads[head] : before;
  if (sentence.tags[noun] !== "NOUN") return undefined;
  return shownByDeterminer(sentence, noun, language).feminine ?? language.isFeminine(sentence.lemmas[noun]);
}

function formOf(span: Span, kind: SwitchKind, language: Inflection): Form {
  const { sentence, head } = span;
  const word = wordAt(sentence, head);
  if (kind === "verb") return verbForm(span, language);
  const lemma = sentence.lemmas[head];
  const singular = language.singular(word, lemma);
  const plural = singular !== word;
  if (kind === "adjective") {
    // A short form such as "gran" or "bel" is no feminine, and "heureux" does not show its number.
    const feminine = language.commonGender.test(lemma)
      ? genderByNoun(span, language)
      : singular !== lemma && /[ae]$/.test(singular);
    return { graded: language.graded.has(word), plural: plural || (/[sx]$/.test(word) ? undefined : false), feminine };
  }
  return { plural: plural || shownByDeterminer(sentence, head, language).plural };
}

/** A masculine singular adjective or participle in the gender and number that are wanted. */
function agree(masculine: string, { feminine, plural }: Form, { endings }: Inflection): string {
  const singular = (feminine && withEnding(masculine, endings.feminine)) || masculine;
  return (plural && withEnding(singular, endings.plural)) || singular;
}

/** The head in the form that is wanted, made from its infinitive. Tensed forms are too irregular for that. */
function conjugate(lemma: string, wanted: Form, language: Inflection): string | undefined {
  const [target] = wanted.verb ?? [];
  if (target === "infinitive") return lemma;
  if (target !== "participle" && target !== "gerund") return undefined;
  const made = withEnding(lemma, language.endings[target]);
  return made && target === "participle" ? agree(made, wanted, language) : made;
}

const clash = (one?: boolean, other?: boolean): boolean => one !== undefined && other !== undefined && one !== other;

function fitsAsItIs(own: Form, wanted: Form): boolean {
  return (
    own.verb?.[0] === wanted.verb?.[0] &&
    !clash(own.plural, wanted.plural) &&
    !clash(own.feminine, wanted.feminine) &&
    !own.hidesSubject &&
    !own.prospective === !wanted.prospective
  );
}

function lendVerb(site: Site, wanted: Form, language: Inflection): Loan | Refusal {
  const { sentence, start, head, end } = site.embedded;
  const misfit = { refused: "verb-form" };
  const plain = { ...plainLoan(site), governs: end - 1 > head && sentence.tags[end - 1] === "ADP" };
  if (sentence.tags[head] !== "VERB") return wanted.verb ? misfit : plain;
  if (holdsAuxiliary(site.embedded)) return holdsAuxiliary(site.matrix) || !wanted.verb ? plain : misfit;

  const own = verbForm(site.embedded, language);
  const lemma = sentence.lemmas[head];
  const bare = language.infinitive.test(lemma) ? respell(plain, head, lemma) : undefined;
  const loan = { ...plain, bare, passive: own.passive };
  const hasObjectPronoun = !own.reflexive && language.enclitic.test(wordAt(sentence, head));
  if (wanted.verb === undefined || (fitsAsItIs(own, wanted) && !hasObjectPronoun)) return loan;
  // Without an auxiliary, "alleged" may be a past as its translation is, or a participle.
  if (wanted.verb.includes("past") && own.verb?.[0] === "past") return misfit;
  // A Romance gerund cannot modify a noun, as "working" does in "people working".
  const { relations, tags } = site.matrix.sentence;
  const isAttribute = relations[site.matrix.head] === "acl" || tags[site.matrix.start - 1] === "NOUN";
  if (wanted.verb[0] === "gerund" && isAttribute) return misfit;
  const made = bare && !own.reflexive && start === head ? conjugate(lemma, wanted, language) : undefined;
  return made ? { ...loan, pieces: respell(loan, head, made) } : misfit;
}

/** A noun takes the matrix word's number, and an adjective its gender too. */
function lendNominal(site: Site, wanted: Form, language: Inflection): Loan | Refusal {
  const { sentence, start, head, end } = site.embedded;
  const loan = plainLoan(site);
  const tag = sentence.tags[head];
  // Unlike an English noun, a Romance one cannot stand for an adjective.
  const isVerb = tag === "VERB" && verbForm(site.embedded, language).verb?.[0] !== "participle";
  if (isVerb || (site.kind === "adjective" && (tag === "NOUN" || tag === "PROPN" || tag === "ADV")))
    return { refused: "word-class" };
  // The words of a longer phrase agree with each other, so it stays as it is.
  const isAlone = end === head + 1 && sentence.tags.slice(start, head).every((each) => each === "ADV");
  if (!isAlone && site.kind === "noun" && clash(wanted.plural, formOf(site.embedded, "noun", language).plural))
    return { refused: "phrase-number" };
  if (isAlone && tag === "VERB" && site.kind === "adjective")
    return lendVerb(site, { ...wanted, verb: ["participle"] }, language);
  if (!isAlone || tag !== (site.kind === "noun" ? "NOUN" : "ADJ")) return loan;
  const word = wordAt(sentence, head);
  const singular = language.singular(word, sentence.lemmas[head]);
  const spell = (form = word) => (form === word ? loan.pieces : respell(loan, head, form));
  const own = {
    ...formOf(site.embedded, site.kind, language),
    ...(sentence.tokens.length === 1 && { plural: singular !== word }),
  };
  const bare = spell(singular);
  if (clash(own.feminine, wanted.feminine) && !language.commonGender.test(sentence.lemmas[head])) {
    return {
      ...loan,
      bare,
      pieces: spell(agree(sentence.lemmas[head], { ...wanted, plural: wanted.plural ?? own.plural }, language)),
    };
  }
  if (!clash(own.plural, wanted.plural)) return { ...loan, bare };
  return { ...loan, bare, pieces: own.plural ? bare : spell(withEnding(word, language.endings.plural)) };
}

/** What keeps a Romance sentence from hosting a loan, whatever its first sound. */
export function objectionTo({ kind, matrix, embedded }: Site, language: Inflection): Refusal | undefined {
  // A pronoun that is written onto its verb, as in "hacerlo", would be lost.
  if (kind === "verb" && /^(?!s[ei]$)./.test(language.enclitic.exec(wordAt(matrix.sentence, matrix.head))?.[1] ?? ""))
    return { refused: "loses-pronoun" };
  // A noun modifies only a noun after it: "parque temático" is no "parque theme".
  const { tags } = matrix.sentence;
  const follows = tags[matrix.end] !== "NOUN" && /^(?:NOUN|PROPN|ADJ|ADV|AUX|VERB)$/.test(tags[matrix.start - 1]);
  return kind === "adjective" && isNoun(embedded.sentence, embedded.head) && follows
    ? { refused: "word-class" }
    : undefined;
}

/** The part of a grammar that follows from a language's inflection. */
export function romanceGrammar(language: Inflection): Grammar {
  return {
    formOf: (span, kind) => formOf(span, kind, language),
    // An h is not heard.
    opensWithVowel: (word) => /^h?[aeiouœ]/.test(word.normalize("NFD")),
    lend(site, wanted) {
      if (site.kind === "verb") return lendVerb(site, wanted, language);
      return site.kind === "noun" || site.kind === "adjective" ? lendNominal(site, wanted, language) : plainLoan(site);
    },
  };
}

import type { Language, LanguagePair } from "../languages/language.js";
import type { Side } from "../sentence.js";
import { holds } from "../spans/range.js";
import { evenEdges } from "./edges.js";
import type { Form, Refusal, Site, Span, SwitchKind } from "./grammar.js";
import { dependents, isDictionaryForm, isRefusal, wordAt } from "./spans.js";

type Forms = Readonly<Record<Side, Form>>;

/** The site with one span widened over the token beside it, or a refusal if that token is further off. */
function take(site: Site, side: Side, position: number, refused: string): Site | Refusal {
  const span = site[side];
  if (position < span.start - 1 || position > span.end) return { refused };
  return { ...site, [side]: { ...span, start: Math.min(span.start, position), end: Math.max(span.end, position + 1) } };
}

/** The token that marks a comparison: in the span, or before it where it opens with the word that is compared. */
function degreeMarker(span: Span, kind: SwitchKind, { grammar }: Language): number | undefined {
  const { sentence, start, end, head } = span;
  const isDegreeWord = (k: number) => grammar?.degreeWords?.has(wordAt(sentence, k));
  const isCompared = (k: number) => (kind === "adjective" && k === head) || sentence.tags[k] === "ADJ";
  for (let k = start; k < end; k++) if (isDegreeWord(k)) return k;
  if ((isCompared(start) || kind === "adjective") && isDegreeWord(start - 1)) return start - 1;
  for (let k = start; k < end; k++) {
    if (isCompared(k) && grammar?.formOf?.({ ...span, head: k }, "adjective").graded) return k;
  }
  return undefined;
}

/** "larger" answers to "más grande": the comparison has to be said once. */
function matchDegree(site: Site, { matrix, embedded }: LanguagePair): Site | Refusal {
  const ours = degreeMarker(site.matrix, site.kind, matrix);
  if (ours === undefined) return site;
  const theirs = degreeMarker(site.embedded, site.kind, embedded);
  const replaced = holds(site.matrix, ours);
  if (theirs === undefined) {
    // What translates "más importante" without a comparison, such as "main", cannot follow "más".
    const fits = !embedded.grammar?.degreeWords || (!replaced && isDictionaryForm(site.embedded));
    return fits ? site : { refused: replaced ? "loses-degree" : "doubles-degree" };
  }
  if (replaced === holds(site.embedded, theirs)) return site;
  return replaced ? take(site, "embedded", theirs, "loses-degree") : take(site, "matrix", ours, "doubles-degree");
}

function reflexiveMarker({ sentence, head }: Span, form: Form, words?: ReadonlySet<string>): number | undefined {
  if (form.reflexive) return head;
  if (words === undefined) return undefined;
  // The pronoun may stand before the auxiliaries, whatever the parser made of it.
  let before = head - 1;
  while (before >= 0 && sentence.tags[before] === "AUX") before--;
  const isReflexive = (k: number) => sentence.tags[k] === "PRON" && words.has(wordAt(sentence, k));
  return [before, ...dependents(sentence, head, "expl", "obj", "iobj")].find(isReflexive);
}

function hasObject({ sentence, head }: Span, except?: number): boolean {
  return dependents(sentence, head, "obj").some((k) => k !== except);
}

const takesClause = ({ sentence, head }: Span): boolean => dependents(sentence, head, "ccomp", "csubj").length > 0;

/** A reflexive pronoun goes with its verb, unless the matrix's is still needed or can serve the loan. */
function matchReflexive(site: Site, forms: Forms, { matrix, embedded }: LanguagePair): Site | Refusal {
  const refused = "reflexive-verb";
  const ours = reflexiveMarker(site.matrix, forms.matrix, matrix.grammar?.reflexives);
  const theirs = reflexiveMarker(site.embedded, forms.embedded, embedded.grammar?.reflexives);
  if (ours === undefined) {
    // A passive in the matrix already says what the pronoun of "se usa" does.
    if (theirs === undefined || forms.matrix.passive) return site;
    return (hasObject(site.matrix) && !hasObject(site.embedded, theirs)) || takesClause(site.matrix)
      ? { refused }
      : take(site, "embedded", theirs, refused);
  }
  const replaced = holds(site.matrix, ours);
  if (theirs === undefined) {
    // A dictionary does not say whether the loan is transitive, and keeping the pronoun loses nothing.
    if (isDictionaryForm(site.embedded) && !replaced) return site;
    // "se queja" just "complains", but "se usa" is neither "uses" nor "se uses".
    const isTransitive = forms.embedded.passive || hasObject(site.embedded) || takesClause(site.matrix);
    if (isTransitive) return { refused };
    return take(site, "matrix", ours, refused);
  }
  if (replaced === holds(site.embedded, theirs)) return site;
  return replaced ? take(site, "embedded", theirs, refused) : take(site, "matrix", ours, refused);
}

/** Whether the matrix verb's object would lack the preposition that the loan needs, as after "partecipare". */
function lacksPreposition({ matrix, embedded }: Site, forms: Forms): boolean {
  const takesPreposition =
    embedded.sentence.tags[embedded.end] === "ADP" && !hasObject(embedded) && !forms.embedded.passive;
  return takesPreposition && dependents(matrix.sentence, matrix.head, "obj").some((k) => k >= matrix.end);
}

/** Whether a verb's particle, as in "gave it up" or "kündigte es an", lies outside its span. */
export function leavesParticle(span: Span): boolean {
  return dependents(span.sentence, span.head, "compound:prt").some((k) => !holds(span, k));
}

/** In "printemps et de fertilité", the second preposition repeats one that lies outside the span. */
function holdsLaterConjunct({ sentence: { tags }, start, end }: Span): boolean {
  for (let k = start + 1; k < end - 1; k++) if (tags[k] === "CCONJ" && tags[k + 1] === "ADP") return true;
  return false;
}

/** No adverb stands for a noun, and no "German" for "Alemania" after its preposition. */
function isOtherClass({ kind, matrix, embedded }: Site): boolean {
  const tag = embedded.sentence.tags[embedded.head];
  if (kind !== "noun" && kind !== "entity") return false;
  if (tag === "ADV") return kind === "noun";
  const isGoverned = dependents(matrix.sentence, matrix.head, "case").some((k) => k < matrix.start);
  return tag === "ADJ" && isGoverned && matrix.sentence.tags[matrix.head] !== "ADJ";
}

function matchVerbs(site: Site, forms: Forms, languages: LanguagePair): Site | Refusal {
  if (leavesParticle(site.matrix) || leavesParticle(site.embedded)) return { refused: "separated-verb" };
  if (forms.matrix.hidesSubject) return { refused: "loses-subject" };
  if (forms.matrix.prospective && !forms.embedded.prospective) return { refused: "loses-tense" };
  if (lacksPreposition(site, forms)) return { refused: "loses-preposition" };
  return matchReflexive(site, forms, languages);
}

/** Widens or narrows a site's spans until both say the same, and finds the form that the loan should take. */
export function matchSpans(given: Site, languages: LanguagePair): { site: Site; wanted: Form } | Refusal {
  const even = evenEdges(given, languages);
  if (isRefusal(even)) return even;
  const { kind } = even;
  if (isOtherClass(even)) return { refused: "word-class" };
  if (kind === "entity" || kind === "other") return { site: even, wanted: {} };
  if (holdsLaterConjunct(even.matrix) || holdsLaterConjunct(even.embedded)) return { refused: "uneven-conjuncts" };
  const formOf = (side: Side): Form => languages[side].grammar?.formOf?.(even[side], kind) ?? {};
  const wanted = formOf("matrix");
  const site =
    kind === "verb"
      ? matchVerbs(even, { matrix: wanted, embedded: formOf("embedded") }, languages)
      : matchDegree(even, languages);
  return isRefusal(site) ? site : { site, wanted };
}

import type { Language, LanguagePair } from "../languages/language.js";
import type { Side } from "../sentence.js";
import { holds } from "../spans/range.js";
import { evenEdges } from "./edges.js";
import type { Form, Refusal, Site, Span, SwitchKind } from "./grammar.js";
import { dependents, isRefusal, wordAt } from "./spans.js";

type Forms = Readonly<Record<Side, Form>>;

/** The site with one span widened over the token beside it, or a refusal if that token is further off. */
function take(site: Site, side: Side, position: number, refused: string): Site | Refusal {
  const span = site[side];
  if (position < span.start - 1 || position > span.end) return { refused };
  return { ...site, [side]: { ...span, start: Math.min(span.start, position), end: Math.max(span.end, position + 1) } };
}

/** The token that marks a comparison: of the span's head, or in a noun phrase of the adjective that opens it. */
function degreeMarker(span: Span, kind: SwitchKind, { grammar }: Language): number | undefined {
  const { sentence, start } = span;
  if (grammar?.degreeWords?.has(wordAt(sentence, start))) return start;
  const head = kind === "noun" ? start : span.head;
  if (kind === "noun" && (head === span.head || sentence.tags[head] !== "ADJ")) return undefined;
  if (grammar?.degreeWords?.has(wordAt(sentence, head - 1))) return head - 1;
  return grammar?.formOf?.({ ...span, head }, "adjective").graded ? head : undefined;
}

/** "larger" answers to "más grande": the comparison has to be said once. */
function matchDegree(site: Site, { matrix, embedded }: LanguagePair): Site | Refusal {
  const ours = degreeMarker(site.matrix, site.kind, matrix);
  if (ours === undefined) return site;
  const theirs = degreeMarker(site.embedded, site.kind, embedded);
  // In "casa más grande" the comparison lies further inside.
  if (theirs === undefined && site.kind === "noun") return site;
  const replaced = holds(site.matrix, ours);
  if (theirs === undefined) return replaced && embedded.grammar?.degreeWords ? { refused: "loses-degree" } : site;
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

/** A reflexive pronoun goes with its verb, unless the matrix's is still needed or can serve the loan. */
function matchReflexive(site: Site, forms: Forms, { matrix, embedded }: LanguagePair): Site | Refusal {
  const refused = "reflexive-verb";
  const ours = reflexiveMarker(site.matrix, forms.matrix, matrix.grammar?.reflexives);
  const theirs = reflexiveMarker(site.embedded, forms.embedded, embedded.grammar?.reflexives);
  if (ours === undefined) {
    // A passive in the matrix already says what the pronoun of "se usa" does.
    if (theirs === undefined || forms.matrix.passive) return site;
    return hasObject(site.matrix) && !hasObject(site.embedded, theirs)
      ? { refused }
      : take(site, "embedded", theirs, refused);
  }
  const replaced = holds(site.matrix, ours);
  if (theirs === undefined) {
    // A transitive loan needs the pronoun: "se usa" becomes "se uses", but "se queja" just "complains".
    // A dictionary does not say which it is, and keeping the pronoun loses nothing.
    const { sentence, start, end } = site.embedded;
    const isDictionaryForm = end - start === sentence.tokens.length;
    const isTransitive =
      forms.embedded.passive ||
      hasObject(site.embedded) ||
      dependents(site.matrix.sentence, site.matrix.head, "ccomp", "csubj").length > 0 ||
      (isDictionaryForm && !replaced);
    if (isTransitive) return replaced ? { refused } : site;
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
  if (kind === "entity" || kind === "other") return { site: even, wanted: {} };
  if (kind === "noun" && even.embedded.sentence.tags[even.embedded.head] === "ADV") return { refused: "word-class" };
  if (holdsLaterConjunct(even.matrix) || holdsLaterConjunct(even.embedded)) return { refused: "uneven-conjuncts" };
  const formOf = (side: Side): Form => languages[side].grammar?.formOf?.(even[side], kind) ?? {};
  const wanted = formOf("matrix");
  const site =
    kind === "verb"
      ? matchVerbs(even, { matrix: wanted, embedded: formOf("embedded") }, languages)
      : matchDegree(even, languages);
  return isRefusal(site) ? site : { site, wanted };
}

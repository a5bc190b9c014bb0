import type { LanguagePair } from "../languages/language.js";
import type { Side } from "../sentence.js";
import type { Form, Refusal, Site, Span } from "./grammar.js";
import { contains, dependents, wordAt } from "./spans.js";

type Forms = Readonly<Record<Side, Form>>;

/** The site with one span widened over the token beside it, or a refusal if that token is further off. */
function take(site: Site, side: Side, position: number, refused: string): Site | Refusal {
  const span = site[side];
  if (position < span.start - 1 || position > span.end) return { refused };
  return { ...site, [side]: { ...span, start: Math.min(span.start, position), end: Math.max(span.end, position + 1) } };
}

function degreeMarker({ sentence, head }: Span, form: Form, words?: ReadonlySet<string>): number | undefined {
  if (words?.has(wordAt(sentence, head - 1))) return head - 1;
  return form.graded ? head : undefined;
}

/** "larger" answers to "más grande": the comparison has to be said once. */
export function matchDegree(site: Site, forms: Forms, { matrix, embedded }: LanguagePair): Site | Refusal {
  const ours = degreeMarker(site.matrix, forms.matrix, matrix.grammar?.degreeWords);
  const theirs = degreeMarker(site.embedded, forms.embedded, embedded.grammar?.degreeWords);
  if (ours === undefined) return site;
  const replaced = contains(site.matrix, ours);
  if (theirs === undefined) return replaced && embedded.grammar?.degreeWords ? { refused: "loses-degree" } : site;
  if (replaced === contains(site.embedded, theirs)) return site;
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
export function matchReflexive(site: Site, forms: Forms, { matrix, embedded }: LanguagePair): Site | Refusal {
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
  const replaced = contains(site.matrix, ours);
  if (theirs === undefined) {
    // A transitive loan needs the pronoun: "se usa" becomes "se uses", but "se queja" just "complains".
    const isTransitive = forms.embedded.passive || hasObject(site.embedded);
    if (isTransitive) return replaced ? { refused } : site;
    return take(site, "matrix", ours, refused);
  }
  if (replaced === contains(site.embedded, theirs)) return site;
  return replaced ? take(site, "embedded", theirs, refused) : take(site, "matrix", ours, refused);
}

/** Whether the matrix verb's object would lack the preposition that the loan needs, as after "partecipare". */
export function lacksPreposition({ matrix, embedded }: Site, forms: Forms): boolean {
  const takesPreposition =
    embedded.sentence.tags[embedded.end] === "ADP" && !hasObject(embedded) && !forms.embedded.passive;
  return takesPreposition && dependents(matrix.sentence, matrix.head, "obj").some((k) => k >= matrix.end);
}

/** Whether a verb's particle, as in "gave it up" or "kündigte es an", lies outside its span. */
export function leavesParticle(span: Span): boolean {
  return dependents(span.sentence, span.head, "compound:prt").some((k) => !contains(span, k));
}

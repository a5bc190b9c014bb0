import type { Hosting, Loan, Piece, Refusal, Site, Span } from "../../join/grammar.js";
import { leavesParticle } from "../../join/markers.js";
import { dependents, isName, isRefusal, piecesOf, wordAt } from "../../join/spans.js";
import type { Tag } from "../../sentence.js";
import type { LanguagePair } from "../language.js";
import {
  adverbEnd,
  type Carrier,
  carrierAt,
  findCarrier,
  findLightVerb,
  isAttribute,
  type Morphology,
  tagOf,
} from "./morphology.js";

import { spellsName } from "./names.js";

const NOMINAL_ROLES = new Set(["nsubj", "obj", "obl", "nmod", "compound", "amod"]);
const IN_BARE_VERB: ReadonlySet<Tag> = new Set(["VERB", "AUX", "PART", "ADP", "ADV"]);

/** `pieces` for the matrix tokens up to `last`. The function words after it, up to `end`, stay. */
function replace({ sentence, start }: Span, last: number, end: number, pieces: readonly Piece[]): Hosting {
  return { range: { start, end }, pieces: [...pieces, ...piecesOf(sentence, { start: last + 1, end }, "matrix")] };
}

/** The loan without the prepositions, articles and auxiliaries that open it: the matrix says those after the word. */
function dropOpeners({ matrix, embedded }: Site, loan: Loan, { functionWords }: Morphology): Loan {
  const { tags } = embedded.sentence;
  const answered = functionWords.has(wordAt(matrix.sentence, matrix.start));
  let k = loan.range.start;
  const isOpener = (tag: Tag) =>
    ["ADP", "AUX", "PART"].includes(tag) || (tag === "DET" && k > loan.range.start && !answered);
  while (k < embedded.head && isOpener(tags[k])) k++;
  const drop = (pieces: readonly Piece[]) =>
    pieces.filter(
      ({ text }, n) =>
        n >= k - loan.range.start || text.toLowerCase() !== wordAt(embedded.sentence, loan.range.start + n),
    );
  return k === loan.range.start ? loan : { ...loan, pieces: drop(loan.pieces), bare: loan.bare && drop(loan.bare) };
}

/** A foreign verb enters bare, and a light verb takes the inflection. */
function hostVerb(carrier: Carrier, loan: Loan, morphology: Morphology): Hosting | Refusal {
  const { span, other, at } = carrier;
  // The matrix's case or postposition does the work of a preposition that the verb governs.
  const bare = loan.governs ? loan.bare?.slice(0, -1) : loan.bare;
  if (bare === undefined) return { refused: "no-bare-verb" };
  if (!other.sentence.tags.slice(other.start, other.end).every((tag) => IN_BARE_VERB.has(tag))) {
    return { refused: "verb-with-object" };
  }
  const own = findLightVerb(carrier, morphology);
  // The noun of a compound verb may govern a genitive, which a verb cannot.
  const isNoun = !morphology.isVerb(carrier) || at > span.start;
  if (isNoun && morphology.isGenitive?.(carrierAt(span, span.start - 1, other))) return { refused: "strands-genitive" };
  if (own !== undefined && !morphology.isVerb(carrier)) return replace(span, at, Math.max(span.end, own + 1), bare);
  // "Give", "take" and "keep" are light verbs themselves, which speakers do not borrow.
  if (at === span.start && morphology.isSupportVerb(carrier.word)) return { refused: "function-word" };
  let verb = carrier;
  let lightVerb = morphology.lightVerbFor(verb, loan.passive);
  if (lightVerb === undefined && morphology.isSupportVerb(wordAt(span.sentence, at + 1))) {
    verb = carrierAt(span, at + 1, other);
    lightVerb = morphology.lightVerbFor(verb, loan.passive);
  }
  if (lightVerb === undefined) return { refused: "no-light-verb" };
  // In "जुड़ा हुआ" the light verb is there already.
  const isSaid = own === verb.at + 1 && wordAt(span.sentence, own).startsWith(lightVerb.slice(0, 2));
  const pieces = isSaid ? bare : [...bare, { text: lightVerb, side: "matrix" } as const];
  return replace(span, verb.at, Math.max(span.end, verb.at + 1), pieces);
}

/** A participle or gerund that stands where an adjective or a noun would. */
function isNominalForm({ sentence, head }: Span): boolean {
  const role = sentence.relations[head];
  const inflected = wordAt(sentence, head) !== sentence.lemmas[head];
  return (
    inflected &&
    (NOMINAL_ROLES.has(role) || (role === "acl" && dependents(sentence, head, "nsubj", "obj").length === 0))
  );
}

/**
 * Whether a loan with words after its head, such as "surface of the moon", can stand for a phrase in the other order.
 * It can for a plain genitive whose first noun nothing to its left may modify, as that noun is no longer first.
 */
function survivesReordering(carrier: Carrier, morphology: Morphology): boolean {
  const { span, other, at } = carrier;
  const { tags } = other.sentence;
  const after = tags.slice(other.head + 1, other.end);
  if (!after.includes("ADP")) return true;
  const { functionWords, linkers } = morphology;
  const isLinkOrContent = (word: string) => linkers?.has(word) || (/\p{L}/u.test(word) && !functionWords.has(word));
  for (let k = span.start; k < at; k++) {
    const inner = carrierAt(span, k, other);
    if (!isLinkOrContent(inner.word) || morphology.hasCase(inner)) return false;
  }
  const before = carrierAt(span, span.start - 1, other);
  const modified = isLinkOrContent(before.word) && !morphology.hasCase(before);
  return (
    tagOf(other) === "NOUN" && !modified && !after.includes("PRON") && findLightVerb(carrier, morphology) === undefined
  );
}

/** Whether a case inside the span would be lost, or the preposition of "especially in Peru" be said twice. */
function missesCase({ span, other, at }: Carrier, morphology: Morphology): boolean {
  const tags = other.sentence.tags.slice(other.start, other.end);
  if (tags.includes("ADP")) return tags[0] === "ADV" && tags[1] === "ADP";
  for (let k = span.start; k < at; k++) {
    if (!isName(span.sentence, k) && morphology.hasCase(carrierAt(span, k, other)) && !tags.includes("CCONJ"))
      return true;
  }
  return false;
}

/** The loan as a verb. Its lender gave no bare form if the matrix word is the noun of a compound verb. */
function asVerb(site: Site, loan: Loan, languages: LanguagePair): Loan {
  if (site.kind === "verb" || leavesParticle(site.embedded)) return loan;
  const verb = languages.embedded.grammar?.lend?.({ ...site, kind: "verb" }, {}, languages);
  return verb === undefined || isRefusal(verb) ? loan : verb;
}

function hostWord(
  site: Site,
  carrier: Carrier,
  given: Loan,
  languages: LanguagePair,
  morphology: Morphology,
): Hosting | Refusal {
  const { matrix, embedded } = site;
  const tag = tagOf(embedded);
  const isAdverb = tag === "ADV" || (site.kind === "other" && embedded.sentence.tags[embedded.start] === "ADP");
  const loan = isAdverb ? given : dropOpeners(site, given, morphology);
  if (tag === "VERB" && site.kind !== "entity") {
    // One participle before a noun stands for another.
    const alone = !morphology.functionWords.has(wordAt(matrix.sentence, carrier.at + 1));
    if (
      isAttribute(embedded) &&
      alone &&
      !morphology.hasCase(carrier) &&
      findLightVerb(carrier, morphology) === undefined
    ) {
      return replace(matrix, carrier.at, matrix.end, loan.pieces);
    }
    // Nobody says "do become" or "do want", and "do call" is to phone.
    if (languages.embedded.basicVerbs?.has(embedded.sentence.lemmas[embedded.head])) return { refused: "basic-verb" };
    const hosting = hostVerb(carrier, asVerb(site, loan, languages), morphology);
    if (!isRefusal(hosting) || !isNominalForm(embedded)) return hosting;
  }
  if (morphology.isVerb(carrier) && !spellsName(carrier)) return { refused: "verb-for-other-class" };

  if (tag === "ADJ" && morphology.hasCase(carrier)) return { refused: "adjective-for-noun" };
  if (isAdverb) {
    return {
      range: { start: matrix.start, end: Math.max(matrix.end, adverbEnd(carrier, morphology)) },
      pieces: loan.pieces,
    };
  }
  if (missesCase(carrier, morphology)) return { refused: "case-inside-phrase" };
  if (site.kind !== "entity" && !survivesReordering(carrier, morphology)) return { refused: "reordered-phrase" };
  const linked = isAttribute(embedded) && morphology.linkers?.has(wordAt(matrix.sentence, carrier.at + 1));
  const last = linked ? carrier.at + 1 : carrier.at;
  return replace(matrix, last, Math.max(matrix.end, last + 1), morphology.inflect(carrier, loan, languages.embedded));
}

/** Takes the word before the switch into it, if that word's spelling depended on the word that is gone. */
function detachNeighbour({ sentence }: Span, hosting: Hosting, { detach }: Morphology): Hosting {
  const { start, end } = hosting.range;
  const before = sentence.tokens[start - 1]?.text ?? "";
  const text = detach?.(before, wordAt(sentence, start)) ?? before;
  return text === before
    ? hosting
    : { range: { start: start - 1, end }, pieces: [{ text, side: "matrix" }, ...hosting.pieces] };
}

/** The `host` of a head-final language: a loan takes the place of stems, and all that follows them stays. */
export function host(site: Site, loan: Loan, languages: LanguagePair, morphology: Morphology): Hosting | Refusal {
  const carrier = findCarrier(site.matrix, site.embedded, morphology);
  if (isRefusal(carrier)) return carrier;
  const hosting = hostWord({ ...site, matrix: carrier.span }, carrier, loan, languages, morphology);
  return isRefusal(hosting) ? hosting : detachNeighbour(carrier.span, hosting, morphology);
}

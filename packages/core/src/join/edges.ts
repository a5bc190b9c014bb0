import type { Language, LanguagePair } from "../languages/language.js";
import type { Tag } from "../sentence.js";
import type { Refusal, Site, Span } from "./grammar.js";
import { wordAt } from "./spans.js";

const PUNCTUATION = /^(?![%‰#@&])\p{P}+$/u;
const OPENING = /^[\p{Ps}«]$/u;
const CLOSING = /^[\p{Pe}»]$/u;
const QUOTE = /^["“”„]$/;
const CONTENT: ReadonlySet<Tag> = new Set(["NOUN", "PROPN", "ADJ", "ADV", "VERB", "X"]);

function trimPunctuation(span: Span): Span {
  const { tokens } = span.sentence;
  let { start, end } = span;
  while (start < span.head && PUNCTUATION.test(tokens[start].text)) start++;
  while (end - 1 > span.head && PUNCTUATION.test(tokens[end - 1].text)) end--;
  return start === span.start && end === span.end ? span : { ...span, start, end };
}

/** Whether a span opens a bracket or quotation that it does not close, or the other way round. */
function cutsBrackets({ sentence, start, end }: Span): boolean {
  let depth = 0;
  let quotes = 0;
  for (let k = start; k < end && depth >= 0; k++) {
    const { text } = sentence.tokens[k];
    if (text.length > 1) continue;
    if (QUOTE.test(text)) quotes++;
    else depth += Number(OPENING.test(text)) - Number(CLOSING.test(text));
  }
  return depth !== 0 || quotes % 2 === 1;
}

type Opener = "adposition" | "article" | "content" | "other";

function opener({ sentence, start, head }: Span, { grammar }: Language): Opener {
  const tag = sentence.tags[start];
  // The "La" of "La Paz" is part of the name.
  if (start === head || (start > 0 && /^\p{Lu}/u.test(sentence.tokens[start].text))) return "content";
  if (tag === "ADP") return "adposition";
  if (grammar?.articles?.has(wordAt(sentence, start))) return "article";
  return CONTENT.has(tag) ? "content" : "other";
}

/** Whether a span's first word has no counterpart at the start of the other span. */
function isSurplus(own: Opener, other: Opener): boolean {
  return own === "adposition" ? other !== own : own === "article" && other === "content";
}

function endsInAdposition({ sentence, end, head }: Span): boolean {
  return end - 1 > head && sentence.tags[end - 1] === "ADP";
}

/**
 * Evens out the edges of a site. Punctuation stays the matrix's. An article or adposition that only one span has
 * is left out of it, so that the sentence keeps the matrix's or takes the loan's, never both and never neither.
 */
export function evenEdges(site: Site, languages: LanguagePair): Site | Refusal {
  let matrix = trimPunctuation(site.matrix);
  let embedded = trimPunctuation(site.embedded);
  // A postposition answers to a preposition.
  const mirrored = (one: Span, other: Span) => endsInAdposition(one) && other.sentence.tags[other.start] === "ADP";
  if (site.kind !== "other" && !mirrored(matrix, embedded) && !mirrored(embedded, matrix)) {
    for (;;) {
      const [ours, theirs] = [opener(matrix, languages.matrix), opener(embedded, languages.embedded)];
      if (isSurplus(ours, theirs)) matrix = { ...matrix, start: matrix.start + 1 };
      else if (!isSurplus(theirs, ours)) break;
      // Without its preposition, the "de nuit" that translates "nocturnal" is no adjective.
      else if (site.kind === "adjective" && theirs === "adposition") return { refused: "phrase-for-adjective" };
      else embedded = { ...embedded, start: embedded.start + 1 };
    }
    // The adposition that ends a verb's span is its particle.
    if (site.kind !== "verb" && endsInAdposition(matrix) !== endsInAdposition(embedded)) {
      if (endsInAdposition(matrix)) matrix = { ...matrix, end: matrix.end - 1 };
      else embedded = { ...embedded, end: embedded.end - 1 };
    }
  }
  if (cutsBrackets(matrix) || cutsBrackets(embedded)) return { refused: "cuts-brackets" };
  return { kind: site.kind, matrix, embedded };
}

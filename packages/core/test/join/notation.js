import { joinSite } from "../../dist/join/join.js";
import { splice } from "../../dist/join/splice.js";
import { loadLanguage } from "../../dist/languages/load.js";

const RELATIONS = { AUX: "aux", DET: "det", PRON: "nsubj", ADP: "case" };
const HEAD_TAGS = { noun: "NOUN", verb: "VERB", adjective: "ADJ", entity: "PROPN", other: "X" };

/**
 * Reads an analysed sentence with one span from a line such as `l'/DET~[école] est/AUX`.
 * A token is `word/TAG/lemma/relation`, of which all but the word may be left out; `~` parts tokens that no space does.
 * Brackets mark the span. Its head is the token with a `*`, or else its last, and every other token hangs on it.
 */
export function readSpan(line, kind = "noun") {
  const sentence = { text: "", tokens: [], tags: [], lemmas: [], heads: [], relations: [], entities: [] };
  const span = { sentence };
  for (const [, gap, open, star, body, close] of line.matchAll(/([ ~]?)(\[?)(\*?)([^ ~\]]+)(\]?)/g)) {
    const [text, tag, lemma, relation] = body.split("/");
    const position = sentence.tokens.length;
    if (open) span.start = position;
    if (close) span.end = position + 1;
    if (star || close) span.head ??= position;
    sentence.text += (gap === " " ? " " : "") + text;
    sentence.tokens.push({ text, start: sentence.text.length - text.length, end: sentence.text.length });
    sentence.tags.push(tag || (span.head === position ? HEAD_TAGS[kind] : "X"));
    sentence.lemmas.push(lemma || text.toLowerCase());
    sentence.relations.push(relation ?? RELATIONS[tag] ?? "dep");
  }
  sentence.heads = sentence.tokens.map((_, k) => (k === span.head ? -1 : span.head));
  return span;
}

/** Joins and splices one site. A refusal gives its reason as the text. */
export async function switched(codes, kind, matrix, embedded, tokenized = false) {
  const [matrixLanguage, embeddedLanguage] = await Promise.all(codes.split("-").map(loadLanguage));
  const languages = { matrix: matrixLanguage, embedded: embeddedLanguage, tokenized };
  const site = { kind, matrix: readSpan(matrix, kind), embedded: readSpan(embedded, kind) };
  const joined = joinSite(site, languages);
  if ("refused" in joined) return { text: joined.refused };
  return splice({ matrix: site.matrix.sentence, embedded: site.embedded.sentence }, [joined], languages);
}

import type { Form, Loan, Refusal, Site } from "../../join/grammar.js";
import { dependents, isName, isRefusal, piecesOf, plainLoan, respell, wordAt } from "../../join/spans.js";
import type { Sentence } from "../../sentence.js";
import type { Language } from "../language.js";
import {
  adverbEnd,
  type Carrier,
  carrierAt,
  findCarrier,
  findLightVerb,
  type Morphology,
  tagOf,
} from "./morphology.js";

import { spellsName } from "./names.js";

/** A folded word with the capitals of the token that it was made from. */
function recase(sentence: Sentence, at: number, word: string): string {
  const folded = wordAt(sentence, at);
  let shared = 0;
  while (shared < word.length && word[shared] === folded[shared]) shared++;
  return sentence.tokens[at].text.slice(0, shared) + word.slice(shared);
}

/** The embedded tokens up to `end`, with a folded word in place of the one at `at`. */
function loanWith(site: Site, end: number, at: number, word: string): Loan {
  const { sentence, start } = site.embedded;
  const loan = plainLoan(site, { start, end });
  return { ...loan, pieces: respell(loan, at, recase(sentence, at, word)) };
}

function lendVerb(site: Site, carrier: Carrier, wanted: Form, morphology: Morphology): Loan | Refusal {
  const { sentence, start } = site.embedded;
  const lightVerb = morphology.isVerb(carrier) ? undefined : findLightVerb(carrier, morphology);
  if (lightVerb !== undefined && lightVerb > carrier.at + 1) return { refused: "split-light-verb" };
  if (
    lightVerb !== undefined &&
    tagOf(site.embedded) === "NOUN" &&
    morphology.shed(carrier, { plural: false }).length < carrier.word.length
  )
    return { refused: "no-verb-form" };
  const verb = lightVerb === undefined ? carrier : carrierAt(site.embedded, lightVerb, site.matrix);
  const word = morphology.lendVerb(verb, wanted);
  const finite = wanted.verb === undefined || wanted.verb[0] === "present" || wanted.verb[0] === "past";
  // Where the matrix's auxiliary carries the tense, the noun of a compound verb says all that is missing.
  if (lightVerb !== undefined && wanted.verb?.[0] === "participle" && morphology.auxiliaries) {
    return { range: { start, end: lightVerb + 1 }, pieces: plainLoan(site, { start, end: lightVerb }).pieces };
  }
  if (word === undefined) return { refused: "no-verb-form" };
  let end = verb.at + 1;
  while (finite && morphology.auxiliaries?.has(wordAt(sentence, end))) end++;
  return loanWith(site, end, verb.at, word);
}

/** Each of the nouns that "and" or a comma joins sheds its case. An article goes unless the matrix gives up its own. */
function lendPhrase(
  { span, at, other }: Carrier,
  wanted: Form,
  language: Language,
  morphology: Morphology,
): Loan | Refusal {
  const { sentence } = span;
  const pieces = piecesOf(sentence, { start: span.start, end: at + 1 }, "embedded");
  let start = span.start;
  for (let k = start; k <= at; k++) {
    const word = carrierAt({ ...span, start }, k, other);
    if (k === at || (sentence.tags[k] === "NOUN" && /^(?:CCONJ|PUNCT)$/.test(sentence.tags[k + 1]))) {
      const bare = morphology.shed(word, wanted);
      if (!isName(sentence, k) && morphology.isMisread?.(bare, word)) return { refused: "no-stem" };
      pieces[k - span.start] = { ...pieces[k - span.start], text: recase(sentence, k, bare) };
      start = k + 1;
    } else if (
      !morphology.functionWords.has(word.word) &&
      !/^(?:ADP|VERB)$/.test(sentence.tags[k + 1]) &&
      morphology.hasCase(word)
    ) {
      // No postposition or participle governs this case, so a verb outside the span does.
      return { refused: "case-inside-phrase" };
    }
  }
  const needsArticle = other.sentence.tags.slice(other.start, other.end).includes("DET");
  const isArticle = (text: string) => language.grammar?.articles?.has(text) === true;
  const quantified = pieces.some(({ text }, k) => k > 0 && sentence.tags[span.start + k] === "DET" && !isArticle(text));
  if (quantified && other.sentence.tags[other.start - 1] === "DET") return { refused: "doubles-determiner" };
  return {
    range: { start: span.start, end: at + 1 },
    bare: undefined,
    vowelFirst: undefined,
    pieces: pieces.filter(({ text }, k) => needsArticle || k === 0 || !isArticle(text)),
  };
}

/** The `lend` of a head-final language: case and postpositions stay behind, as the matrix has its own. */
export function lend(site: Site, wanted: Form, language: Language, morphology: Morphology): Loan | Refusal {
  const { matrix, embedded, kind } = site;
  const carrier = findCarrier(embedded, matrix, morphology);
  if (isRefusal(carrier)) return carrier;
  if (kind === "verb") return lendVerb(site, carrier, wanted, morphology);
  if (morphology.isVerb(carrier) && !spellsName(carrier)) return { refused: "verb-for-other-class" };
  const end = Math.max(embedded.end, adverbEnd(carrier, morphology));
  const { tags, relations } = matrix.sentence;
  const marked = tagOf(matrix) === "ADJ" && (end > carrier.at + 1 || morphology.hasCase(carrier));
  const isAdverb =
    tagOf(matrix) === "ADV" ||
    (marked &&
      relations[matrix.head] === "advmod" &&
      dependents(matrix.sentence, matrix.head, "case", "mark").length === 0);
  // A phrase that replaces the matrix's preposition too needs its own case.
  if (isAdverb || (matrix.start < matrix.head && tags[matrix.start] === "ADP")) {
    const last = wordAt(embedded.sentence, end - 1);
    return loanWith(site, end, end - 1, morphology.detach?.(last, wordAt(embedded.sentence, end)) ?? last);
  }
  if (tagOf(matrix) === "ADJ" && morphology.hasCase(carrier)) return { refused: "adjective-for-noun" };
  return lendPhrase(carrier, wanted, language, morphology);
}

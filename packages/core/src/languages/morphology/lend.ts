import type { Form, Loan, Refusal, Site } from "../../join/grammar.js";
import { plainLoan, respell, wordAt } from "../../join/spans.js";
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

/** The embedded tokens up to `end`, with a folded word in place of the one at `at`, whose capitals it gets back. */
function loanWith(site: Site, end: number, at: number, word: string): Loan {
  const { sentence, start } = site.embedded;
  const [written, folded] = [sentence.tokens[at].text, wordAt(sentence, at)];
  let shared = 0;
  while (shared < word.length && word[shared] === folded[shared]) shared++;
  const loan = plainLoan(site, { start, end });
  return { ...loan, pieces: respell(loan, at, written.slice(0, shared) + word.slice(shared)) };
}

function lendVerb(site: Site, carrier: Carrier, wanted: Form, morphology: Morphology): Loan | Refusal {
  const { sentence, start } = site.embedded;
  const lightVerb = morphology.isVerb(carrier) ? undefined : findLightVerb(carrier, morphology);
  if (lightVerb !== undefined && lightVerb > carrier.at + 1) return { refused: "split-light-verb" };
  if (lightVerb !== undefined && tagOf(site.embedded) === "NOUN" && morphology.hasCase(carrier))
    return { refused: "no-verb-form" };
  const verb = lightVerb === undefined ? carrier : carrierAt(site.embedded, lightVerb, site.matrix);
  const word = morphology.lendVerb(verb, wanted);
  const finite = wanted.verb === undefined || wanted.verb[0] === "present" || wanted.verb[0] === "past";
  // Where the matrix's auxiliary carries the tense, the noun of a compound verb says all that is missing.
  if (lightVerb !== undefined && !finite && morphology.auxiliaries) {
    return { range: { start, end: lightVerb + 1 }, pieces: plainLoan(site, { start, end: lightVerb }).pieces };
  }
  if (word === undefined) return { refused: "no-verb-form" };
  let end = verb.at + 1;
  while (finite && morphology.auxiliaries?.has(wordAt(sentence, end))) end++;
  return loanWith(site, end, verb.at, word);
}

/** Why a noun or adjective with the words before it would not be a whole phrase once its case is gone. */
function objectionTo(carrier: Carrier, morphology: Morphology): string | undefined {
  const { span, at, other } = carrier;
  if (tagOf(other) === "ADJ" && morphology.hasCase(carrier)) return "adjective-for-noun";
  for (let k = span.start; k < at; k++) {
    const inner = carrierAt(span, k, other);
    if (morphology.functionWords.has(inner.word) || !morphology.hasCase(inner)) continue;
    // A postposition or participle may govern the case. Otherwise a verb outside the span does.
    if (!["ADP", "VERB"].includes(span.sentence.tags[k + 1])) return "case-inside-phrase";
  }
  return morphology.isHalf?.(carrier) ? "half-a-compound" : undefined;
}

/** The `lend` of a head-final language: case and postpositions stay behind, as the matrix has its own. */
export function lend(site: Site, wanted: Form, morphology: Morphology): Loan | Refusal {
  const { matrix, embedded, kind } = site;
  const carrier = findCarrier(embedded, matrix, morphology);
  if (carrier === undefined) return { refused: "function-word" };
  if (kind === "verb") return lendVerb(site, carrier, wanted, morphology);
  if (morphology.isVerb(carrier) && !spellsName(carrier)) return { refused: "verb-for-other-class" };
  const { at } = carrier;
  const isAdverbial =
    tagOf(matrix) === "ADV" || (tagOf(matrix) === "ADJ" && matrix.sentence.relations[matrix.head] === "advmod");
  // A phrase that replaces the matrix's preposition too needs its own case.
  if (isAdverbial || (matrix.start < matrix.head && matrix.sentence.tags[matrix.start] === "ADP")) {
    const end = Math.max(embedded.end, adverbEnd(carrier, morphology));
    const last = wordAt(embedded.sentence, end - 1);
    return loanWith(site, end, end - 1, morphology.detach?.(last, wordAt(embedded.sentence, end)) ?? last);
  }
  const refused = objectionTo(carrier, morphology);
  return refused ? { refused } : loanWith(site, at + 1, at, morphology.shed(carrier, wanted));
}

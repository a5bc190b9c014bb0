import type { Sentence } from "../sentence.js";
import type { Span } from "./grammar.js";
import { dependents } from "./spans.js";

/** The verb whose auxiliaries and subject a verb shares: in "has washed and dried", "washed" for "dried". */
export function leadingVerb(sentence: Sentence, verb: number): number {
  const shares = sentence.relations[verb] === "conj" && sentence.tags[sentence.heads[verb]] === "VERB";
  return shares && dependents(sentence, verb, "aux", "nsubj", "mark").length === 0 ? sentence.heads[verb] : verb;
}

/** The auxiliary that decides the form of a verb which follows it, or -1. */
export function auxiliaryBefore({ sentence, head }: Span): number {
  let before = head - 1;
  while (before >= 0 && sentence.tags[before] === "ADV") before--;
  if (sentence.tags[before] === "AUX") return before;
  const verb = leadingVerb(sentence, head);
  return dependents(sentence, verb, "aux", "cop").findLast((k) => k < verb) ?? -1;
}

export function hasSubject({ sentence, head }: Span): boolean {
  return dependents(sentence, leadingVerb(sentence, head), "nsubj", "csubj", "expl").length > 0;
}

/** Whether a span holds its verb's auxiliary, so that it is inflected whole and needs no refitting. */
export function holdsAuxiliary({ sentence, start, end, head }: Span): boolean {
  for (let k = start; k < end; k++) if (k !== head && sentence.tags[k] === "AUX") return true;
  return false;
}

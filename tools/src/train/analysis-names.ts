/** Training data for the name finders of languages that have no corpus of names. Its labels are partly unknown. */
import { ENTITY_TYPES, nameLabelsOf } from "@codeswitch/core/analyze/model/names";
import { type Evidence, projectEntities } from "@codeswitch/core/analyze/project/evidence";
import { evidentTag } from "@codeswitch/core/analyze/project/profile";
import type { LabeledSentence, ParsedSentence } from "@codeswitch/core/analyze/train/examples";
import { TAGS, type Tag } from "@codeswitch/core/sentence";
import type { Gazetteer } from "./analysis-hints.js";
import type { Projected } from "./analysis-projection.js";

const OUTSIDE = 0b1;
const BEGINS = 0b0101010;
const CONTINUES = 0b1010100;
const ANY = OUTSIDE | BEGINS | CONTINUES;

const capitalised = (word = "") => /^\p{Lu}/u.test(word);

/** A short lower-case word between capitals, as in Banco de España, may or may not be part of a name. */
function mayJoin(words: readonly string[], k: number): boolean {
  const short = (word = "") => /^[\p{Ll}'’-]{1,5}$/u.test(word);
  const before = k > 1 && (capitalised(words[k - 1]) || (short(words[k - 1]) && capitalised(words[k - 2])));
  return short(words[k]) && before && (capitalised(words[k + 1]) || (short(words[k + 1]) && capitalised(words[k + 2])));
}

/** A run of proper nouns is a name, of the type that the gazetteer gives its first word, if it does. */
export function namesFromTags(
  { words, tags }: ParsedSentence,
  names: Gazetteer,
  capitalNouns: boolean,
): LabeledSentence {
  const proper = (k: number) => tags[k] === "PROPN" && capitalised(words[k]);
  const unsure = (k: number) =>
    tags[k] === "PROPN" ||
    (tags[k] !== "CCONJ" && mayJoin(words, k)) ||
    (k > 0 && capitalised(words[k]) && !(capitalNouns && tags[k] === "NOUN"));
  const allowed = words.map((word, k) => {
    if (!proper(k)) return unsure(k) ? ANY : OUTSIDE;
    if (proper(k - 1)) return CONTINUES;
    if (k > 0 && unsure(k - 1)) return BEGINS | CONTINUES;
    const type = names.get(word.toLowerCase());
    const whole = !unsure(k + 1) || (type === "PER" && proper(k + 1));
    return type && whole ? 2 << (2 * ENTITY_TYPES.indexOf(type)) : BEGINS;
  });
  return { words, allowed };
}

/** The English names, where they land on capitals. A capital that has no sure counterpart stays unknown. */
export function namesFromEnglish({ words, evidence }: Projected): LabeledSentence {
  const tags = words.map((word): Tag => evidentTag(word) ?? (capitalised(word) ? "PROPN" : "PART"));
  const labels = nameLabelsOf(projectEntities(evidence, tags), words.length);
  const allowed = labels.map((label, k) => {
    if (label > 0) return 1 << label;
    const counterpart = evidence.analysis.tags[evidence.counterparts[k]] ?? "PROPN";
    return (k > 0 && capitalised(words[k]) && counterpart === "PROPN") || mayJoin(words, k) ? ANY : OUTSIDE;
  });
  return { words, allowed };
}

/** The same for a script without capitals, where `tagMasks` holds the tags that each word may have. */
export function namesOnTags(
  words: readonly string[],
  evidence: Evidence,
  tagMasks: readonly number[],
): LabeledSentence {
  const tags = tagMasks.map((mask) => TAGS[31 - Math.clz32(mask)]);
  const labels = nameLabelsOf(projectEntities(evidence, tags), words.length);
  const mayBeName = (k: number) => evidence.counterparts[k] < 0 && (tagMasks[k] >> TAGS.indexOf("PROPN")) & 1;
  return { words, allowed: labels.map((label, k) => (label > 0 ? 1 << label : mayBeName(k) ? ANY : OUTSIDE)) };
}

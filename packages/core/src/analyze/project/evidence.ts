import type { LinkMatrix } from "@codeswitch/aligner";
import { type Analysis, type Entity, TAGS, type Tag } from "../../sentence.js";

/** An analysed translation and its links to the words that are being analysed. */
export interface Source {
  readonly analysis: Analysis;
  readonly links: LinkMatrix;
  /** Whether the translation's words are the columns of `links`. */
  readonly transposed: boolean;
}

/** What a translation says of each word. */
export interface Evidence {
  readonly analysis: Analysis;
  /** For each word and tag, how strongly the word is linked to words with that tag. A word's shares sum to 1 at most. */
  readonly shares: Float32Array;
  /** The word that each is linked to best, or -1. */
  readonly counterparts: readonly number[];
}

export const CLOSED_TAGS: ReadonlySet<Tag> = new Set(["ADP", "AUX", "CCONJ", "DET", "PART", "PRON", "SCONJ"]);

/** A word that translates "in the house" is a noun, so links to function words count for less. */
const FUNCTION_WORD_WEIGHT = 0.6;
const WEAKEST_LINK = 0.05;
const WEAKEST_COUNTERPART = 0.25;

export function gatherEvidence({ analysis, links, transposed }: Source): Evidence {
  const { rows, columns, values } = links;
  const [count, ownStep, otherStep] = transposed ? [rows, columns, 1] : [columns, 1, columns];
  const codes = analysis.tags.map((tag) => TAGS.indexOf(tag));
  const weights = analysis.tags.map((tag) => (CLOSED_TAGS.has(tag) ? FUNCTION_WORD_WEIGHT : 1));
  const shares = new Float32Array(count * TAGS.length);
  const counterparts = new Array<number>(count).fill(-1);
  // A pair too long to align has an empty matrix.
  const others = values.length === 0 ? 0 : codes.length;
  for (let k = 0; k < count; k++) {
    let [best, total] = [WEAKEST_COUNTERPART, 0];
    for (let other = 0; other < others; other++) {
      const link = values[k * ownStep + other * otherStep] * weights[other];
      if (link < WEAKEST_LINK) continue;
      shares[k * TAGS.length + codes[other]] += link;
      total += link;
      if (link > best) [best, counterparts[k]] = [link, other];
    }
    if (total > 1) for (let at = k * TAGS.length; at < (k + 1) * TAGS.length; at++) shares[at] /= total;
  }
  return { analysis, shares, counterparts };
}

/** Each name of the translation becomes the longest run of words that are linked into it, bridging one stray word. */
export function projectEntities({ analysis, counterparts }: Evidence, tags: readonly Tag[]): Entity[] {
  const owners = analysis.tags.map(() => -1);
  for (const [index, { start, end }] of analysis.entities.entries()) owners.fill(index, start, end);
  const found = new Map<number, Entity>();
  let run = { owner: -1, start: 0, end: 0 };
  for (const [k, other] of counterparts.entries()) {
    const owner = other < 0 || tags[k] === "PUNCT" || CLOSED_TAGS.has(tags[k]) ? -1 : owners[other];
    if (owner < 0) continue;
    const bridged = k === run.end || (k === run.end + 1 && tags[k - 1] !== "VERB");
    run = { owner, start: owner === run.owner && bridged ? run.start : k, end: k + 1 };
    const old = found.get(owner);
    if (old && old.end - old.start >= run.end - run.start) continue;
    found.set(owner, { start: run.start, end: run.end, type: analysis.entities[owner].type });
  }
  return [...found.values()].sort((a, b) => a.start - b.start);
}

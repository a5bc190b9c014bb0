import { z } from "zod";
import type { Analysis, Tag } from "../../sentence.js";

/** On which side of its head a language puts each kind of dependent. */
export const wordOrderSchema = z.object({
  postpositions: z.boolean(),
  adjectiveFirst: z.boolean(),
  /** A noun that qualifies another comes first, as in "city wall". */
  modifierFirst: z.boolean(),
  verbFinal: z.boolean(),
});

export type WordOrder = z.output<typeof wordOrderSchema>;

export const USUAL_ORDER: WordOrder = {
  postpositions: false,
  adjectiveFirst: true,
  modifierFirst: false,
  verbFinal: false,
};

export type Tree = Pick<Analysis, "heads" | "relations">;

/** A translation's tree, and for each of our words the position of its counterpart there, or -1. */
export interface Guide {
  readonly tree: Tree;
  readonly counterparts: readonly number[];
}

/** A word that has no head yet, with what it has gathered so far. */
interface Phrase {
  readonly position: number;
  readonly tag: Tag;
  /** It has an adposition, so it is complete. */
  marked: boolean;
  /** It has a conjunction before it. */
  joined: boolean;
  /** The punctuation between the phrase before and this one. */
  gap: number[];
}

type Bond = readonly [strength: number, relation: string];

const NOMINAL = new Set<Tag>(["NOUN", "PROPN", "PRON", "NUM", "X", "SYM"]);
const CONTENT = new Set<Tag>(["NOUN", "PROPN", "ADJ", "VERB", "NUM", "ADV"]);
const NO_BOND: Bond = [-100, "dep"];
/** The search is quadratic, so a longer line is built in pieces of this many phrases. */
const PIECE = 200;

function nominalBond(dependent: Phrase, head: Phrase, before: boolean, order: WordOrder): Bond {
  if (dependent.marked) return [before === order.postpositions ? (before ? 36 : 52) : 8, "nmod"];
  if (dependent.tag === "PROPN" && head.tag === "PROPN" && !head.marked) {
    return before === order.verbFinal ? [95, "flat"] : NO_BOND;
  }
  if (head.tag === "PRON" || (head.marked && before !== order.postpositions)) return [6, "nsubj"];
  if (dependent.tag === "NUM") return [before ? 84 : 58, "nummod"];
  if (dependent.tag === "PRON") return [before === order.modifierFirst ? 38 : 7, "nmod:poss"];
  return [before === order.modifierFirst ? 76 : order.verbFinal ? 12 : 50, "compound"];
}

/** How strongly a phrase hangs on its neighbour. Tight bonds form first, so small phrases close before clauses do. */
function bond(dependent: Phrase, head: Phrase, order: WordOrder): Bond {
  const before = dependent.position < head.position;
  const onNoun = NOMINAL.has(head.tag);
  const onVerb = head.tag === "VERB";
  if (!onNoun && !CONTENT.has(head.tag)) return dependent.tag === head.tag && !before ? [40, "fixed"] : NO_BOND;
  if (dependent.joined && !before && (dependent.tag === head.tag || (onNoun && NOMINAL.has(dependent.tag)))) {
    return [onVerb ? 21 : dependent.tag === "ADJ" ? 89 : 54, "conj"];
  }
  switch (dependent.tag) {
    case "ADP":
      return before === order.postpositions ? [2, "case"] : onVerb ? [44, "mark"] : [onNoun ? 70 : 42, "case"];
    case "DET":
      return [onNoun ? (before ? 82 : 56) : 3, "det"];
    case "AUX":
      return onVerb ? [before === order.verbFinal ? 46 : 80, "aux"] : [before === order.verbFinal ? 9 : 28, "cop"];
    case "PART":
      return [(onVerb ? 78 : 60) - (before === order.verbFinal ? 6 : 0), "advmod"];
    case "CCONJ":
      return [before ? (onVerb ? 24 : 55) : 1, "cc"];
    case "SCONJ":
      return [onVerb ? (before ? 26 : 22) : 4, "mark"];
    case "ADV":
      return [head.tag === "ADJ" && before ? 90 : onVerb ? 45 : 12, "advmod"];
    case "ADJ":
      if (onVerb) return [41, "xcomp"];
      if (!onNoun || head.tag === "PRON") return [before === order.adjectiveFirst ? 30 : 5, "amod"];
      return [before === order.adjectiveFirst ? 86 : before ? 83 : 14, "amod"];
    case "VERB":
      return onVerb ? [before === order.verbFinal ? 20 : 18, "advcl"] : [10, "acl"];
    default:
      if (onNoun) return nominalBond(dependent, head, before, order);
      if (!onVerb) return [15, "nsubj"];
      if (dependent.marked) return [before === order.verbFinal ? 40 : 32, "obl"];
      return before === order.verbFinal ? [40, "obj"] : [33, "nsubj"];
  }
}

/** The head that each word has through its counterpart: the nearest ancestor that has a counterpart here, or -1. */
function projectedHeads(tags: readonly Tag[], { tree: { heads }, counterparts }: Guide): number[] {
  const back = heads.map(() => -1);
  for (const [k, other] of counterparts.entries()) {
    if (other >= 0 && CONTENT.has(tags[k]) && (back[other] < 0 || tags[k] === "VERB")) back[other] = k;
  }
  return counterparts.map((other, k) => {
    if (other < 0 || tags[k] === "PUNCT") return -1;
    if (back[other] >= 0 && back[other] !== k) return back[other];
    let head = heads[other];
    while (head >= 0 && back[head] < 0) head = heads[head];
    return head < 0 ? -1 : back[head];
  });
}

/**
 * Builds a projective tree from tags alone by joining, again and again, the two neighbouring phrases with the
 * strongest bond. A translation's tree, where there is one, strengthens the bonds that it shares and weakens the rest.
 */
export function simpleTree(tags: readonly Tag[], order = USUAL_ORDER, guide?: Guide): Tree {
  const heads = tags.map(() => -1);
  const relations = tags.map((tag): string => (tag === "PUNCT" ? "punct" : "root"));
  const wanted = guide ? projectedHeads(tags, guide) : heads.slice();
  const awaited = tags.map(() => 0);
  for (const head of wanted) if (head >= 0) awaited[head]++;

  function strength(dependent: Phrase, head: Phrase): number {
    const { position } = dependent;
    const parted = (position < head.position ? head : dependent).gap.length > 0;
    const shared =
      wanted[position] === head.position ? 22 : wanted[position] >= 0 && CONTENT.has(dependent.tag) ? -22 : 0;
    return bond(dependent, head, order)[0] + shared - (parted ? 45 : 0) - (awaited[position] > 0 ? 16 : 0);
  }

  function joinAll(phrases: Phrase[]): void {
    // Item 2k is for phrase k hanging on phrase k + 1, and item 2k + 1 for the reverse.
    const rate = (k: number) => strength(phrases[(k >> 1) + (k & 1)], phrases[(k >> 1) + 1 - (k & 1)]);
    const strengths: number[] = [];
    for (let k = 0; k < 2 * phrases.length - 2; k++) strengths.push(rate(k));
    while (phrases.length > 1) {
      let best = order.verbFinal ? 0 : strengths.length - 1;
      for (let k = 0; k < strengths.length; k++) if (strengths[k] > strengths[best]) best = k;
      const left = best >> 1;
      const [dependent, head] = [phrases[left + (best & 1)], phrases[left + 1 - (best & 1)]];
      const { position } = dependent;
      const relation = bond(dependent, head, order)[1];
      const other = guide?.counterparts[position] ?? -1;
      const copied = guide && other >= 0 && CONTENT.has(dependent.tag) && wanted[position] === head.position;
      heads[position] = head.position;
      relations[position] =
        copied && guide.tree.heads[other] === guide.counterparts[head.position]
          ? guide.tree.relations[other]
          : relation;
      if (wanted[position] >= 0) awaited[wanted[position]]--;
      for (const mark of phrases[left + 1].gap) heads[mark] = head.position;
      head.marked ||= relation === "case";
      head.joined ||= relation === "cc";
      head.gap = phrases[left].gap;
      phrases.splice(left + (best & 1), 1);
      strengths.splice(2 * left, 2);
      for (let k = Math.max(0, 2 * left - 2); k < Math.min(strengths.length, 2 * left + 2); k++) strengths[k] = rate(k);
    }
  }

  const phrases: Phrase[] = [];
  let gap: number[] = [];
  for (const [position, tag] of tags.entries()) {
    if (tag === "PUNCT") gap.push(position);
    else {
      if (phrases.push({ position, tag, marked: false, joined: false, gap }) === PIECE) joinAll(phrases);
      gap = [];
    }
  }
  if (phrases.length > 0) joinAll(phrases);
  const root = phrases[0]?.position ?? 0;
  if (tags.length > 0) relations[root] = "root";
  return { heads: heads.map((head, k) => (head < 0 && k !== root ? root : head)), relations };
}

import type { Analysis, Entity, Range, Tag, Token } from "../sentence.js";
import { type ConlluSentence, depthsOf, withOneRoot } from "./formats/conllu.js";
import { evidentTag } from "./project/profile.js";

/** An analysis of words at known places in a line. The words of a multiword token share its place. */
export interface PlacedAnalysis extends Analysis {
  readonly places: readonly Range[];
}

/** A CoNLL-U sentence's own text, and where its words lie in it. */
export function spell(sentence: ConlluSentence): PlacedAnalysis & { text: string } {
  let text = "";
  const places = sentence.surface.flatMap((token) => {
    const place = { start: text.length, end: text.length + token.text.length };
    text += token.spaceAfter ? `${token.text} ` : token.text;
    return sentence.words.slice(token.start, token.end).map(() => place);
  });
  return { ...sentence, text, places };
}

/** For each of `ranges`, the positions of the `others` that overlap it. Both are in text order. */
function overlaps(ranges: readonly Range[], others: readonly Range[]): number[][] {
  let first = 0;
  return ranges.map(({ start, end }) => {
    while (first < others.length && others[first].end <= start) first++;
    const found: number[] = [];
    for (let k = first; start < end && k < others.length && others[k].start < end; k++) {
      if (others[k].start < others[k].end) found.push(k);
    }
    return found;
  });
}

/** Moves names onto other tokens of the same line. Of two names that meet in one token, the first keeps it. */
export function moveEntities(entities: readonly Entity[], places: readonly Range[], tokens: readonly Token[]) {
  const spans = entities.map(({ start, end }) => ({ start: places[start].start, end: places[end - 1].end }));
  let taken = 0;
  return overlaps(spans, tokens).flatMap((covered, k): Entity[] => {
    const free = covered.filter((token) => token >= taken);
    if (free.length === 0) return [];
    taken = free[free.length - 1] + 1;
    return [{ start: free[0], end: taken, type: entities[k].type }];
  });
}

/** Where a multiword token is cut into as many tokens as it has words (do|n't), each word gets its own. */
function sharedOut(places: readonly Range[], tokens: readonly Token[]): Range[] {
  const pieces = overlaps(places, tokens);
  const same = (a: Range, b?: Range) => a.start === b?.start && a.end === b.end;
  const own = [...places];
  for (let first = 0, end = 1; first < places.length; first = end++) {
    while (same(places[first], places[end])) end++;
    if (end - first < 2 || pieces[first].length !== end - first) continue;
    for (const [k, token] of pieces[first].entries()) own[first + k] = tokens[token];
  }
  return own;
}

/** The tag of a token that is written as one word but analysed as several, such as "state-run" or 治疗法. */
function compoundTag(main: Tag, relation: string, parts: readonly Tag[]): Tag {
  if (main === "VERB" && relation === "amod") return "ADJ";
  if (main !== "PART" || !/^(?:nsubj|obj|obl|nmod|conj|appos|compound|root)/.test(relation)) return main;
  return parts.includes("PROPN") ? "PROPN" : "NOUN";
}

/**
 * Moves an analysis onto other tokens of the same line. A token that holds several words takes after the one nearest
 * the root. The pieces of a word that is split hang on its longest piece.
 */
export function retokenize(source: PlacedAnalysis, tokens: readonly Token[]): Analysis {
  const places = sharedOut(source.places, tokens);
  const depths = depthsOf(source.heads) as number[];
  const held = overlaps(tokens, places);
  const mains = held.map((words) => words.reduce((a, b) => (depths[b] < depths[a] ? b : a), words[0] ?? -1));
  const carriers = overlaps(places, tokens).map((pieces, word) => {
    const claim = (token: number) => (mains[token] === word ? tokens[token].text.length : 0);
    return pieces.reduce((a, b) => (claim(b) >= claim(a) ? b : a), pieces[0] ?? -1);
  });
  const analysed = tokens.map(({ text, start, end }, k) => {
    const main = mains[k];
    if (main < 0 || carriers[main] !== k) {
      const tag = evidentTag(text) ?? source.tags[main] ?? "X";
      return {
        tag,
        lemma: text,
        head: carriers[main] ?? carriers.find((token) => token >= 0) ?? -1,
        relation: tag === "PUNCT" ? "punct" : "flat",
      };
    }
    let above = source.heads[main];
    while (above >= 0 && (carriers[above] === k || carriers[above] < 0)) above = source.heads[above];
    const relation = source.relations[main];
    const place = places[main];
    const compound = place.start > start || place.end < end;
    const parts = held[k].map((word) => source.tags[word]);
    const lemma = source.lemmas[main];
    const whole = place.start >= start && place.end === end && lemma !== "";
    return {
      tag: compound ? compoundTag(source.tags[main], relation, parts) : source.tags[main],
      lemma: whole ? text.slice(0, place.start - start) + lemma : text,
      head: above < 0 ? -1 : carriers[above],
      relation,
    };
  });
  return {
    tags: analysed.map(({ tag }) => tag),
    lemmas: analysed.map(({ lemma }) => lemma),
    ...withOneRoot(
      analysed.map(({ head }) => head),
      analysed.map(({ relation }) => relation),
    ),
    entities: moveEntities(source.entities, places, tokens),
  };
}

// The four rules of Gupta et al. (2024), with the parser and the links in place of a language model.
import type { Span } from "../join/grammar.js";
import type { Tag } from "../sentence.js";
import { type RatedSite, rate, translate } from "../spans/confidence.js";
import { treeNodes } from "../spans/nodes.js";
import { holds, lengthOf } from "../spans/range.js";
import { kindOf, mirror, type Reading, spanOf } from "../spans/reading.js";
import { type Method, type Search, translated } from "./method.js";

const RULE_TAGS: ReadonlySet<Tag> = new Set(["NOUN", "ADJ", "ADV", "INTJ"]);

function taggedWords(reading: Reading): Span[] {
  const { sentence, roles, names } = reading;
  const isTaken = (k: number): boolean => RULE_TAGS.has(sentence.tags[k]) && roles[k] === "content" && !names[k];
  return [...roles.keys()].filter(isTaken).map((start) => spanOf(reading, { start, end: start + 1 }));
}

/** The spans that no longer one contains. */
function widest(spans: readonly Span[]): Span[] {
  const covers = (outer: Span, inner: Span): boolean => holds(outer, inner.start) && holds(outer, inner.end - 1);
  return spans.filter((span) => !spans.some((other) => other !== span && covers(other, span)));
}

/** Finds, for spans of the embedded sentence, the matrix words that they replace. */
function hostsOf({ pair, weights }: Search, spans: readonly Span[]): RatedSite[] {
  const turned = mirror(pair);
  return spans.flatMap((span) => {
    const site = translate(turned, span, weights);
    return site ? [rate(pair, site.embedded, span, weights)] : [];
  });
}

/** Rule 1: every matrix noun, adjective, adverb and interjection. */
export const matrixPos: Method = {
  isRule: true,
  sites: (search) => translated(search, taggedWords(search.pair.matrix)),
};

/** Rule 2: the same, by the tags of the embedded sentence. */
export const embeddedPos: Method = {
  isRule: true,
  sites: (search) => hostsOf(search, taggedWords(search.pair.embedded)),
};

/** Rule 3: every noun phrase of the embedded sentence. */
export const nounPhrases: Method = {
  isRule: true,
  sites(search) {
    const { embedded } = search.pair;
    return hostsOf(search, widest(treeNodes(embedded).filter((node) => kindOf(embedded, node) === "noun")));
  },
};

/** Rule 4: the second longest phrase of the embedded sentence, or else the longest that can be switched. */
export const longPhrase: Method = {
  isRule: true,
  takesFirst: true,
  sites(search) {
    const { embedded } = search.pair;
    const nodes = treeNodes(embedded).filter(({ head }) => embedded.roles[head] === "content");
    const byLength = nodes.sort((a, b) => lengthOf(b) - lengthOf(a));
    const [longest, second = longest] = widest(byLength);
    return second ? hostsOf(search, [second, ...byLength.filter((node) => node !== second)]) : [];
  },
};

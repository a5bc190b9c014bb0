import type { Span } from "../join/grammar.js";
import { splitExpression } from "../join/protect.js";
import type { RatedSite } from "../spans/confidence.js";
import { linkedRuns, treeNodes } from "../spans/nodes.js";
import { holds, lengthOf } from "../spans/range.js";
import { cutsName, kindOf, precedesLightVerb, spanOf } from "../spans/reading.js";
import { type Method, type Search, sift, translated } from "./method.js";

const MODIFIERS: ReadonlySet<string> = new Set(["amod", "compound", "flat"]);

/** Algorithm 1 of Huzaifah et al. (2024), with its line numbers. `choose` then decides which replacements are made. */
function algorithm1(search: Search): RatedSite[] {
  const entities = translated(search, namedEntities(search)); // 2-4
  const switchable = sift(search, nodes(search), (node) => matrixLanguageTheory(search, node)); // 5-9
  const lexical = sift(search, switchable, (node) => lexicality(search, node)); // 10-12
  return [...entities, ...translated(search, lexical)].flatMap((site) => ofOneClass(search, site)); // 13-17
}

export const mlf: Method = { sites: algorithm1 };

function namedEntities(search: Search): Span[] {
  const { matrix } = search.pair;
  const spans = matrix.names.flatMap((name, k) => (name?.start === k ? [spanOf(matrix, name)] : []));
  return sift(search, spans, (span) => {
    if (search.protection.matrix.quantities[span.head]) return "date-or-quantity";
    return kindOf(matrix, span) === "entity" ? undefined : "system-morpheme";
  });
}

/** The tree's nodes and the runs that one embedded word translates, each once, apart from names and their parts. */
function nodes({ pair, protection }: Search): Span[] {
  const { matrix } = pair;
  const isUnit = (span: Span): boolean =>
    protection.matrix.expressions.some(
      ({ tokens }) => tokens.length === lengthOf(span) && tokens.every((k) => holds(span, k)),
    );
  // A verb's other dependents are its arguments, which the matrix language puts in order.
  const phrases = treeNodes(matrix).filter(
    (span) => lengthOf(span) === 1 || kindOf(matrix, span) !== "verb" || isUnit(span),
  );
  const runs = linkedRuns(pair).filter(
    (run) => !phrases.some(({ start, end }) => start === run.start && end === run.end),
  );
  return [...phrases, ...runs].filter(
    ({ start, end }) => !matrix.names[start] || matrix.names[start] !== matrix.names[end - 1],
  );
}

/** System morphemes stay in the matrix language, and an island is a whole: it cuts no name or fixed expression. */
export function matrixLanguageTheory({ pair: { matrix }, protection }: Search, node: Span): string | undefined {
  if (protection.matrix.quantities.slice(node.start, node.end).includes(true)) return "date-or-quantity";
  if (matrix.roles[node.head] !== "content") return "system-morpheme";
  if (cutsName(matrix, node.start) || cutsName(matrix, node.end)) return "splits-name";
  if (holdsClause(node)) return "holds-clause";
  return splitExpression(protection.matrix, node) && "splits-expression";
}

/** A verb inside a phrase nearly always shows a wrong tree, unless it is a participle that modifies a noun. */
function holdsClause({ sentence: { tags, relations }, start, end, head }: Span): boolean {
  if (tags[head] === "VERB") return false;
  for (let k = start; k < end; k++) {
    if (k !== head && (tags[k] === "AUX" || (tags[k] === "VERB" && !MODIFIERS.has(relations[k])))) return true;
  }
  return false;
}

export function lexicality({ pair, isLearned }: Search, node: Span): string | undefined {
  return kindOf(pair.matrix, node) === "other" && !isLearned ? "word-class" : undefined;
}

/**
 * The site, if its loan can fill the matrix word's slot: a verb cannot stand for a noun, nor a common word for a name.
 * A noun that makes a verb with the "do" after it counts as that verb.
 */
function ofOneClass({ pair, protection, refuse }: Search, site: RatedSite): RatedSite[] {
  const { kind, matrix, embedded } = site;
  const lent = kindOf(pair.embedded, embedded);
  if (lent === "verb" && kind !== "entity" && precedesLightVerb(pair.matrix, matrix))
    return [{ ...site, kind: "verb" }];
  const isTagged = ({ sentence }: Span): boolean => sentence.origin === "model" || sentence.origin === "given";
  const isCommon = /^\p{Ll}/u.test(embedded.sentence.tokens[embedded.head].text);
  const clashes =
    kind === "entity"
      ? lent === "verb" || lent === "other" || (lent === "noun" && isCommon)
      : (kind === "verb" && lent !== "verb" && !precedesLightVerb(pair.embedded, embedded)) ||
        (kind === "noun" && lent === "verb");
  const cut = splitExpression(protection.embedded, embedded);
  if (clashes && isTagged(matrix) && isTagged(embedded)) refuse(matrix, "class-mismatch", site);
  else if (holdsClause(embedded)) refuse(matrix, "holds-clause", site);
  else if (cut?.kind === "fixed") refuse(matrix, "splits-expression", site);
  else return [site];
  return [];
}

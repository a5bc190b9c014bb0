import type { Span } from "../join/grammar.js";
import { holds } from "./range.js";
import { isHyphen, type PairReading, type Reading, rootsIn, spanOf } from "./reading.js";

/** Longer islands are alternation rather than insertion. */
const MAX_NODE_TOKENS = 6;
const SHARED_LINK = 0.35;

/** The first and last word with meaning under each token of the tree, the token itself included. */
function extentsOf({ sentence: { heads }, roles }: Reading): { first: Int16Array; last: Int16Array } {
  const first = Int16Array.from(heads, (_, k) => k);
  const last = first.slice();
  for (let k = 0; k < heads.length; k++) {
    if (roles[k] === "mark" || roles[k] === "system") continue;
    for (let above = heads[k]; above >= 0; above = heads[above]) {
      first[above] = Math.min(first[above], k);
      last[above] = Math.max(last[above], k);
    }
  }
  return { first, last };
}

/**
 * The nodes of the phrase structure that a dependency tree implies: each word, and each word with a run of its whole
 * dependents. System morphemes at the edges are left out, since they stay in the matrix language.
 */
export function treeNodes(reading: Reading): Span[] {
  const { roles, sentence } = reading;
  const { first, last } = extentsOf(reading);
  const isWhole = (span: Span): boolean => {
    for (let k = span.start; k < span.end; k++) {
      if (roles[k] === "mark" && !isHyphen(reading, k)) return false;
      if (k !== span.head && !(holds(span, sentence.heads[k]) && first[k] >= span.start && last[k] < span.end))
        return false;
    }
    return true;
  };
  const nodes: Span[] = [];
  for (let start = 0; start < roles.length; start++) {
    if (roles[start] === "mark") continue;
    nodes.push(spanOf(reading, { start, end: start + 1 }));
    if (roles[start] !== "content") continue;
    for (let end = start + 2; end <= Math.min(roles.length, start + MAX_NODE_TOKENS); end++) {
      if (roles[end - 1] !== "content" || rootsIn(reading, { start, end }) !== 1) continue;
      const span = spanOf(reading, { start, end });
      if (isWhole(span)) nodes.push(span);
    }
  }
  return nodes;
}

/** Neighbouring content words that one embedded word translates, as "Autotür" does "car door", whatever the tree says. */
export function linkedRuns({ matrix, links: { columns, values } }: PairReading): Span[] {
  const shareWord = (i: number): boolean => {
    if (matrix.roles[i] !== "content" || matrix.roles[i + 1] !== "content") return false;
    for (let j = 0; j < columns; j++) {
      if (Math.min(values[i * columns + j], values[(i + 1) * columns + j]) > SHARED_LINK) return true;
    }
    return false;
  };
  const runs: Span[] = [];
  for (let start = 0, end = 1; start < matrix.roles.length; start = end++) {
    while (end - start < MAX_NODE_TOKENS && shareWord(end - 1)) end++;
    if (end - start > 1) runs.push(spanOf(matrix, { start, end }));
  }
  return runs;
}

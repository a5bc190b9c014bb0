import type { Range } from "../sentence.js";
import { type RatedSite, rate } from "../spans/confidence.js";
import { cutsName, type LinkedReading, type PairReading, spanOf } from "../spans/reading.js";
import type { Method, Search } from "./method.js";

const LINK = 0.5;
const MAX_TOKENS = 6;

/**
 * For each boundary of the matrix sentence, the last embedded word linked from before it and the first linked from
 * after it. No link crosses the boundary where the first is the smaller.
 */
function boundariesOf({ links: { rows, columns, values } }: PairReading): { before: number[]; after: number[] } {
  const before = new Array<number>(rows + 1).fill(-1);
  const after = new Array<number>(rows + 1).fill(columns);
  values.forEach((probability, cell) => {
    if (probability < LINK) return;
    const [i, j] = [Math.floor(cell / columns), cell % columns];
    before[i + 1] = Math.max(before[i + 1], j);
    after[i] = Math.min(after[i], j);
  });
  for (let k = 1; k <= rows; k++) before[k] = Math.max(before[k], before[k - 1]);
  for (let k = rows - 1; k >= 0; k--) after[k] = Math.min(after[k], after[k + 1]);
  return { before, after };
}

const isPhrase = (reading: LinkedReading, { start, end }: Range): boolean =>
  reading.roles.slice(start, end).includes("content") &&
  !reading.roles.slice(start, end).includes("mark") &&
  !cutsName(reading, start) &&
  !cutsName(reading, end);

/** Poplack's Equivalence Constraint, as GCM applies it: a switch starts and ends where no link crosses. */
function equivalentSpans({ pair, weights, refuse }: Search): RatedSite[] {
  const { before, after } = boundariesOf(pair);
  const sites: RatedSite[] = [];
  for (let start = 0; start < pair.links.rows; start++) {
    for (let end = start + 1; end <= Math.min(pair.links.rows, start + MAX_TOKENS); end++) {
      const span = { start, end };
      if (!isPhrase(pair.matrix, span)) continue;
      const source = { start: after[start], end: before[end] + 1 };
      if (before[start] >= after[start] || before[end] >= after[end]) refuse(span, "crossed-boundary");
      else if (!isPhrase(pair.embedded, source)) refuse(span, "no-translation");
      else sites.push(rate(pair, spanOf(pair.matrix, span), spanOf(pair.embedded, source), weights));
    }
  }
  return sites;
}

export const ec: Method = { sites: equivalentSpans };

import { cmiOf } from "../measure/cmi.js";
import type { Candidate } from "../spans/candidate.js";
import { overlap } from "../spans/range.js";

/** A set of switches that can stand together in one sentence. */
export interface Selection {
  readonly cmi: number;
  /** The sum of the switches' costs. */
  readonly cost: number;
  /** Tokens of the embedded language that the switches bring, and of the matrix language that they take away. */
  readonly added: number;
  readonly removed: number;
  /** The last switch, and the selection without it. */
  readonly last?: Candidate;
  readonly rest?: Selection;
}

/** One sentence, as far as choosing needs it. */
export interface Stock {
  /** Tokens of the matrix language before any switch. */
  readonly words: number;
  /** Ordered by the end of their matrix range. Two that overlap in the embedded sentence overlap in the matrix too. */
  readonly candidates: readonly Candidate[];
}

const NOTHING: Selection = { cmi: 0, cost: 0, added: 0, removed: 0 };

/** Two nouns that are neighbours in both sentences switch as one phrase, or they would lose its order and its endings. */
function splitCompound(first: Candidate, second: Candidate): boolean {
  if (!first.lendsNoun || !second.lendsNoun) return false;
  return first.embedded.end === second.embedded.start || second.embedded.end === first.embedded.start;
}

/** How many candidates end before candidate `k` starts. Those that touch it count unless one would split a compound with it. */
function countBefore(candidates: readonly Candidate[], k: number): number {
  const { start } = candidates[k].matrix;
  let before = k;
  while (before > 0 && candidates[before - 1].matrix.end > start) before--;
  let apart = before;
  let splits = false;
  while (apart > 0 && candidates[apart - 1].matrix.end === start)
    splits = splitCompound(candidates[--apart], candidates[k]) || splits;
  return splits ? apart : before;
}

function extend(rest: Selection, last: Candidate, cost: number, words: number): Selection {
  const added = rest.added + last.added;
  const removed = rest.removed + last.removed;
  return { cmi: cmiOf(words - removed, added), cost: rest.cost + cost, added, removed, last, rest };
}

/**
 * For each number of embedded tokens, the cheapest selection that brings that many, keeps the matrix language in the
 * majority and holds the `kept` switches. This is weighted interval scheduling with a count:
 * best[k][n] = min(best[k - 1][n], best[before(k)][n - added(k)] + cost(k)), where before(k) candidates end by k's start.
 */
export function menuOf(
  { words, candidates }: Stock,
  costOf: (candidate: Candidate) => number,
  kept: readonly Candidate[] = [],
): Selection[] {
  const free =
    kept.length === 0 ? candidates : candidates.filter((c) => !kept.some((k) => overlap(c.matrix, k.matrix)));
  const best: (Selection | undefined)[][] = [[kept.reduce((rest, last) => extend(rest, last, 0, words), NOTHING)]];
  free.forEach((candidate, k) => {
    const before = countBefore(free, k);
    const cost = costOf(candidate);
    const row = best[k].slice();
    const earlier = best[before];
    while (row.length < earlier.length + candidate.added) row.push(undefined);
    for (let count = 0; count < earlier.length; count++) {
      const rest = earlier[count];
      if (!rest || rest.added + candidate.added > words - rest.removed - candidate.removed) continue;
      const rival = row[count + candidate.added];
      if (!rival || rest.cost + cost < rival.cost) row[count + candidate.added] = extend(rest, candidate, cost, words);
    }
    best.push(row);
  });
  return best[free.length].filter((selection) => selection !== undefined);
}

/** The switches of a selection, in text order. */
export function switchesOf(selection: Selection): Candidate[] {
  const switches: Candidate[] = [];
  for (let link = selection; link.last && link.rest; link = link.rest) switches.push(link.last);
  return switches.sort((a, b) => a.matrix.start - b.matrix.start);
}

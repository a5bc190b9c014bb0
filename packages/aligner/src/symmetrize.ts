import type { Posteriors } from "./posteriors.js";

export const SYMMETRIZATIONS = ["forward", "reverse", "intersection", "union", "grow-diag-final-and"] as const;

export type Symmetrization = (typeof SYMMETRIZATIONS)[number];

/** The link that each word of one side picks, unless picking none is likelier. */
export function pickedCells({ rows, columns, candidates, mean, gap }: Posteriors, side: 0 | 1): Set<number> {
  const length = side === 0 ? rows : columns;
  const picks = Array.from({ length }, () => ({ cell: -1, best: 0, none: 1 }));
  for (const [n, cell] of candidates.entries()) {
    const pick = picks[side === 0 ? Math.floor(cell / columns) : cell % columns];
    const probability = side === 0 ? mean[cell] + gap[n] : mean[cell] - gap[n];
    pick.none -= probability;
    if (probability > pick.best) [pick.cell, pick.best] = [cell, probability];
  }
  return new Set(picks.filter(({ best, none }) => best > none).map(({ cell }) => cell));
}

/** Koehn, Och and Marcu (2003): grows the intersection into the union, so that each step links a new word. */
function growDiagFinalAnd(forward: Set<number>, reverse: Set<number>, columns: number): Set<number> {
  const [links, linkedRows, linkedColumns] = [new Set<number>(), new Set<number>(), new Set<number>()];
  const add = (cell: number): void => {
    links.add(cell);
    linkedRows.add(Math.floor(cell / columns));
    linkedColumns.add(cell % columns);
  };
  const newWords = (cell: number): number =>
    Number(!linkedRows.has(Math.floor(cell / columns))) + Number(!linkedColumns.has(cell % columns));
  const touches = (cell: number): boolean =>
    [-1, 0, 1].some((step) => {
      const column = (cell % columns) + step;
      return column >= 0 && column < columns && [-columns, 0, columns].some((row) => links.has(cell + row + step));
    });
  for (const cell of forward) if (reverse.has(cell)) add(cell);
  const union = ascending(new Set([...forward, ...reverse]));
  for (let before = -1; before < links.size; ) {
    before = links.size;
    for (const cell of union) if (newWords(cell) > 0 && touches(cell)) add(cell);
  }
  for (const cell of [...ascending(forward), ...ascending(reverse)]) if (newWords(cell) === 2) add(cell);
  return links;
}

const ascending = (cells: Iterable<number>): number[] => [...cells].sort((a, b) => a - b);

/** Cells are `i * columns + j`. As in fast_align, `forward` gives each target word at most one link. */
export function symmetrize(forward: Set<number>, reverse: Set<number>, columns: number, way: Symmetrization): number[] {
  const ways = {
    forward: () => forward,
    reverse: () => reverse,
    intersection: () => [...forward].filter((cell) => reverse.has(cell)),
    union: () => new Set([...forward, ...reverse]),
    "grow-diag-final-and": () => growDiagFinalAnd(forward, reverse, columns),
  };
  return ascending(ways[way]());
}

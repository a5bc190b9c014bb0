import { sum } from "../measure/metrics.js";

/** How many of the last groups may be moved or swapped to even out what dealing left over. */
const ADJUSTABLE = 400;

/**
 * Deals whole groups of sentences to the splits so that each split has its share of every band. A group is given as the
 * bands of its sentences. The aim is the least sum of (count - share × the band's total)² over splits and bands.
 */
export function dealGroups(groups: readonly (readonly number[])[], bands: number, ratios: readonly number[]): number[] {
  const shares = ratios.map((ratio) => ratio / sum(ratios));
  const splits = shares.flatMap((share, split) => (share > 0 ? [split] : []));
  /** How far each split is over its share of each band, among the groups seen so far. */
  const excess = shares.map(() => new Float64Array(bands));
  const add = (group: readonly number[], split: number, amount: number): number => {
    let change = 0;
    for (const band of group) {
      change += amount * (2 * excess[split][band] + amount);
      excess[split][band] += amount;
    }
    return change;
  };

  const splitOf = groups.map((group) => {
    for (const split of splits) add(group, split, -shares[split]);
    const surplus = splits.map((split) => sum(group.map((band) => excess[split][band])));
    const neediest = splits[surplus.indexOf(Math.min(...surplus))];
    add(group, neediest, 1);
    return neediest;
  });

  const move = (k: number, split: number): number => {
    const change = add(groups[k], splitOf[k], -1) + add(groups[k], split, 1);
    splitOf[k] = split;
    return change;
  };
  /** Moves group k to a split and perhaps one of that split's groups back, if that is a gain. */
  const tryMove = (k: number, to: number, partner?: number): boolean => {
    const from = splitOf[k];
    if (from === to) return false;
    if (move(k, to) + (partner === undefined ? 0 : move(partner, from)) < -1e-6) return true;
    move(k, from);
    if (partner !== undefined) move(partner, to);
    return false;
  };
  const first = Math.max(0, groups.length - ADJUSTABLE);
  for (let improved = true; improved; ) {
    improved = false;
    for (let k = first; k < groups.length; k++) {
      for (const split of splits) if (tryMove(k, split)) improved = true;
      for (let partner = first; partner < k; partner++) if (tryMove(k, splitOf[partner], partner)) improved = true;
    }
  }
  return splitOf;
}

/** Like Tercom, only cells this near the diagonal are searched. */
const BEAM = 25;
const UNREACHED = 1e8;

/** How the cheapest edits pair the words. */
export interface EditPath {
  /** For each reference word, the hypothesis word at or before it, or -1. */
  readonly anchors: readonly number[];
  /** How many of the first k words are edited, for each k. */
  readonly hypothesisErrors: readonly number[];
  readonly referenceErrors: readonly number[];
}

function runningTotals(flags: readonly number[]): number[] {
  const totals = [0];
  for (const [k, flag] of flags.entries()) totals.push(totals[k] + flag);
  return totals;
}

/**
 * The edit distance to one reference from reorderings of one hypothesis. Row i of a table holds the costs of turning
 * the first i words into each start of the reference. Only the cells in the beam are stored, with a border of one.
 */
export class EditTable {
  /** Row i has the columns from `low[i]` up to `high[i]`, and column j is stored at `origin[i] + j`. */
  private readonly low: number[] = [];
  private readonly high: number[] = [];
  private readonly origin: number[] = [];
  private readonly costs: Int32Array;
  private readonly trial: Int32Array;

  constructor(
    private readonly length: number,
    private readonly reference: readonly number[],
  ) {
    const { low, high, origin } = this;
    const slope = reference.length / length;
    const beam = slope > 2 * BEAM ? Math.ceil(slope / 2 + BEAM) : BEAM;
    for (let i = 0; i <= length; i++) {
      const diagonal = Math.floor(i * slope);
      low.push(Math.max(0, diagonal - beam));
      high.push(i === 0 || i === length ? reference.length + 1 : Math.min(reference.length + 1, diagonal + beam));
    }
    let size = 0;
    for (let i = 0; i <= length; i++) {
      origin.push(size + 1 - low[i]);
      // The next row looks up into this one, as far as its own last column.
      size += 1 + Math.max(high[i], high[i + 1] ?? 0) - low[i];
    }
    this.costs = new Int32Array(size).fill(UNREACHED);
    for (let j = 0; j <= reference.length; j++) this.costs[origin[0] + j] = j;
    this.trial = this.costs.slice();
  }

  /** Fills the rows after `from`, whose own costs are taken from the table of the last `distance`. */
  private fill(table: Int32Array, words: readonly number[], from: number): number {
    const { low, high, origin, reference, length } = this;
    for (let i = from + 1; i <= length; i++) {
      const above = i === from + 1 ? this.costs : table;
      const [up, here, word, end] = [origin[i - 1], origin[i], words[i - 1], high[i]];
      let j = low[i];
      let cost = UNREACHED;
      if (j === 0) table[here + j++] = cost = above[up] + 1;
      for (; j < end; j++) {
        const paired = above[up + j - 1] + (word === reference[j - 1] ? 0 : 1);
        table[here + j] = cost = Math.min(paired, above[up + j] + 1, cost + 1);
      }
    }
    return table[origin[length] + reference.length];
  }

  distance(words: readonly number[]): number {
    return this.fill(this.costs, words, 0);
  }

  /** The distance of words whose first `unchanged` are those last given to `distance`. */
  tryDistance(words: readonly number[], unchanged: number): number {
    return this.fill(this.trial, words, unchanged);
  }

  /** The path of the last `distance`. Of equal steps, pairing comes first, then dropping a hypothesis word. */
  path(words: readonly number[]): EditPath {
    const { costs, origin, reference } = this;
    const anchors = reference.map(() => -1);
    const [hypothesisWrong, referenceWrong] = [words.map(() => 1), reference.map(() => 1)];
    for (let i = words.length, j = reference.length; i > 0 && j > 0; ) {
      const cost = costs[origin[i] + j];
      const differs = Number(words[i - 1] !== reference[j - 1]);
      if (costs[origin[i - 1] + j - 1] + differs === cost) {
        anchors[--j] = --i;
        hypothesisWrong[i] = referenceWrong[j] = differs;
      } else if (costs[origin[i - 1] + j] + 1 === cost) i--;
      else anchors[--j] = i - 1;
    }
    return {
      anchors,
      hypothesisErrors: runningTotals(hypothesisWrong),
      referenceErrors: runningTotals(referenceWrong),
    };
  }
}

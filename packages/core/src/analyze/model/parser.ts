import { TAGS } from "../../sentence.js";
import type { Classifier } from "./classifier.js";
import { AHEAD, DISTANCE, LEFTS, MARKER, RIGHTS, TAG, WIDTH, WORD } from "./words.js";

/** The moves of arc-hybrid parsing: push the next word, or hang the top word on the next one or on the one below. */
export const [SHIFT, LEFT, RIGHT] = [0, 1, 2];

/**
 * The words that a move may depend on: the top of the stack (s), the next ones in the buffer (b), their outermost (l, r)
 * and second (ll, rr) children, and their neighbours in the sentence (p, n).
 */
export const PARSER_VIEW = "s0 s1 s2 b0 b1 b2 b3 s0l s0ll s0r s0rr s1l s1r s1rr b0l b0ll s0p s0n s1n b0p".split(" ");

/** The words that a relation may depend on: dependent, head, grandparent, children and neighbours. */
export const ARC_VIEW = "d h g dl dr hl dp dn sibling".split(" ");

const bits = (...tags: string[]) => tags.reduce((mask, tag) => mask | (1 << TAGS.indexOf(tag as never)), 0);
const MARKERS = bits("ADP", "SCONJ", "CCONJ", "PART");
const LANDMARKS = bits("VERB", "AUX", "PUNCT", "CCONJ", "SCONJ");

/** A tree under construction. The number of words stands for a word that is not there. */
export class ParseState {
  readonly heads: number[];
  readonly stack: number[] = [];
  next = 0;
  /** Four places a word: its outermost left child, the second, its outermost right child, the second. */
  private readonly children: number[];

  constructor(
    public cells: Int32Array,
    readonly count: number,
  ) {
    this.heads = new Array<number>(count).fill(-1);
    this.children = new Array<number>(4 * count + 4).fill(count);
    for (let k = count - 1, ahead = -1; k >= 0; k--) {
      const at = k * WIDTH;
      cells[at + LEFTS] = cells[at + RIGHTS] = cells[at + MARKER] = 0;
      cells[at + AHEAD] = ahead;
      if ((LANDMARKS >> cells[at + TAG]) & 1) ahead = cells[at + TAG];
    }
  }

  /** One bit for each possible move; none when only the root is left. */
  get moves(): number {
    const more = this.next < this.count;
    const depth = this.stack.length;
    return (more ? 1 << SHIFT : 0) | (more && depth > 0 ? 1 << LEFT : 0) | (depth > 1 ? 1 << RIGHT : 0);
  }

  apply(move: number): void {
    const { stack } = this;
    if (move === SHIFT) stack.push(this.next++);
    else {
      const dependent = stack.pop() as number;
      this.attach(dependent, move === LEFT ? this.next : stack[stack.length - 1]);
    }
  }

  /** A head must get its children on each side from the nearest outwards. */
  attach(dependent: number, head: number): void {
    const { cells, children } = this;
    const place = 4 * head + (dependent < head ? 0 : 2);
    const tag = cells[dependent * WIDTH + TAG];
    this.heads[dependent] = head;
    children[place + 1] = children[place];
    children[place] = dependent;
    cells[head * WIDTH + (dependent < head ? LEFTS : RIGHTS)] |= 1 << tag;
    if ((MARKERS >> tag) & 1) cells[head * WIDTH + MARKER] = cells[dependent * WIDTH + WORD];
  }

  /** Finds the words of `PARSER_VIEW` for the next move. */
  lookAtMove(at: Int32Array): void {
    const { stack, children, count, cells, next } = this;
    for (let k = 0; k < 3; k++) at[k] = k < stack.length ? stack[stack.length - 1 - k] : count;
    for (let k = 0; k < 4; k++) at[3 + k] = Math.min(next + k, count);
    const s0 = at[0];
    const s1 = at[1];
    for (let k = 0; k < 4; k++) at[7 + k] = children[4 * s0 + k];
    at[11] = children[4 * s1];
    at[12] = children[4 * s1 + 2];
    at[13] = children[4 * s1 + 3];
    at[14] = children[4 * next];
    at[15] = children[4 * next + 1];
    at[16] = s0 > 0 ? s0 - 1 : count;
    at[17] = s0 + 1;
    at[18] = Math.min(s1 + 1, count);
    at[19] = next - 1;
    cells[s0 * WIDTH + DISTANCE] = next < count ? bucket(next - s0) : 0;
    if (s1 < count) cells[s1 * WIDTH + DISTANCE] = bucket(s0 - s1);
  }

  /** Finds the words of `ARC_VIEW` for a word's relation to its head in the finished tree. */
  lookAtArc(at: Int32Array, dependent: number): void {
    const { heads, children, count, cells } = this;
    const head = heads[dependent];
    at[0] = dependent;
    at[1] = head;
    at[2] = heads[head] < 0 ? count : heads[head];
    at[3] = children[4 * dependent];
    at[4] = children[4 * dependent + 2];
    at[5] = children[4 * head];
    at[6] = dependent > 0 ? dependent - 1 : count;
    at[7] = dependent + 1;
    at[8] = count;
    const step = dependent < head ? 1 : -1;
    for (let k = dependent + step, left = 12; k !== head && left > 0 && at[8] === count; k += step, left--) {
      if (heads[k] === head) at[8] = k;
    }
    cells[dependent * WIDTH + DISTANCE] = step * bucket(Math.abs(head - dependent));
    cells[dependent * WIDTH + AHEAD] = step;
  }
}

function bucket(distance: number): number {
  return distance < 5 ? distance : distance < 8 ? 5 : distance < 14 ? 6 : 7;
}

/** Builds a projective tree with one root, taking the best move at each step. */
export function parse(parser: Classifier, cells: Int32Array, count: number): ParseState {
  parser.cells.set(cells);
  const state = new ParseState(parser.cells, count);
  for (let moves = state.moves; moves !== 0; moves = state.moves) {
    if (moves & (moves - 1)) {
      state.lookAtMove(parser.positions);
      parser.score(parser.extract());
    }
    state.apply(parser.best(moves));
  }
  return state;
}

export function labelArcs(labeler: Classifier, names: readonly string[], state: ParseState): string[] {
  labeler.cells.set(state.cells.subarray(0, (state.count + 1) * WIDTH));
  state.cells = labeler.cells;
  return state.heads.map((head, dependent) => {
    if (head < 0) return "root";
    state.lookAtArc(labeler.positions, dependent);
    labeler.score(labeler.extract());
    return names[labeler.best()];
  });
}

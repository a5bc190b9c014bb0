import { InputError } from "@codeswitch/base";
import type { Part, Source } from "./row.js";

/** A source's parts that have been read but not yet joined. */
class Cursor {
  waiting: Part[] = [];
  ended = false;
  count = 0;
  /** The count without blank lines at the end. */
  filled = 0;
  readonly batches: AsyncIterator<Part[]> | Iterator<Part[]>;

  constructor(readonly source: Source) {
    const { parts } = source;
    this.batches = Symbol.asyncIterator in parts ? parts[Symbol.asyncIterator]() : parts[Symbol.iterator]();
  }

  async fill(): Promise<void> {
    while (this.waiting.length === 0 && !this.ended) {
      const { done, value } = await this.batches.next();
      this.ended = done === true;
      this.waiting = done ? [] : [...value];
      const last = this.waiting.findLastIndex(({ blank }) => !blank);
      if (last >= 0) this.filled = this.count + last + 1;
      this.count += this.waiting.length;
    }
  }
}

const BLANKS_PER_BATCH = 4096;

/** Joins line N of every source. Blank lines keep their place, except those after the last text of all sources. */
export async function* zipSources(sources: readonly Source[]): AsyncGenerator<Part[]> {
  const cursors = sources.map((source) => new Cursor(source));
  try {
    // Blank rows are held back as a count until text follows them.
    let blanks = 0;
    for (;;) {
      for (const cursor of cursors) await cursor.fill();
      const size = Math.min(...cursors.map(({ waiting }) => waiting.length));
      if (size === 0) break;
      const [first, ...others] = cursors.map(({ waiting }) => waiting.splice(0, size));
      let joined: Part[] = [];
      for (const [k, part] of first.entries()) {
        let blank = part.blank;
        for (const other of others) {
          blank &&= other[k].blank;
          Object.assign(part, other[k]);
        }
        if (blank) {
          blanks++;
          continue;
        }
        for (; blanks > 0; blanks--) {
          if (joined.push(emptied(part)) < BLANKS_PER_BATCH) continue;
          yield joined;
          joined = [];
        }
        joined.push(part);
      }
      yield joined;
    }
    await refuseUnequal(cursors);
  } finally {
    for (const { batches } of cursors) await batches.return?.();
  }
}

/** An empty row with the same optional texts as its neighbour. */
function emptied({ english, reference }: Part): Part {
  return { ...(english !== undefined && { english: "" }), ...(reference !== undefined && { reference: "" }) };
}

async function refuseUnequal(cursors: readonly Cursor[]): Promise<void> {
  for (const cursor of cursors) {
    while (!cursor.ended) {
      cursor.waiting = [];
      await cursor.fill();
    }
  }
  const longest = cursors.reduce((a, b) => (b.filled > a.filled ? b : a));
  const short = cursors.find(({ count }) => count < longest.filled);
  if (short === undefined) return;
  const [a, b] = cursors
    .filter((cursor) => cursor === short || cursor === longest)
    .map(({ source, filled }) => `${source.name} has ${filled} ${filled === 1 ? "line" : "lines"}`);
  throw new InputError(
    `Unequal line counts: ${a} but ${b}. Line N of one must translate line N of the other: look for a lost or split line.`,
  );
}

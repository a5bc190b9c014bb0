import { InputError, inputName, isOverLineLimit, type ReadOptions, readLineBatches } from "@codeswitch/base";
import type { CorpusOptions, Pairs } from "./options.js";
import { type Part, ROLES, type Role, type Source } from "./row.js";
import { isBlank } from "./tables/table.js";

/** A file with one sentence on each line. */
export function lineSource(path: string, role: Role, reading: ReadOptions): Source {
  async function* parts() {
    for await (const lines of readLineBatches(path, reading)) {
      yield lines.map((line) => {
        const part: Part = { blank: isBlank(line) };
        part[role] = line;
        return part;
      });
    }
  }
  return { name: inputName(path), parts: parts() };
}

const PAIRS_PER_BATCH = 256;

/** Pairs that the caller holds or produces. `needed` are the texts that each must have. */
export function memorySource(pairs: Pairs, needed: readonly Role[], { keep, signal }: CorpusOptions): Source {
  let count = 0;
  const toPart = (given: unknown): Part => {
    const pair = Object(given) as Record<string, unknown>;
    const part: Part = {};
    count++;
    for (const role of ROLES) {
      const text = pair[role];
      if (text == null && !needed.includes(role)) continue;
      if (typeof text !== "string") {
        throw new InputError(
          `Pair ${count} needs a string as "${role}", but has ${text === null ? null : typeof text}.`,
        );
      }
      if (isOverLineLimit(text)) {
        throw new InputError(`The ${role} text of pair ${count} is over the limit of 1 MB. Split it into sentences.`);
      }
      part[role] = text;
    }
    const meta = pair.meta as Part["meta"];
    if (meta != null && typeof meta !== "object") throw new InputError(`Pair ${count} needs an object as "meta".`);
    const kept = keep?.filter((name) => Object.hasOwn(pair, name)).map((name) => [name, pair[name]]) ?? [];
    if (meta != null || kept.length > 0) part.meta = { ...meta, ...Object.fromEntries(kept) };
    return part;
  };
  async function* parts() {
    let batch: Part[] = [];
    for await (const pair of signal && Symbol.asyncIterator in pairs ? untilAborted(pairs, signal) : pairs) {
      if (batch.push(toPart(pair)) < PAIRS_PER_BATCH) continue;
      yield batch;
      batch = [];
    }
    yield batch;
  }
  return { name: "the list of pairs", parts: parts() };
}

/** Stops waiting for a producer that has stalled. */
async function* untilAborted<Item>(items: AsyncIterable<Item>, signal: AbortSignal): AsyncGenerator<Item> {
  const iterator = items[Symbol.asyncIterator]();
  let abort = () => {};
  const onAbort = () => abort();
  signal.addEventListener("abort", onAbort);
  try {
    for (;;) {
      signal.throwIfAborted();
      const next = await new Promise<IteratorResult<Item>>((resolve, reject) => {
        abort = () => reject(signal.reason);
        Promise.resolve(iterator.next()).then(resolve, reject);
      });
      if (next.done) return;
      yield next.value;
    }
  } finally {
    signal.removeEventListener("abort", onAbort);
    // A stalled producer would never answer this either.
    Promise.resolve(iterator.return?.()).catch(() => {});
  }
}

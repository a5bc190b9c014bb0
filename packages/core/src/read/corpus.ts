import { statSync } from "node:fs";
import { InputError, type Progress } from "@codeswitch/base";
import type { LanguagePair } from "../languages/language.js";
import { noRepairs } from "./clean.js";
import { type CorpusOptions, checkInputOptions } from "./options.js";
import { planCorpus } from "./plan.js";
import type { Row } from "./row.js";
import { ScoreCheck, type Stretch } from "./slip-check.js";
import { Spool } from "./spool.js";
import { charactersOf, type Findings, type InputReport, walk } from "./walk.js";

export { type CorpusOptions, corpusOptions, type Pair } from "./options.js";
export type { Row } from "./row.js";
export type { InputReport } from "./walk.js";

export interface Corpus {
  /** The files that are read, which no output may replace. */
  readonly paths: readonly string[];
  /** The number of rows. It is unknown only for a stream that is read `once`. */
  readonly size?: number;
  /** The rows in order. They may be the same objects on each walk, so do not change them. */
  batches(): AsyncIterable<Row[]>;
  /** Text to learn from but not to put out: the other Flores split. */
  context(): AsyncIterable<Row[]>;
  /** Takes each row in order, with how much it looks like a translation (0 to 1), to find slips that lengths do not show. */
  noteScore(row: Row, score?: number): void;
  /** Complete once `batches` has been walked. It lists the files of `context` only if that was walked too. */
  report(): InputReport;
  close(): Promise<void>;
}

export interface Access {
  /** The caller walks `batches` only once, so a stream need not be copied. */
  readonly once?: boolean;
  /** The embedded side may be missing. */
  readonly monolingual?: boolean;
}

/** A larger corpus is read anew on each walk. */
const MAX_HELD_CHARACTERS = 32_000_000;
const ROW_OVERHEAD = 50;

function isPlainFile(path: string): boolean {
  try {
    return path !== "-" && statSync(path).isFile();
  } catch {
    // Reading it will fail with the reason.
    return true;
  }
}

function marked(batch: Row[], slips: readonly Stretch[]): Row[] {
  const [{ id: first }] = batch;
  for (const { start, end } of slips) {
    const [from, to] = [start.id, end?.id ?? Infinity].map((id) => Math.max(0, id - first));
    for (const row of batch.slice(from, to)) row.outOfStep = true;
  }
  return batch;
}

/** Reads the input through, so that any fault in it is found before the work starts and before anything is written. */
export async function openCorpus(
  options: CorpusOptions & { onProgress?: (progress: Progress) => void },
  languages: LanguagePair,
  { once = false, monolingual = false }: Access = {},
): Promise<Corpus> {
  const { pairs, signal, onProgress } = options;
  signal?.throwIfAborted();
  checkInputOptions(options, monolingual);
  const plan = planCorpus(options, languages, monolingual);
  const repeatable = plan.paths.every(isPlainFile) && (typeof pairs !== "object" || Array.isArray(pairs));

  let findings: Findings = { inputs: [], repairs: noRepairs(), warnings: [], slips: [] };
  const scores = new ScoreCheck();
  let contextInputs: InputReport["inputs"] = [];
  const firstWalk = walk(plan, options, languages, (whole) => {
    findings = whole;
  });
  const spool = new Spool<Row[]>();
  const common = {
    paths: [...plan.paths, ...(plan.context?.paths ?? [])],
    async *context() {
      if (plan.context === undefined) return;
      yield* walk(plan.context, options, languages, ({ inputs }) => {
        contextInputs = inputs;
      });
    },
    noteScore(row: Row, score?: number) {
      if (score !== undefined) scores.add(row, score);
    },
    report(): InputReport {
      const { inputs, repairs, warnings, slips } = findings;
      const unrelated = slips.length > 0 ? [] : scores.warnings(plan.names);
      return { inputs: [...inputs, ...contextInputs], repairs, warnings: [...warnings, ...unrelated] };
    },
    async close() {
      await firstWalk.return(undefined);
      await spool.close();
    },
  };
  if (once && !repeatable) return { ...common, batches: () => firstWalk };

  const held: Row[][] = [];
  let size = 0;
  let characters = 0;
  try {
    for await (const batch of firstWalk) {
      size += batch.length;
      for (const row of batch) characters += charactersOf(row) + ROW_OVERHEAD;
      if (characters <= MAX_HELD_CHARACTERS) held.push(batch);
      else if (repeatable) held.length = 0;
      else await spool.add(batch);
      onProgress?.({ stage: "reading", done: size });
    }
  } catch (error) {
    await spool.close();
    throw error;
  }

  // An empty stream or list may be one partition of many, but an empty file is a failed export.
  if (size === 0 && repeatable && plan.paths.length > 0) {
    throw new InputError(`${plan.names.matrix} holds no sentences. Check the path, or export it again.`);
  }

  async function* batches(): AsyncGenerator<Row[]> {
    let count = 0;
    const rest = repeatable && characters > MAX_HELD_CHARACTERS ? walk(plan, options, languages) : spool.replay();
    for (const stored of [held, rest]) {
      for await (const batch of stored) {
        signal?.throwIfAborted();
        count += batch.length;
        yield marked(batch, findings.slips);
      }
    }
    if (count !== size) throw new InputError(`${plan.names.matrix} changed while it was being read. Run again.`);
  }
  return { ...common, size, batches };
}

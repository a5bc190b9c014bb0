import { createHash, type Hash } from "node:crypto";
import { setImmediate } from "node:timers/promises";
import type { LanguagePair } from "../languages/language.js";
import { cleanLine, noRepairs, type Repairs } from "./clean.js";
import type { CorpusOptions } from "./options.js";
import type { Plan } from "./plan.js";
import type { Row } from "./row.js";
import { ScriptCheck } from "./script-check.js";
import { MismatchCheck, SlipCheck, type Stretch } from "./slip-check.js";
import { refuseSwappedSides } from "./swap-check.js";
import { zipSources } from "./zip.js";

export interface InputReport {
  /** Each file that was read, with the hash of its bytes as they are stored. */
  readonly inputs: readonly { readonly path: string; readonly sha256: string }[];
  readonly repairs: Repairs;
  readonly warnings: readonly string[];
}

export interface Findings extends InputReport {
  /** Where the matrix and the embedded text are out of step. */
  readonly slips: readonly Stretch[];
}

const BATCH_ROWS = 256;
const BATCH_CHARACTERS = 1_000_000;

export function charactersOf({ matrix, embedded, english = "", reference = "" }: Row): number {
  return matrix.length + embedded.length + english.length + reference.length;
}

/** Reads a corpus from start to end. The batches depend on the text alone, not on its format or on chunk sizes. */
export async function* walk(
  plan: Plan,
  { encoding, tokenized, signal }: CorpusOptions,
  languages: LanguagePair,
  onEnd?: (findings: Findings) => void,
): AsyncGenerator<Row[]> {
  const hashes = new Map<string, Hash>();
  const sources = plan.open((path) => {
    if (onEnd === undefined || hashes.has(path)) return { encoding, signal };
    hashes.set(path, createHash("sha256"));
    return { encoding, signal, hash: hashes.get(path) };
  });
  const repairs = noRepairs();
  const clean = (text = "") => cleanLine(text, tokenized, repairs);
  const checks = (["matrix", "embedded"] as const).map((side) => new ScriptCheck(side, languages, plan.names[side]));
  const slipChecks = (["embedded", "english", "reference"] as const).map((role) => new SlipCheck(role, plan.names));
  const mismatches = new MismatchCheck();
  const checked = (rows: Row[]) => {
    if (rows[0].id === 1) refuseSwappedSides(rows, languages, plan.names.matrix);
    return rows;
  };

  let id = 0;
  let batch: Row[] = [];
  let characters = 0;
  for await (const parts of zipSources(sources)) {
    for (const { matrix, embedded, english, reference, meta, article, line } of parts) {
      const row: Row = { id: ++id, matrix: clean(matrix), embedded: clean(embedded) };
      if (english !== undefined) row.english = clean(english);
      if (reference !== undefined) row.reference = clean(reference);
      if (meta !== undefined) row.meta = meta;
      if (article !== undefined) row.article = article;
      if (line !== undefined && line !== id) row.line = line;
      for (const check of checks) check.add(row);
      if (onEnd) for (const check of slipChecks) check.add(row);
      if (onEnd) mismatches.add(row);
      characters += charactersOf(row);
      if (batch.push(row) < BATCH_ROWS && characters < BATCH_CHARACTERS) continue;
      // Pairs in memory never wait for the event loop, where an abort would come from.
      if (signal) await setImmediate();
      signal?.throwIfAborted();
      yield checked(batch);
      batch = [];
      characters = 0;
    }
  }
  const warnings = checks.flatMap((check) => check.finish());
  if (batch.length > 0) yield checked(batch);
  // When the matrix text slips, it slips against every other, and one warning says it.
  const [slipped = mismatches.warnings(plan.names)] = slipChecks
    .map((check) => check.finish())
    .filter((said) => said.length > 0);
  const inputs = [...hashes].map(([path, hash]) => ({ path, sha256: hash.digest("hex") }));
  const slips = [...slipChecks[0].slips, ...mismatches.stretches];
  onEnd?.({ inputs, repairs, warnings: [...warnings, ...slipped], slips });
}

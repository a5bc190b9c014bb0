import type { Progress } from "@codeswitch/base";
import type { InferredOptionTypes, Options } from "yargs";
import { progressPrinter } from "./terminal.js";

/** A flag with one text value. `requiresArg` is also what lets that value be `-`. */
export function textFlag(describe: string, group?: string) {
  return { type: "string", requiresArg: true, describe, group } as const;
}

const INPUT = "Input:";

export const encodingFlags = { encoding: textFlag("Encoding of the input, if it is not UTF-8", INPUT) };

/** What every command that reads parallel text takes. */
export const pairFlags = {
  flores: textFlag("Flores-200, Flores-101 or FLORES+ folder", INPUT),
  split: textFlag("Flores split: dev or devtest (the default)", INPUT),
  pairs: textFlag("File with both sides on each line; - is standard input", INPUT),
  format: textFlag("Format of --pairs: tsv, csv, bars, jsonl or parquet (default: detected)", INPUT),
  columns: { ...textFlag("The columns of --pairs that hold the sides, by name or number from 1", INPUT), array: true },
  header: { type: "boolean", describe: "The first row of --pairs names the columns (default: detected)", group: INPUT },
  tokenized: { type: "boolean", describe: "Tokens are exactly what single spaces separate", group: INPUT },
  ...encodingFlags,
} as const satisfies Record<string, Options>;

export const corpusFlags = {
  ...pairFlags,
  "matrix-file": textFlag("Matrix sentences, one on each line", INPUT),
  "embedded-file": textFlag("Their translations into the embedded language", INPUT),
  "english-file": textFlag("Their English translations, which help when neither side is English", INPUT),
  reference: textFlag("Language of the reference translation to add to each record", INPUT),
  "reference-file": textFlag("Reference translations to add to each record", INPUT),
  keep: { ...textFlag("Columns to copy to each record's meta", INPUT), array: true },
} as const satisfies Record<string, Options>;

/** The same input for a command that has a source and a target language. */
export const sourceTargetFlags = {
  source: { ...textFlag("Language of the first side, such as en or deu_Latn", "Languages:"), demandOption: true },
  target: { ...textFlag("Language of the second side", "Languages:"), demandOption: true },
  ...pairFlags,
  "source-file": textFlag("Source sentences, one on each line", INPUT),
  "target-file": textFlag("Their translations", INPUT),
  "english-file": corpusFlags["english-file"],
} as const satisfies Record<string, Options>;

export const runFlags = {
  threads: { type: "number", requiresArg: true, describe: "Threads to use (default: all cores)" },
  quiet: { type: "boolean", alias: "q", describe: "Print no progress or summary" },
} as const satisfies Record<string, Options>;

export const outputFlags = {
  out: textFlag("Where to write the results", "Output:"),
  force: { type: "boolean", describe: "Replace earlier output", group: "Output:" },
} as const satisfies Record<string, Options>;

export function pairOptionsFrom(argv: Partial<InferredOptionTypes<typeof pairFlags>>) {
  const { flores, split, pairs, columns, header, tokenized, encoding } = argv;
  // The library checks the value.
  const format = argv.format as "tsv" | undefined;
  return { flores, split, pairs, format, columns, header, tokenized, encoding };
}

export function corpusOptionsFrom(argv: Partial<InferredOptionTypes<typeof corpusFlags>>) {
  return {
    ...pairOptionsFrom(argv),
    matrixFile: argv["matrix-file"],
    embeddedFile: argv["embedded-file"],
    englishFile: argv["english-file"],
    referenceFile: argv["reference-file"],
    referenceLang: argv.reference,
    keep: argv.keep,
  };
}

export function sourceTargetOptionsFrom(argv: InferredOptionTypes<typeof sourceTargetFlags>) {
  return {
    sourceLang: argv.source,
    targetLang: argv.target,
    ...pairOptionsFrom(argv),
    sourceFile: argv["source-file"],
    targetFile: argv["target-file"],
    englishFile: argv["english-file"],
  };
}

export function runOptionsFrom({ threads, quiet }: Partial<InferredOptionTypes<typeof runFlags>>): {
  threads?: number;
  onProgress?: (progress: Progress) => void;
} {
  return { threads, onProgress: quiet ? undefined : progressPrinter() };
}

import { encodingOption, pathOption, UsageError } from "@codeswitch/base";
import { z } from "zod";

export const FORMATS = ["tsv", "csv", "bars", "jsonl", "parquet"] as const;

export type Format = (typeof FORMATS)[number];

/** A sentence and its translation, given in memory. */
export interface Pair {
  readonly matrix: string;
  /** May be left out only for a method that needs no translation. */
  readonly embedded?: string;
  readonly english?: string;
  readonly reference?: string;
  readonly meta?: Record<string, unknown>;
}

export type Pairs = Iterable<Pair> | AsyncIterable<Pair>;

const path = pathOption.optional();
const columns = z.array(z.union([z.string().min(1), z.int().min(1)], "expected a name, or a number from 1"));

function isPairs(value: unknown): boolean {
  if (typeof value === "string") return value !== "";
  return typeof value === "object" && value !== null && (Symbol.iterator in value || Symbol.asyncIterator in value);
}

/** Spread into the options of each function that reads a corpus. */
export const corpusOptions = {
  /** Pairs in memory, or the path of a file that holds both sides; `-` is standard input. */
  pairs: z.custom<string | Pairs>(isPairs, "expected a path, or a list of { matrix, embedded }").optional(),
  /** A Flores-200, Flores-101 or FLORES+ folder. */
  flores: path,
  split: z.string().toLowerCase().regex(/^\w+$/, "expected dev or devtest").optional(),
  matrixFile: path,
  embeddedFile: path,
  englishFile: path,
  referenceFile: path,
  referenceLang: z.string().optional(),
  format: z.string().toLowerCase().pipe(z.enum(FORMATS)).optional(),
  /** The columns of `pairs` that hold the matrix and the embedded text, then perhaps the English and the reference. */
  columns: columns.min(1).max(4).optional(),
  /** Whether the first row of `pairs` names the columns. By default that is told from the names. */
  header: z.boolean().optional(),
  /** Columns to copy to `meta`. */
  keep: columns.optional(),
  encoding: encodingOption,
  tokenized: z.boolean().default(false),
};

export type CorpusOptions = Partial<z.output<z.ZodObject<typeof corpusOptions>>> & { signal?: AbortSignal };

/** Refuses options that contradict each other or that would be ignored. */
export function checkInputOptions(options: CorpusOptions, monolingual: boolean): void {
  const { pairs, flores, matrixFile, embeddedFile, englishFile, referenceFile, referenceLang, keep } = options;
  const given = (["flores", "pairs", "matrixFile"] as const).filter((name) => options[name] !== undefined);
  const refuse = (wrong: unknown, message: string) => {
    if (wrong) throw new UsageError(message);
  };
  refuse(
    given.length === 0,
    'No input. Give option "flores", option "pairs", or option "matrixFile" with option "embeddedFile".',
  );
  refuse(given.length > 1, `Give only one of option "${given[0]}" and option "${given[1]}".`);
  refuse(embeddedFile && !matrixFile, 'Give option "embeddedFile" only with option "matrixFile".');
  refuse(matrixFile && !embeddedFile && !monolingual, 'Give the translations too, with option "embeddedFile".');
  refuse(options.split && !flores, 'Give option "split" only with option "flores".');
  for (const name of ["format", "columns", "header"] as const) {
    refuse(
      options[name] !== undefined && typeof pairs !== "string",
      `Give option "${name}" only with a file of pairs.`,
    );
  }
  refuse(keep?.length && matrixFile, 'Line-aligned files have no columns for option "keep". Use option "pairs".');
  refuse(referenceLang && matrixFile && !referenceFile, 'Give the references too, with option "referenceFile".');
  const piped = [pairs, matrixFile, embeddedFile, englishFile, referenceFile].filter((input) => input === "-");
  refuse(piped.length > 1, "Only one input can be standard input (-).");
}

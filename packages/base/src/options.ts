import { availableParallelism } from "node:os";
import { z } from "zod";
import { UsageError } from "./errors.js";
import { didYouMean, nearestNames } from "./nearest.js";

export interface Progress {
  /** What is being done, as a phrase for people: "aligning". */
  readonly stage: string;
  readonly done: number;
  /** Absent while a stream's length is unknown. */
  readonly total?: number;
}

/** Options of every long job. They never change its result. */
export const runOptions = {
  threads: z.int().min(1).max(256).default(availableParallelism),
  signal: z.instanceof(AbortSignal).optional(),
  onProgress: z.custom<(progress: Progress) => void>((value) => typeof value === "function").optional(),
};

export type Run = z.output<z.ZodObject<typeof runOptions>>;

export const pathOption = z.string().min(1, "expected a path");

export const encodingOption = z
  .string()
  .refine(isEncoding, "not a known encoding. Try utf-8, utf-16le, windows-1252, gb18030 or shift_jis")
  .optional();

function isEncoding(label: string): boolean {
  try {
    return Boolean(new TextDecoder(label));
  } catch {
    return false;
  }
}

/**
 * Checks options against a schema, which should be a `z.strictObject`, and throws a `UsageError` for the first fault.
 * Every message names an option as `option "nounShare"`, which the command line rewrites to `--noun-share`.
 */
export function parseOptions<Schema extends z.ZodType>(schema: Schema, options: unknown): z.output<Schema> {
  const result = schema.safeParse(options, { reportInput: true });
  if (result.success) return result.data;
  const { issues } = result.error;
  // A misspelt option also shows up as a missing one, and the misspelling is the cause.
  const issue = issues.find(({ code }) => code === "unrecognized_keys") ?? issues[0];
  throw new UsageError(describeIssue(issue, schema instanceof z.ZodObject ? Object.keys(schema.shape) : []));
}

function describeIssue(issue: z.core.$ZodIssue, known: readonly string[]): string {
  const { path, input } = issue;
  if (issue.code === "unrecognized_keys") {
    const hint = path.length === 0 ? didYouMean(issue.keys[0], known) : "";
    return `Unknown option "${[...path, issue.keys[0]].join(".")}".${hint}`;
  }
  if (path.length === 0) return issue.message;
  const name = `option "${path.join(".")}"`;
  if (input === undefined && issue.code !== "custom") return `Missing ${name}.`;
  const found = typeof input === "string" ? ` "${input.slice(0, 80)}"` : typeof input === "number" ? ` ${input}` : "";
  const reason = issue.code === "invalid_value" ? `choose from ${issue.values.join(", ")}` : reasonOf(issue);
  const near = issue.code === "invalid_value" ? nearestNames(String(input), issue.values.map(String)) : [];
  const hint = near.length === 1 ? didYouMean(String(input), near) : "";
  return `Bad value${Number.isNaN(input) ? "" : found} for ${name}: ${reason}.${hint}`;
}

function reasonOf(issue: z.core.$ZodIssue): string {
  if (Number.isNaN(issue.input)) return "expected a number";
  if (issue.code === "invalid_type" && issue.expected === "int") return "expected a whole number";
  return issue.message
    .replace(/^(Invalid input|Too small|Too big): /, "")
    .replace("<=", "at most ")
    .replace(">=", "at least ")
    .replace(/\.$/, "");
}

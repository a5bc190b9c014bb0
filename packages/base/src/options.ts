import { availableParallelism } from "node:os";
import { z } from "zod";
import { UsageError } from "./errors.js";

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

export function parseOptions<Schema extends z.ZodType>(schema: Schema, options: unknown): z.output<Schema> {
  const result = schema.safeParse(options);
  if (result.success) return result.data;
  const [{ path, message }] = result.error.issues;
  throw new UsageError(path.length > 0 ? `Bad option "${path.join(".")}": ${message}` : message);
}

import { CodeswitchError, pathOption, runOptions } from "@codeswitch/base";
import { z } from "zod";

/** A server could not be reached or did not do its job. The command line exits with 1. */
export class ServerError extends CodeswitchError {
  override name = "ServerError";
}

export const serverOptions = {
  /** The environment variable that holds the key. By default it is CODESWITCH_API_KEY, and may be unset. */
  keyEnv: z.string().optional(),
  /** Seconds to wait for one answer. Node's `fetch` gives up after 300 whatever it is told. */
  timeout: z.number().positive().max(300).default(300),
  /** Further tries after a time-out, a lost connection, a rate limit or a 5xx status. */
  retries: z.int().min(0).max(20).default(4),
};

export type ServerSettings = z.output<z.ZodObject<typeof serverOptions>>;

/** One line of what `prompts` writes and `translate` reads. */
export const requestSchema = z.object({
  formatVersion: z.literal(1, "expected 1. Upgrade codeswitch"),
  id: z.int(),
  /** The lines that it answers for. Empty ones are not in the prompt, and stay empty. */
  sources: z.array(z.string()).min(1),
  messages: z.array(z.object({ role: z.enum(["system", "user", "assistant"]), content: z.string() })).min(1),
  expect: z.object({
    /** ISO 15924 codes. Each line must be in one of these scripts. */
    scripts: z.array(z.string().regex(/^[A-Z][a-z]{3}$/)).min(1),
    /** If given, only the lines that start with it are answers, and the rest is the model's working. */
    marker: z.string().min(1).optional(),
    /** Whether the sources themselves could be a right answer. */
    mayCopy: z.boolean(),
  }),
});

export type PromptRequest = z.output<typeof requestSchema>;

export const translateSchema = z.strictObject({
  /** A file that `prompts` wrote, or the requests themselves. */
  requests: z.union([pathOption, z.array(z.unknown()).readonly()], "expected a path or a list of requests"),
  /** The server's base address, such as http://127.0.0.1:8080/v1. There is no default. */
  url: z.string(),
  model: z.string().min(1),
  /** The text file to write. Each answer is saved in `OUT.journal.jsonl` as it arrives. */
  out: pathOption,
  force: z.boolean().default(false),
  concurrency: z.int().min(1).max(256).default(4),
  /** How often a request is sent at most while its answer is irregular. */
  attempts: z.int().min(1).max(20).default(4),
  temperature: z.number().min(0).max(2).optional(),
  maxTokens: z.int().min(1).optional(),
  /** More fields for each request's body, such as `top_p`. */
  parameters: z
    .record(z.string(), z.json())
    .refine(
      (fields) => !["model", "messages", "stream", "n"].some((name) => name in fields),
      "model, messages, stream and n cannot be set",
    )
    .default({}),
  ...serverOptions,
  signal: runOptions.signal,
  onProgress: runOptions.onProgress,
});

export type TranslateOptions = z.input<typeof translateSchema>;
export type TranslateSettings = z.output<typeof translateSchema>;

import { CodeswitchError, UsageError } from "@codeswitch/base";
import OpenAI from "openai";
import { z } from "zod";
import { ServerError, type ServerSettings } from "./options.js";

/** An answer of the model, which may still be irregular. */
export interface Answer {
  readonly content: string;
  /** Why it ended, as the server says: `stop`, `length` or `content_filter`; or `refusal`. */
  readonly finish: string;
}

export interface Server {
  readonly chat: (body: object, signal?: AbortSignal) => Promise<Answer>;
  readonly embed: (model: string, input: readonly string[], signal?: AbortSignal) => Promise<number[][]>;
}

const chatSchema = z.object({
  choices: z
    .array(
      z.object({
        message: z.object({ content: z.string().nullish(), refusal: z.string().nullish() }),
        // Some gateways report a failure behind them this way, with the status 200.
        finish_reason: z
          .string()
          .nullish()
          .refine((reason) => reason !== "error"),
      }),
    )
    .min(1),
});

const embeddingsSchema = z.object({
  data: z.array(z.object({ index: z.int(), embedding: z.array(z.number()).min(1) })),
});

const MAX_BODY_BYTES = 2 ** 25;
/** A server that asks for a longer pause has run out of quota, and the run is better resumed later. */
const MAX_PAUSE_SECONDS = 120;
/** A shorter key is a placeholder such as "none", and hiding it would damage ordinary words. */
const MIN_SECRET_LENGTH = 8;

/** The message never quotes the address, which may hold a secret. */
function baseUrlOf(given: string, option: string): string {
  const url = URL.parse(given);
  if (url && /^https?:$/.test(url.protocol) && !(url.username || url.password || url.search || url.hash)) {
    return url.href.replace(/\/(?:chat\/completions\/?|embeddings\/?)?$/, "");
  }
  throw new UsageError(
    `Give option "${option}" an address such as http://127.0.0.1:8080/v1, with no password or query in it.`,
  );
}

function keyOf(keyEnv: string | undefined): string | undefined {
  const key = process.env[keyEnv ?? "CODESWITCH_API_KEY"]?.trim() || undefined;
  // The name is not quoted either: people paste the key itself there.
  if (keyEnv !== undefined && !key)
    throw new UsageError('The environment variable that option "keyEnv" names is not set.');
  if (key && /[^!-~]/.test(key))
    throw new UsageError("The API key holds a space or a character that no key has. Set it again.");
  return key;
}

/**
 * Left alone, the client sends any server the account details in OPENAI_ORG_ID, OPENAI_PROJECT_ID and
 * OPENAI_CUSTOM_HEADERS, follows redirects, stops its clock once the headers arrive, and pauses for as long as it is told.
 */
function guardedFetch(key: string | undefined): typeof fetch {
  const headers = {
    accept: "application/json",
    "content-type": "application/json",
    ...(key && { authorization: `Bearer ${key}` }),
  };
  const whole: typeof fetch = async (url, init) => {
    const response = await fetch(url, { ...init, headers, redirect: "manual" });
    const chunks: Uint8Array[] = [];
    let size = 0;
    for await (const chunk of response.body ?? []) {
      size += chunk.length;
      if (size > MAX_BODY_BYTES) throw new RangeError("its answer is over the limit of 32 MB");
      chunks.push(chunk);
    }
    const passed = new Headers(response.headers);
    const pause = passed.get("retry-after") ?? "0";
    const seconds = Math.max(
      Number(pause) || (Date.parse(pause) - Date.now()) / 1000 || 0,
      Number(passed.get("retry-after-ms")) / 1000 || 0,
    );
    if (seconds > MAX_PAUSE_SECONDS) passed.set("x-should-retry", "false");
    return new Response(size > 0 ? Buffer.concat(chunks) : null, { status: response.status, headers: passed });
  };
  // The client tells a time-out by these words. An abort by the caller is seen to before.
  return (url, init) =>
    whole(url, init).catch((error) => Promise.reject(init?.signal?.aborted ? new Error("timed out") : error));
}

function rootCause(error: Error): string {
  if (error.cause) return rootCause(error.cause as Error);
  return error.message || ((error as NodeJS.ErrnoException).code ?? error.name);
}

/** What went wrong, and what to do. */
function describe(error: Error, { timeout, keyEnv }: ServerSettings): [fault: string, remedy: string] {
  if (error instanceof OpenAI.APIConnectionTimeoutError)
    return [`did not answer in ${timeout} s`, 'Raise option "timeout", or send it less at once.'];
  if (error instanceof OpenAI.APIConnectionError)
    return [`could not be reached: ${rootCause(error)}`, "Check that it is running."];
  if (!(error instanceof OpenAI.APIError))
    return [`sent an answer that is not an OpenAI-compatible one: ${error.message}`, "Check the address."];
  const fault = `answered ${error.message}`;
  if (error.status === 401 || error.status === 403)
    return [fault, `Check the key in ${keyEnv ?? "CODESWITCH_API_KEY"}.`];
  if (error.status === 404 || error.status < 400)
    return [fault, "Check the model's name and the address, which usually ends in /v1."];
  return [fault, error.status === 429 ? "Wait, or send it less at once." : ""];
}

/** The client's pause between tries ignores the signal, so the caller does not wait for it. */
function abortable<Value>(work: (own: AbortSignal) => Promise<Value>, signal?: AbortSignal): Promise<Value> {
  signal?.throwIfAborted();
  const own = new AbortController();
  return new Promise<Value>((resolve, reject) => {
    const abort = () => {
      own.abort();
      reject(signal?.reason);
    };
    signal?.addEventListener("abort", abort);
    work(own.signal)
      .then(resolve, reject)
      .finally(() => signal?.removeEventListener("abort", abort));
  });
}

/** `option` names the address in messages. The client tries again after a time-out, a lost connection, 429 and 5xx. */
export function connect(address: string, option: string, settings: ServerSettings): Server {
  const baseURL = baseUrlOf(address, option);
  const key = keyOf(settings.keyEnv);
  const hidden = (text: string): string =>
    key && key.length >= MIN_SECRET_LENGTH ? text.replaceAll(key, "[key]") : text;
  // The client never sees the key, so none of its logs or errors can hold it.
  const client = new OpenAI({
    baseURL,
    apiKey: "unused",
    fetch: guardedFetch(key),
    timeout: Math.ceil(settings.timeout * 1000),
    maxRetries: settings.retries,
    logLevel: "off",
  });
  /** Errors carry no `cause`, since a server may quote the key back. */
  const failure = (error: unknown): unknown => {
    if (error instanceof CodeswitchError) return error;
    const [fault, remedy] = describe(error as Error, settings);
    const told = hidden(fault)
      .replace(/\s+/g, " ")
      .slice(0, 300)
      .replace(/[. ]*$/, "");
    return new ServerError(`The server at ${baseURL} ${told}. ${remedy}`.trim());
  };
  const post = async <Value>(path: string, body: object, schema: z.ZodType<Value>, signal: AbortSignal) => {
    const text = await (await client.post(path, { body, signal }).asResponse()).text();
    try {
      return schema.parse(JSON.parse(text));
    } catch {
      throw new TypeError(text.trim() || "it is empty");
    }
  };
  const call = <Value>(work: (own: AbortSignal) => Promise<Value>, signal?: AbortSignal) =>
    abortable((own) => work(own).catch((error) => Promise.reject(failure(error))), signal);

  return {
    chat: (body, signal) =>
      call(async (own) => {
        try {
          const [{ message, finish_reason }] = (await post("/chat/completions", body, chatSchema, own)).choices;
          return {
            content: hidden(message.content ?? ""),
            finish: message.refusal ? "refusal" : hidden(finish_reason ?? "stop"),
          };
        } catch (error) {
          // Azure refuses a prompt with an error, which no later run would get past.
          if (error instanceof OpenAI.BadRequestError && error.code === "content_filter")
            return { content: "", finish: error.code };
          throw error;
        }
      }, signal),
    embed: (model, input, signal) =>
      call(async (own) => {
        const { data } = await post("/embeddings", { model, input, encoding_format: "float" }, embeddingsSchema, own);
        if (data.length !== input.length) throw new TypeError(`${data.length} vectors for ${input.length} sentences`);
        return data.sort((a, b) => a.index - b.index).map(({ embedding }) => embedding);
      }, signal),
  };
}

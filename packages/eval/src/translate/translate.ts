import { createHash } from "node:crypto";
import { InputError, inputName, parseOptions, readLines, writeOutputFile } from "@codeswitch/base";
import { faultAt } from "@codeswitch/core/analyze/formats/blocks";
import pLimit from "p-limit";
import { Journal } from "./journal.js";
import { type Irregularity, judge, type Verdict } from "./judge.js";
import {
  type PromptRequest,
  requestSchema,
  ServerError,
  type TranslateOptions,
  type TranslateSettings,
  translateSchema,
} from "./options.js";
import type { Server } from "./server.js";

export interface TranslateResult {
  /** A line for each source, which is "-" where every attempt was irregular. */
  readonly lines: readonly string[];
  /** How many lines are "-", by what was wrong with the last attempt. */
  readonly irregular: Readonly<Partial<Record<Irregularity, number>>>;
  /** The answers that this run got from the server, and those that it found in the journal. */
  readonly sent: number;
  readonly resumed: number;
  readonly journal: string;
}

function parseJson(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

export async function readRequests({
  requests,
  signal,
}: Pick<TranslateSettings, "requests" | "signal">): Promise<PromptRequest[]> {
  const name = typeof requests === "string" ? requests : "The requests";
  const items = typeof requests === "string" ? await readLines(requests, { signal, unicodeOnly: true }) : requests;
  const read = items.flatMap((item, k) => {
    if (typeof item === "string" && item.trim() === "") return [];
    const { data, error } = requestSchema.safeParse(typeof item === "string" ? parseJson(item.trim()) : item);
    if (data) return data;
    const [{ path, message }] = error.issues;
    const fault = path.length > 0 ? `its field "${path.join(".")}" is wrong (${message})` : "it is not a JSON object";
    throw faultAt(name, k + 1, `expected a request as prompts writes them, but ${fault}.`);
  });
  if (read.length === 0) throw new InputError(`${inputName(name)} has no requests.`);
  return read;
}

/** Each request's verdicts. After a failure nothing more is sent, but answers already on their way are kept. */
async function answerAll(
  requests: readonly PromptRequest[],
  server: Server,
  journal: Journal,
  settings: TranslateSettings,
) {
  const { url, model, temperature, maxTokens, parameters, signal, onProgress } = settings;
  const counts = { sent: 0, resumed: 0, done: 0 };
  const failures: unknown[] = [];

  const answer = async (request: PromptRequest, body: object, key: string): Promise<Verdict[]> => {
    let verdicts: Verdict[] = [];
    if (request.sources.every((source) => source === "")) return verdicts;
    for (let attempt = 0; attempt < settings.attempts; attempt++) {
      if (attempt < journal.answersTo(key).length) counts.resumed++;
      else if (failures.length > 0) return verdicts;
      else {
        journal.add(key, request.id, await server.chat(body, signal));
        counts.sent++;
      }
      // A line keeps its first regular translation, so one bad line does not cost the others theirs.
      const earlier = verdicts;
      verdicts = judge(journal.answersTo(key)[attempt], request).map((verdict, k) =>
        earlier[k] && "text" in earlier[k] ? earlier[k] : verdict,
      );
      if (verdicts.every((verdict) => "text" in verdict)) break;
    }
    onProgress?.({ stage: "translating", done: ++counts.done, total: started.size });
    return verdicts;
  };

  const limit = pLimit(settings.concurrency);
  /** Equal requests are paid for once. */
  const started = new Map<string, Promise<Verdict[]>>();
  const start = (request: PromptRequest): Promise<Verdict[]> => {
    const body = { model, messages: request.messages, temperature, max_tokens: maxTokens, ...parameters };
    const key = createHash("sha256")
      .update(JSON.stringify([url, body]))
      .digest("hex")
      .slice(0, 32);
    const attempt = () =>
      answer(request, body, key).catch((error) => {
        failures.push(error);
        return [];
      });
    return started.get(key) ?? (started.set(key, limit(attempt)).get(key) as Promise<Verdict[]>);
  };
  const verdicts = await Promise.all(requests.map(start));
  signal?.throwIfAborted();
  if (failures.length === 0) return { verdicts, sent: counts.sent, resumed: counts.resumed };
  if (!(failures[0] instanceof ServerError)) throw failures[0];
  const kept = `${counts.done} of ${started.size} requests are answered in ${journal.path}`;
  throw new ServerError(`${failures[0].message} No translations were written. ${kept}: run the same command to go on.`);
}

/** Sends requests to an OpenAI-compatible server and writes the translations, line N answering line N. */
export async function translateRequests(options: TranslateOptions): Promise<TranslateResult> {
  const settings = parseOptions(translateSchema, options);
  const { out, force, signal } = settings;
  const server = (await import("./server.js")).connect(settings.url, "url", settings);
  const inputs = typeof settings.requests === "string" ? [settings.requests] : [];
  return writeOutputFile(out, { force, signal, inputs }, async (append) => {
    const requests = await readRequests(settings);
    const journal = new Journal(`${out}.journal.jsonl`);
    const { verdicts, sent, resumed } = await answerAll(requests, server, journal, settings);
    const irregular: Partial<Record<Irregularity, number>> = {};
    const lines = requests.flatMap(({ sources }, r) => {
      let next = 0;
      return sources.map((source) => {
        const verdict = source === "" ? { text: "" } : verdicts[r][next++];
        if ("text" in verdict) return verdict.text;
        irregular[verdict.fault] = (irregular[verdict.fault] ?? 0) + 1;
        return "-";
      });
    });
    await append(`${lines.join("\n")}\n`);
    return { lines, irregular, sent, resumed, journal: journal.path };
  });
}

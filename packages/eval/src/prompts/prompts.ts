import { InputError, parseOptions, readLines, UsageError, writeOutputFile } from "@codeswitch/base";
import { refuseSharedStandardInput } from "../records.js";
import type { PromptRequest } from "../translate/options.js";
import { type PromptsOptions, type PromptsSettings, promptsSchema } from "./options.js";
import { readSentences } from "./sentences.js";
import { mayCopy, sourceFor, taskOf } from "./task.js";
import { checkTemplate, DEFAULT_MARKER, fill, sharedFillings, templateOf } from "./templates.js";

const DEFAULT_LINES = 10;
const BATCH_REQUESTS = 200;

/** An option that would do nothing is a slip that would spoil an experiment unnoticed. */
function refuseIdleOptions(settings: PromptsSettings): void {
  const { pool, examples, style, embeddingsUrl, embeddingsModel } = settings;
  const idle = (["examples", "shots", "poolTranslations"] as const).find((name) => settings[name] !== undefined);
  if (idle && !pool)
    throw new UsageError(`Give option "pool" with option "${idle}": examples never come from the lines under test.`);
  if ((embeddingsUrl === undefined) !== (embeddingsModel === undefined)) {
    throw new UsageError('Give option "embeddingsUrl" and option "embeddingsModel" together.');
  }
  if (embeddingsUrl !== undefined && examples !== "cluster" && examples !== "cms") {
    throw new UsageError('Embeddings are only for clustering. Set option "examples" to cluster or cms.');
  }
  if (examples === "matrix" && !style.startsWith("p")) {
    throw new UsageError(`The style ${style} needs mixed examples, which the choice matrix does not give.`);
  }
}

async function templateFor(settings: PromptsSettings): Promise<string> {
  const { template: path, style, pool, pivot } = settings;
  if (path === undefined) return templateOf(style, pool !== undefined);
  const template = (await readLines(path, settings)).join("\n").trimEnd();
  checkTemplate(template, path, [
    "sentences",
    ...(pool ? ["examples" as const] : []),
    ...(pivot ? ["format" as const] : []),
  ]);
  return template;
}

async function build(settings: PromptsSettings): Promise<PromptRequest[]> {
  const { style, pivot, pool } = settings;
  const template = await templateFor(settings);
  const tested = await readSentences(settings.inputs, settings);
  const task = taskOf(tested, settings);
  if (tested.every((sentence) => sourceFor(sentence, task) === ""))
    throw new InputError("The input has no sentences to ask about.");
  const examples = pool ? await (await import("./examples.js")).chooseExamples(tested, task, settings) : [];
  const showsWork = pivot !== undefined || style.startsWith("rule");
  const marker = settings.marker ?? (showsWork && /\{\{\s*format/.test(template) ? DEFAULT_MARKER : undefined);
  const shared = sharedFillings(task, style, examples, marker);
  const languages = task.isMixing ? [task.matrix, task.embedded] : [task.plain];
  const scripts = task.romanize ? ["Latn"] : [...new Set(languages.map(({ script }) => script))];
  const size = settings.lines ?? (showsWork ? 1 : DEFAULT_LINES);

  return Array.from({ length: Math.ceil(tested.length / size) }, (_, k): PromptRequest => {
    const batch = tested.slice(k * size, (k + 1) * size);
    const sources = batch.map((sentence) => sourceFor(sentence, task));
    const asked = sources.filter((source) => source !== "");
    return {
      formatVersion: 1,
      id: k + 1,
      sources,
      messages: [
        { role: "user", content: fill(template, { ...shared, sentences: asked.join("\n"), count: `${asked.length}` }) },
      ],
      expect: { scripts, ...(marker && { marker }), mayCopy: batch.every((sentence) => mayCopy(sentence, task)) },
    };
  });
}

/** Requests as JSON Lines, a batch at a time. */
export function* formatRequests(requests: readonly PromptRequest[]): Generator<string> {
  for (let start = 0; start < requests.length; start += BATCH_REQUESTS) {
    yield requests
      .slice(start, start + BATCH_REQUESTS)
      .map((request) => `${JSON.stringify(request)}\n`)
      .join("");
  }
}

/** Words the requests that ask a model to translate mixed text, or to make it. With `out`, also writes them. */
export async function buildPrompts(options: PromptsOptions): Promise<PromptRequest[]> {
  const settings = parseOptions(promptsSchema, options);
  const { out, force, signal, pool = [], poolTranslations, template } = settings;
  const inputs = [...settings.inputs, ...pool, poolTranslations, template].filter((given) => typeof given === "string");
  refuseIdleOptions(settings);
  refuseSharedStandardInput(inputs);
  if (out === undefined) return build(settings);
  return writeOutputFile(out, { force, signal, inputs }, async (append) => {
    const requests = await build(settings);
    for (const text of formatRequests(requests)) await append(text);
    return requests;
  });
}

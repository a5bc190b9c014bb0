import type { CommandModule, InferredOptionTypes } from "yargs";
import { encodingFlags, outputFlags, runFlags, textFlag } from "../flags.js";
import { SERVER, serverFlags } from "../server-flags.js";
import { numberFlag } from "../switching-flags.js";
import { note, writeStdout } from "../terminal.js";

const INPUT = "Input:";
const PROMPT = "Prompt:";
const EXAMPLES = "Examples:";

const flags = {
  input: {
    ...textFlag("The lines under test: records or plain text; - is standard input", INPUT),
    array: true,
    demandOption: true,
  },
  matrix: textFlag("Matrix language of plain text", INPUT),
  embedded: textFlag("Embedded language of plain text", INPUT),
  ...encodingFlags,
  target: textFlag("Language to translate into", PROMPT),
  style: textFlag("To translate: p1, p2 (the default), p3. To make mixed text: alpha, beta, rule-1 to rule-4", PROMPT),
  pivot: textFlag("Translate by way of: matrix, english or both", PROMPT),
  romanize: { type: "boolean", describe: "Ask for mixed text in Latin letters", group: PROMPT },
  lines: numberFlag("Sentences in each request (default: 10, or 1 with a pivot or a rule)", PROMPT),
  template: textFlag("File with your own wording and {{sentences}} in it", PROMPT),
  marker: textFlag("Only the answer's lines that start with this count", PROMPT),
  pool: { ...textFlag("Records or plain mixed text to take examples from", EXAMPLES), array: true },
  "pool-translations": textFlag("Translations of a pool of plain text", EXAMPLES),
  examples: textFlag("random (the default), other-pair, matrix, most-switches, cluster or cms", EXAMPLES),
  shots: numberFlag("Number of examples (default: 10)", EXAMPLES),
  seed: numberFlag("Another seed gives other examples (default: 0)", EXAMPLES),
  "embeddings-url": textFlag("Cluster the embeddings of this OpenAI-compatible server, not character n-grams", SERVER),
  "embeddings-model": textFlag("Its model", SERVER),
  ...serverFlags,
  ...outputFlags,
  out: textFlag("The JSON Lines file to write (default: standard output)", "Output:"),
  quiet: runFlags.quiet,
} as const;

export default {
  command: "prompts",
  describe: "Write requests that ask a model to translate or to make mixed text",
  builder: (yargs) =>
    yargs
      .options(flags)
      .example("$0 prompts --input out/v1.jsonl --target en --out requests.jsonl", "")
      .example("$0 prompts --input out/v1.jsonl --target en --pool dev/v1.jsonl --examples cms", ""),
  async handler(argv) {
    const { buildPrompts, formatRequests } = await import("@codeswitch/eval/prompts/prompts");
    const { romanize, lines, template, marker, pool, shots, seed, timeout, retries, out, force, encoding } = argv;
    const requests = await buildPrompts({
      ...{ romanize, lines, template, marker, pool, shots, seed, timeout, retries, out, force, encoding },
      inputs: argv.input,
      matrixLang: argv.matrix,
      embeddedLang: argv.embedded,
      targetLang: argv.target,
      style: argv.style,
      pivot: argv.pivot,
      examples: argv.examples,
      poolTranslations: argv["pool-translations"],
      embeddingsUrl: argv["embeddings-url"],
      embeddingsModel: argv["embeddings-model"],
      keyEnv: argv["key-env"],
    });
    if (out === undefined) for (const text of formatRequests(requests)) await writeStdout(text);
    else if (!argv.quiet) note(`Wrote ${requests.length} request${requests.length === 1 ? "" : "s"} to ${out}`);
  },
} satisfies CommandModule<object, InferredOptionTypes<typeof flags>>;

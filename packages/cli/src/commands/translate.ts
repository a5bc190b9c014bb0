import { UsageError } from "@codeswitch/base/errors";
import type { CommandModule, InferredOptionTypes } from "yargs";
import { outputFlags, runFlags, runOptionsFrom, textFlag } from "../flags.js";
import { SERVER, serverFlags } from "../server-flags.js";
import { numberFlag } from "../switching-flags.js";
import { note } from "../terminal.js";

const MODEL = "Model:";

const flags = {
  requests: { ...textFlag("The JSON Lines that prompts wrote; - is standard input", "Input:"), demandOption: true },
  url: {
    ...textFlag("Base address of an OpenAI-compatible server, such as http://127.0.0.1:8080/v1", SERVER),
    demandOption: true,
  },
  concurrency: numberFlag("Requests under way at once (default: 4)", SERVER),
  ...serverFlags,
  model: { ...textFlag("The model's name on that server", MODEL), demandOption: true },
  temperature: numberFlag("Sampling temperature (default: the server's)", MODEL),
  "max-tokens": numberFlag("Longest answer (default: the server's)", MODEL),
  parameters: textFlag('More fields for each request, as JSON: {"top_p": 0.9}', MODEL),
  attempts: numberFlag("Tries for a regular answer before a line becomes - (default: 4)", MODEL),
  ...outputFlags,
  out: { ...textFlag("The text file to write. OUT.journal.jsonl lets a run resume", "Output:"), demandOption: true },
  quiet: runFlags.quiet,
} as const;

function parseParameters(text = "{}") {
  try {
    return JSON.parse(text);
  } catch {
    throw new UsageError('--parameters takes a JSON object, such as {"top_p": 0.9}.');
  }
}

export default {
  command: "translate",
  describe: "Send requests to an OpenAI-compatible server",
  builder: (yargs) =>
    yargs
      .options(flags)
      .example("$0 translate --requests requests.jsonl --url http://127.0.0.1:8080/v1 --model mine --out mine.txt", ""),
  async handler(argv) {
    const { translateRequests } = await import("@codeswitch/eval/translate/translate");
    const { requests, url, model, out, force, concurrency, attempts, temperature, timeout, retries } = argv;
    const { lines, irregular, sent, resumed, journal } = await translateRequests({
      ...{ requests, url, model, out, force, concurrency, attempts, temperature, timeout, retries },
      maxTokens: argv["max-tokens"],
      parameters: parseParameters(argv.parameters),
      keyEnv: argv["key-env"],
      onProgress: runOptionsFrom(argv).onProgress,
    });
    if (argv.quiet) return;
    note(`Wrote ${lines.length} lines to ${out}. Answers: ${sent} from the server, ${resumed} from ${journal}.`);
    const faults = Object.entries(irregular).map(([fault, count]) => `${count} ${fault}`);
    if (faults.length > 0) note(`Lines that stayed irregular and are written as "-": ${faults.join(", ")}.`);
  },
} satisfies CommandModule<object, InferredOptionTypes<typeof flags>>;

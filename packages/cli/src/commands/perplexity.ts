import { existsSync } from "node:fs";
import type { PerplexityResult } from "@codeswitch/eval";
import type { CommandModule, InferredOptionTypes } from "yargs";
import { encodingFlags, pairFlags, runFlags, runOptionsFrom, textFlag } from "../flags.js";
import { numberFlag } from "../switching-flags.js";
import { formatTable, printWarnings, writeStdout } from "../terminal.js";

const INPUT = "Input:";
const MODEL = "Model:";

const flags = {
  real: { ...textFlag("Real code-switched text to train on", INPUT), demandOption: true },
  validation: textFlag("Real text to fit the weights on (default: a tenth of --real)", INPUT),
  test: { ...textFlag("Real text to report on", INPUT), demandOption: true },
  control: textFlag("The text that the synthetic sets were made from, unswitched", INPUT),
  synthetic: { ...textFlag("Synthetic sets to compare, each FILE or NAME=FILE", INPUT), array: true },
  langs: { ...textFlag("The two languages", INPUT), array: true, demandOption: true },
  tokenized: pairFlags.tokenized,
  lowercase: { type: "boolean", describe: "Ignore letter case", group: INPUT },
  ...encodingFlags,
  order: numberFlag("Length of the n-grams (default: 3)", MODEL),
  "language-aware": { type: "boolean", describe: "Predict the next word's language, then the word", group: MODEL },
  "keep-control": { type: "boolean", describe: "Add each set beside the control, not in its place", group: MODEL },
  seed: numberFlag("Seed of the bootstrap (default: 0)", MODEL),
  json: { type: "boolean", describe: "Print the figures as JSON", group: "Output:" },
  quiet: runFlags.quiet,
} as const;

function namedSet(given: string): { name: string; text: string } {
  const [, name = given, text = given] = (existsSync(given) ? null : /^([^=]+)=(.+)$/s.exec(given)) ?? [];
  return { name, text };
}

const signed = (value: number): string => `${value > 0 ? "+" : ""}${value.toFixed(1)}`;

function tableOf({ rows, baseline, vocabulary, test }: PerplexityResult): string {
  const table = formatTable([
    ["", "Sentences", "Weight", "Validation", "Test", "At switches", `Against ${baseline}`, "95% interval"],
    ...rows.map((row, k) => [
      k === 0 ? row.name : `+ ${row.name}`,
      row.sentences,
      Object.values(row.weights)
        .map((weight) => weight.toFixed(2))
        .join("/"),
      row.validationPerplexity.toFixed(1),
      row.perplexity.toFixed(1),
      row.switchPerplexity?.toFixed(1) ?? "n/a",
      ...(row.name === baseline ? [] : [`${signed(row.change)}%`, row.changeInterval.map(signed).join(" to ")]),
    ]),
  ]);
  const counts = `${test.tokens} tokens, ${test.unknown} of them unknown, and ${test.switchPoints} switch points`;
  return `${table}\nThe vocabulary has ${vocabulary} words. The test text has ${counts}.\n`;
}

export default {
  command: "perplexity",
  describe: "Tell whether synthetic text helps a language model",
  builder: (yargs) =>
    yargs
      .options(flags)
      .example(
        "$0 perplexity --langs hi en --real train.txt --test test.txt --control hi.txt --synthetic out/v1.jsonl",
        "",
      ),
  async handler(argv) {
    const { comparePerplexity } = await import("@codeswitch/eval/perplexity/compare");
    const { real, validation, test, control, langs, tokenized, lowercase, encoding, order, seed } = argv;
    const result = await comparePerplexity({
      ...{ real, validation, test, control, langs, tokenized, lowercase, encoding, order, seed },
      synthetic: argv.synthetic?.map(namedSet),
      languageAware: argv["language-aware"],
      keepControl: argv["keep-control"],
      onProgress: runOptionsFrom(argv).onProgress,
    });
    await writeStdout(argv.json ? `${JSON.stringify(result, null, 2)}\n` : tableOf(result));
    printWarnings(result.warnings);
  },
} satisfies CommandModule<object, InferredOptionTypes<typeof flags>>;

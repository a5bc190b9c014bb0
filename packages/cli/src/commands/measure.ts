import type { Measurement, Metrics, SentenceMeasure } from "@codeswitch/core/measure/api";
import type { CommandModule, InferredOptionTypes } from "yargs";
import { encodingFlags, pairFlags, runFlags, runOptionsFrom, textFlag } from "../flags.js";
import { formatTable, printWarnings, writeStdout } from "../terminal.js";

const flags = {
  langs: { ...textFlag("The two languages of plain text, or the tags that are languages", "Input:"), array: true },
  format: textFlag("records, tagged, conllu or text (default: detected)", "Input:"),
  tagged: { type: "boolean", describe: "Word TAB tag, with a blank line between sentences", group: "Input:" },
  train: { ...textFlag("A monolingual file for each of --langs, to learn their words from", "Input:"), array: true },
  tokenized: pairFlags.tokenized,
  ...encodingFlags,
  json: { type: "boolean", describe: "Print the corpus's figures as JSON", group: "Output:" },
  sentences: { type: "boolean", describe: "Print each sentence's tags and figures as JSON Lines", group: "Output:" },
  quiet: runFlags.quiet,
} as const;

const ROWS = [
  ["Sentences", "sentences", 0],
  ["Mixed sentences", "mixedSentences", 0],
  ["Tokens", "tokens", 0],
  ["Switch points", "switchPoints", 0],
  ["CMI", "cmi", 2],
  ["CMI with switches", "cmiWithSwitches", 2],
  ["M-index", "mIndex", 3],
  ["I-index", "iIndex", 3],
  ["Language entropy", "languageEntropy", 3],
  ["Span entropy", "spanEntropy", 3],
  ["Burstiness", "burstiness", 3],
  ["Memory", "memory", 3],
  ["Embedded share", "embeddedShare", 3],
  ["Noun share", "nounShare", 3],
  ["Nouns to verbs", "nounToVerb", 3],
] as const;

/** Tags and group names come from the file, and must not steer the terminal. */
const printable = (text: string): string => text.replace(/[^\P{Cc}\n]/gu, "\ufffd");

function tableOf(whole: Measurement): string {
  const columns: Metrics[] = [whole, ...whole.groups];
  const row = (label: string, digits: number, pick: (metrics: Metrics) => number | null | undefined) => [
    label,
    ...columns.map((metrics) => pick(metrics)?.toFixed(digits) ?? "n/a"),
  ];
  const table = formatTable([
    ["", "all", ...whole.groups.map(({ name }) => name)],
    ...ROWS.map(([label, name, digits]) => row(label, digits, (metrics) => metrics[name])),
    ...Object.keys(whole.words).map((lang) =>
      row(`Words in ${lang}`, 0, ({ words }) => (Object.hasOwn(words, lang) ? words[lang] : 0)),
    ),
    ...Object.keys(whole.symcom).map((name) => row(`SyMCoM ${name}`, 3, ({ symcom }) => symcom[name])),
    ...whole.ngrams.map(({ n, distinct, exact }) => [`Distinct ${n}-grams${exact ? "" : " (estimate)"}`, distinct]),
  ]);
  return printable(`${table}\n${whole.signature}\n`);
}

export default {
  command: "measure <file>",
  describe: "Measure the mixing in records, tagged words or plain text",
  builder: (yargs) =>
    yargs
      .positional("file", { type: "string", demandOption: true, describe: "- is standard input" })
      // Without this, yargs takes a lone - for an empty value.
      .nargs("file", 1)
      .options(flags)
      .conflicts("tagged", "format")
      .example("$0 measure out/v1.jsonl", "")
      .example("$0 measure tweets.txt --langs en hi --json", ""),
  async handler(argv) {
    const { measureMixing } = await import("@codeswitch/core/measure/api");
    const { file, langs, train, tokenized, encoding } = argv;
    const print = (sentences: SentenceMeasure[]) =>
      writeStdout(sentences.map((sentence) => `${JSON.stringify(sentence)}\n`).join(""));
    const result = await measureMixing({
      file,
      langs,
      train,
      tokenized,
      encoding,
      format: argv.tagged ? "tagged" : argv.format,
      onSentences: argv.sentences ? print : undefined,
      onProgress: runOptionsFrom(argv).onProgress,
    });
    if (!argv.sentences) await writeStdout(argv.json ? `${JSON.stringify(result, null, 2)}\n` : tableOf(result));
    printWarnings(result.warnings);
  },
} satisfies CommandModule<object, InferredOptionTypes<typeof flags> & { file: string }>;

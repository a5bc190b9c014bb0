import type { CommandModule, InferredOptionTypes } from "yargs";
import { encodingFlags, pairFlags, runFlags, runOptionsFrom, textFlag } from "../flags.js";
import { printWarnings, writeStdout } from "../terminal.js";

const flags = {
  lang: { ...textFlag("Language of the text"), demandOption: true },
  model: textFlag("A model from codeswitch train, instead of the shipped one"),
  tokenized: pairFlags.tokenized,
  ...encodingFlags,
  ...runFlags,
} as const;

export default {
  command: "analyze <file>",
  describe: "Tag and parse text, find its names, and print CoNLL-U",
  builder: (yargs) =>
    yargs
      .options(flags)
      .positional("file", {
        type: "string",
        demandOption: true,
        describe: "A sentence on each line; - is standard input",
      })
      .nargs("file", 1)
      .example("$0 analyze --lang fr news.txt > news.conllu", ""),
  async handler(argv) {
    const { analyzeFile } = await import("@codeswitch/core/analyze/library");
    const { lang, model, tokenized, file, encoding } = argv;
    const onWarning = (message: string) => printWarnings([message]);
    for await (const text of analyzeFile({
      lang,
      model,
      tokenized,
      file,
      encoding,
      onWarning,
      ...runOptionsFrom(argv),
    })) {
      await writeStdout(text);
    }
  },
} satisfies CommandModule<object, InferredOptionTypes<typeof flags> & { file: string }>;

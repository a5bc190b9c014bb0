import type { CommandModule, InferredOptionTypes } from "yargs";
import { encodingFlags, outputFlags, pairFlags, runFlags, runOptionsFrom, textFlag } from "../flags.js";
import { switchingFlags } from "../switching-flags.js";
import { note } from "../terminal.js";

const flags = {
  matrix: switchingFlags.matrix,
  embedded: switchingFlags.embedded,
  "mixed-file": { ...textFlag("Real code-switched sentences, one on each line", "Input:"), demandOption: true },
  "matrix-file": textFlag("The same sentences in the matrix language alone, if you have them", "Input:"),
  tokenized: pairFlags.tokenized,
  ...encodingFlags,
  ...outputFlags,
  out: { ...outputFlags.out, demandOption: true },
  ...runFlags,
} as const;

export default {
  command: "learn",
  describe: "Learn from real text where people switch, for generate --switch-model",
  builder: (yargs) =>
    yargs.options(flags).example("$0 learn --matrix hi --embedded en --mixed-file real.txt --out hinglish.model", ""),
  async handler(argv) {
    const { learnSwitchModel } = await import("@codeswitch/core/habits/api");
    const { matrix: matrixLang, embedded: embeddedLang, tokenized, encoding, out, force } = argv;
    const files = { mixedFile: argv["mixed-file"], matrixFile: argv["matrix-file"] };
    const learned = await learnSwitchModel({
      matrixLang,
      embeddedLang,
      ...files,
      tokenized,
      encoding,
      out,
      force,
      ...runOptionsFrom(argv),
    });
    const { sentences, words, switchedWords, loans } = learned;
    if (!argv.quiet)
      note(`${sentences} sentences, ${switchedWords} of ${words} words switched, loans for ${loans} words`);
  },
} satisfies CommandModule<object, InferredOptionTypes<typeof flags>>;

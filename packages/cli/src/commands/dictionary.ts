import type { CommandModule, InferredOptionTypes } from "yargs";
import { outputFlags, runFlags, runOptionsFrom, sourceTargetFlags, sourceTargetOptionsFrom } from "../flags.js";
import { numberFlag, switchingFlags } from "../switching-flags.js";
import { note, printWarnings, writeStdout } from "../terminal.js";

const flags = {
  ...sourceTargetFlags,
  dictionary: { ...switchingFlags.dictionary, group: "Training:" },
  train: { ...switchingFlags.train, group: "Training:" },
  "min-count": numberFlag("Leave out pairs that are linked fewer times (default: 2)", "Output:"),
  "min-weight": numberFlag("Leave out translations of a smaller share of a word's uses (default: 0.05)", "Output:"),
  ...outputFlags,
  ...runFlags,
} as const;

export default {
  command: "dictionary",
  describe: "Learn a word list from parallel text",
  builder: (yargs) =>
    yargs.options(flags).example("$0 dictionary --source en --target sw --pairs pairs.tsv --out en-sw.tsv", ""),
  async handler(argv) {
    const { formatDictionary, learnDictionary } = await import("@codeswitch/core/dictionary/api");
    const { entries, pairs, warnings } = await learnDictionary({
      ...sourceTargetOptionsFrom(argv),
      dictionaries: argv.dictionary,
      train: argv.train,
      minCount: argv["min-count"],
      minWeight: argv["min-weight"],
      out: argv.out,
      force: argv.force,
      ...runOptionsFrom(argv),
    });
    if (argv.out === undefined) await writeStdout(formatDictionary(entries));
    if (!argv.quiet) note(`Entries: ${entries.length}. Sentence pairs used: ${pairs}.`);
    printWarnings(warnings);
  },
} satisfies CommandModule<object, InferredOptionTypes<typeof flags>>;

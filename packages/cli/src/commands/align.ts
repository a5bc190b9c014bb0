import type { CommandModule, InferredOptionTypes } from "yargs";
import {
  outputFlags,
  runFlags,
  runOptionsFrom,
  sourceTargetFlags,
  sourceTargetOptionsFrom,
  textFlag,
} from "../flags.js";
import { numberFlag, switchingFlags } from "../switching-flags.js";
import { note, printWarnings, writeStdout } from "../terminal.js";

const LEARNING = "Training:";
const OUTPUT = "Output:";

const flags = {
  ...sourceTargetFlags,
  method: textFlag("refined (the default), hmm, ibm2 or ibm1", LEARNING),
  dictionary: { ...switchingFlags.dictionary, group: LEARNING },
  "shipped-dictionaries": {
    type: "boolean",
    describe: "Use the dictionaries that ship (turn off with --no-shipped-dictionaries)",
    group: LEARNING,
  },
  train: { ...switchingFlags.train, group: LEARNING },
  sample: numberFlag("Train on at most this many pairs of the input (default: 50000)", LEARNING),
  save: textFlag("Where to save the trained model", LEARNING),
  model: textFlag("Saved model to apply instead of training one", LEARNING),
  threshold: numberFlag("Least probability of a link (default: 0.4)", OUTPUT),
  symmetrize: textFlag("Instead of a threshold: forward, reverse, intersection, union or grow-diag-final-and", OUTPUT),
  print: textFlag("links (i-j from 0, the default), probabilities, words or json", OUTPUT),
  ...outputFlags,
  ...runFlags,
} as const;

export default {
  command: "align",
  describe: "Link the words of parallel sentences",
  builder: (yargs) =>
    yargs.options(flags).example("$0 align --source en --target es --pairs pairs.txt --tokenized > links.txt", ""),
  async handler(argv) {
    const { writeAlignments } = await import("@codeswitch/core/align/api");
    const { method, train, sample, save, model, threshold, symmetrize, print, out, force } = argv;
    const options = {
      ...sourceTargetOptionsFrom(argv),
      dictionaries: argv.dictionary,
      shippedDictionaries: argv["shipped-dictionaries"],
      ...{ method, train, sample, save, model, threshold, symmetrize, print, out, force },
      ...runOptionsFrom(argv),
    };
    const { pairs, links, warnings } = await writeAlignments(options, writeStdout);
    if (!argv.quiet) note(`Pairs: ${pairs}. Links: ${links}.`);
    printWarnings(warnings);
  },
} satisfies CommandModule<object, InferredOptionTypes<typeof flags>>;

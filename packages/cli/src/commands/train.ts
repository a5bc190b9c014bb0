import type { CommandModule, InferredOptionTypes } from "yargs";
import { encodingFlags, outputFlags, runFlags, runOptionsFrom, textFlag } from "../flags.js";
import { formatTable, note, printWarnings } from "../terminal.js";

const filesFlag = (describe: string) => ({ ...textFlag(describe, "Input:"), array: true }) as const;

const flags = {
  lang: { ...textFlag("Language of the data"), demandOption: true },
  conllu: { ...filesFlag("Treebanks to learn tags, lemmas and trees from"), demandOption: true },
  iob: filesFlag("Files of words and IOB labels to learn names from"),
  "test-conllu": filesFlag("Treebanks to score the model on"),
  "test-iob": filesFlag("Files of names to score the model on"),
  ...encodingFlags,
  ...outputFlags,
  out: { ...textFlag("The model file to write", "Output:"), demandOption: true },
  seed: { type: "number", requiresArg: true, describe: "Seed of the order of training (default: 1)" },
  quiet: runFlags.quiet,
} as const;

export default {
  command: "train",
  describe: "Train a tagger, parser and name finder on CoNLL-U and IOB files",
  builder: (yargs) =>
    yargs.options(flags).example("$0 train --lang nl --conllu nl-train.conllu --iob nl.iob2 --out nl.analysis", ""),
  async handler(argv) {
    const { trainAnalyzer } = await import("@codeswitch/core/analyze/train/library");
    const { lang, conllu, iob, encoding, out, force, seed } = argv;
    const tests = { testConllu: argv["test-conllu"], testIob: argv["test-iob"] };
    const { onProgress } = runOptionsFrom(argv);
    const report = await trainAnalyzer({ lang, conllu, iob, ...tests, encoding, out, force, seed, onProgress });
    printWarnings(report.warnings);
    if (argv.quiet) return;
    const { sentences, words, bytes, trees, names } = report;
    note(`Wrote ${out} (${(bytes / 1e6).toFixed(1)} MB) from ${sentences} sentences and ${words} words.`);
    const scores = Object.entries({
      ...(trees && { UPOS: trees.upos, Lemmas: trees.lemmas, UAS: trees.uas, LAS: trees.las }),
      ...(names && { "Name F1": names.spans, "With type": names.typed }),
    });
    if (scores.length > 0)
      note(formatTable([scores.map(([name]) => name), scores.map(([, value]) => value.toFixed(1))]));
  },
} satisfies CommandModule<object, InferredOptionTypes<typeof flags>>;

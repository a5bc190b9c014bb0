import type { SplitSummary } from "@codeswitch/core/split/api";
import type { CommandModule, InferredOptionTypes } from "yargs";
import { outputFlags, textFlag } from "../flags.js";
import { numberFlag, switchingFlags, switchingOptionsFrom, targetFlags } from "../switching-flags.js";
import { formatTable, note, printWarnings } from "../terminal.js";

const DESIGN = "How much to switch:";
const numbersFlag = (describe: string) => ({ ...numberFlag(describe, DESIGN), array: true }) as const;

const flags = {
  ...switchingFlags,
  bands: { ...textFlag("Ranges of CMI, such as 5-15 15-25 25-35; each sentence goes into one", DESIGN), array: true },
  levels: numbersFlag("CMIs, such as 10 20 30; each sentence comes at all of them"),
  counts: numbersFlag("Sentences in each band, or one number for all (default: equal shares)"),
  ratios: numbersFlag("Shares of train, validation and test (default: 80 10 10)"),
  "noun-share": targetFlags["noun-share"],
  ...outputFlags,
  out: { ...outputFlags.out, demandOption: true },
  license: textFlag("Licence of the source text for the dataset card, such as cc-by-4.0", "Output:"),
} as const;

type Arguments = InferredOptionTypes<typeof flags>;

const NO_EFFECT = ["threads", "quiet", "force", "out"];

const quoted = (word: string): string => (/^[\w./:+-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);

/** The command again, for a POSIX shell, without the flags that cannot change the records. */
function commandOf(argv: Arguments): string {
  const words = (Object.keys(flags) as (keyof Arguments)[]).flatMap((flag) => {
    const value = argv[flag];
    if (value === undefined || NO_EFFECT.includes(flag)) return [];
    if (typeof value === "boolean") return value ? `--${flag}` : `--no-${flag}`;
    const values = [value].flat().map(String);
    const looksLikeFlag = values.some((one) => /^-./.test(one));
    return looksLikeFlag ? values.map((one) => `--${flag}=${quoted(one)}`) : [`--${flag}`, ...values.map(quoted)];
  });
  return ["codeswitch split", ...words, "--out OUT"].join(" ");
}

function printSummary({ matrixLang, embeddedLang, pairs, used, bands, leftOut }: SplitSummary): void {
  const header = [bands[0].level === undefined ? "Band" : "Level", "Records", "Train", "Validation", "Test"];
  const rows = bands.map(({ band, level, records, splits, cmi, nounShare, confidence }) => [
    ...[level ?? band, records, splits.train, splits.validation, splits.test],
    ...[cmi?.toFixed(1), nounShare?.toFixed(3), confidence?.toFixed(2)].map((figure) => figure ?? "n/a"),
  ]);
  note(`${matrixLang} with ${embeddedLang}, ${used} of ${pairs} pairs used`);
  note(formatTable([[...header, "CMI", "Noun share", "Confidence"], ...rows]));
  const omissions = Object.entries(leftOut).map(([reason, count]) => `${count} ${reason}`);
  if (omissions.length > 0) note(`Left out: ${omissions.join(", ")}`);
}

export default {
  command: "split",
  describe: "Build train, validation and test sets with a chosen CMI",
  builder: (yargs) =>
    yargs
      .options(flags)
      .example("$0 split --flores flores200 --matrix en --embedded zh --bands 5-15 15-25 25-35 --out set", ""),
  async handler(argv) {
    const { writeSplits } = await import("@codeswitch/core/split/api");
    const { bands, levels, counts, ratios, license, out, force } = argv;
    const { summary } = await writeSplits({
      ...switchingOptionsFrom(argv),
      ...{ bands, levels, counts, ratios, license, out, force },
      nounShare: argv["noun-share"],
      command: commandOf(argv),
    });
    if (!argv.quiet) printSummary(summary);
    printWarnings([...summary.shortfalls, ...summary.warnings]);
  },
} satisfies CommandModule<object, Arguments>;

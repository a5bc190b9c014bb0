import type { Summary, VariantSummary } from "@codeswitch/core";
import type { CommandModule, InferredOptionTypes } from "yargs";
import { outputFlags, textFlag } from "../flags.js";
import {
  numberFlag,
  switchingFlags,
  switchingOptionsFrom,
  targetFlags,
  targetOptionsFrom,
} from "../switching-flags.js";
import { formatTable, note, printWarnings, writeStdout } from "../terminal.js";

const flags = {
  ...switchingFlags,
  ...targetFlags,
  samples: numberFlag("Different sentences to make of each pair (default: 1)", "Output:"),
  "save-model": textFlag("Where to save the fitted model", "Output:"),
  ...outputFlags,
} as const;

const fixed = (value: number | null | undefined, digits: number): string => value?.toFixed(digits) ?? "n/a";

function rowOf({
  variant,
  target,
  records,
  mixed,
  cmi,
  nounShare,
  counts,
  confidence,
}: VariantSummary): (string | number)[] {
  const ratio = nounShare === null ? "n/a" : `${fixed(nounShare, 3)}/${fixed(1 - nounShare, 3)}`;
  const figures = [ratio, fixed(target?.nounShare, 3), fixed(cmi, 1), fixed(target?.cmi, 1)];
  return [variant, records, `${fixed(mixed, 1)}%`, ...figures, counts.entity, fixed(confidence, 2)];
}

const listed = (counts: Readonly<Record<string, number>>): string =>
  Object.entries(counts)
    .filter(([name, count]) => count > 0 && name !== "mixed")
    .map(([name, count]) => `${count} ${name}`)
    .join(", ");

function printSummary({ matrixLang, embeddedLang, pairs, variants, repairs }: Summary): void {
  const header = ["Variant", "Records", "Mixed", "Noun/adj+verb", "target", "CMI", "target", "Names", "Confidence"];
  note(`${matrixLang} with ${embeddedLang}, ${pairs} ${pairs === 1 ? "pair" : "pairs"}`);
  note(formatTable([header, ...variants.map(rowOf)]));
  for (const { variant, statuses, shortfalls } of variants) {
    if (listed(statuses)) note(`${variant}: not mixed: ${listed(statuses)}`);
    for (const shortfall of shortfalls) note(`${variant}: ${shortfall}`);
  }
  if (listed(repairs)) note(`Repaired lines: ${listed(repairs)}`);
}

export default {
  command: "generate",
  describe: "Make code-switched sentences",
  builder: (yargs) =>
    yargs
      .options(flags)
      .example("$0 generate --flores flores200 --matrix en --embedded zh --variant v1 v2 v3 --out out", ""),
  async handler(argv) {
    const { pipeCodeSwitched, writeCodeSwitched } = await import("@codeswitch/core/generate/api");
    const { samples, force, out } = argv;
    const options = {
      ...switchingOptionsFrom(argv),
      ...targetOptionsFrom(argv),
      samples,
      force,
      saveModel: argv["save-model"],
    };
    const summary =
      out === undefined
        ? await pipeCodeSwitched(options, writeStdout)
        : (await writeCodeSwitched({ ...options, out })).summary;
    if (!argv.quiet) printSummary(summary);
    printWarnings(summary.warnings);
  },
} satisfies CommandModule<object, InferredOptionTypes<typeof flags>>;

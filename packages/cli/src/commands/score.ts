import type { MetricName, ScoreOptions, ScoreResult, ScoreRow } from "@codeswitch/eval";
import type { CommandModule, InferredOptionTypes } from "yargs";
import { encodingFlags, outputFlags, runFlags, runOptionsFrom, textFlag } from "../flags.js";
import { numberFlag } from "../switching-flags.js";
import { formatTable, note, printWarnings, writeStdout } from "../terminal.js";

const INPUT = "Input:";
const METRICS = "Metrics:";
const switchFlag = (describe: string, group = METRICS) => ({ type: "boolean", describe, group }) as const;

const flags = {
  hypothesis: { ...textFlag("Translations, a file for each system; - is standard input", INPUT), array: true },
  reference: { ...textFlag("One or more files of reference translations", INPUT), array: true },
  records: {
    ...textFlag("The records that were translated: adds Copy, variants, bands and intervals", INPUT),
    array: true,
  },
  target: textFlag("Language of the translations, which sets the tokenisers and stemming", INPUT),
  ...encodingFlags,
  metrics: { ...textFlag("Some of bleu, chrf, ter, rougeL and meteor (default: all)", METRICS), array: true },
  tokenize: textFlag("Tokeniser of BLEU, ROUGE-L and METEOR: 13a (the default), zh, char or none", METRICS),
  lowercase: switchFlag("Ignore letter case in BLEU and chrF++"),
  "ter-case-sensitive": switchFlag("Respect letter case in TER"),
  "ter-normalized": switchFlag("Part punctuation from words in TER"),
  "ter-asian-support": switchFlag("Part Han characters too in TER; turns on --ter-normalized"),
  stem: switchFlag("Match English stems and synonyms in ROUGE-L and METEOR (default: if the references are English)"),
  resamples: numberFlag("Bootstrap samples for 95% intervals (default: 1000 with --records, or else 0)", METRICS),
  seed: numberFlag("Seed of the bootstrap (default: 0)", METRICS),
  json: switchFlag("Print the scores as JSON", "Output:"),
  report: textFlag("HTML file to write, with the scores plotted against CMI", "Output:"),
  force: outputFlags.force,
  ...runFlags,
} as const;

const LABELS = { bleu: "BLEU", chrf: "chrF++", ter: "TER", rougeL: "ROUGE-L", meteor: "METEOR" };

function cellOf(row: ScoreRow, metric: MetricName): string {
  const [low, high] = row.intervals?.[metric] ?? [];
  if (low === undefined || high === undefined) return row[metric]?.toFixed(row.cmi === undefined ? 2 : 1) ?? "";
  return `${row[metric]?.toFixed(1)} ± ${((high - low) / 2).toFixed(1)}`;
}

/** The systems side by side on all lines, then their variants and bands. */
function tableOf({ rows, signatures }: ScoreResult): string {
  const metrics = Object.keys(signatures) as MetricName[];
  const columns = Object.entries<(row: ScoreRow) => string | number | undefined>({
    System: (row) => row.system,
    Variant: (row) => row.variant,
    Band: (row) => row.band,
    CMI: (row) => row.cmi?.toFixed(1),
    Lines: (row) => row.sentences,
    Irregular: (row) => row.irregular || undefined,
    ...Object.fromEntries(metrics.map((metric) => [LABELS[metric], (row: ScoreRow) => cellOf(row, metric)])),
  });
  const table = (some: readonly ScoreRow[]) => {
    const used = columns.filter(([, cell]) => some.some((row) => cell(row) !== undefined));
    return formatTable([used.map(([label]) => label), ...some.map((row) => used.map(([, cell]) => cell(row) ?? ""))]);
  };
  const sections = [
    rows.filter((row) => !row.variant),
    rows.filter((row) => row.variant && !row.band),
    rows.filter((row) => row.band),
  ];
  const signed = formatTable(metrics.map((metric) => [LABELS[metric], signatures[metric] ?? ""]));
  // Variants' names come from the file, and must not steer the terminal.
  return `${[...sections.filter(({ length }) => length > 0).map(table), signed].join("\n\n")}\n`.replace(
    /[^\P{Cc}\n]/gu,
    "\ufffd",
  );
}

export default {
  command: "score",
  describe: "Score translations with BLEU, chrF++, TER, ROUGE-L and METEOR",
  builder: (yargs) =>
    yargs
      .options(flags)
      .example("$0 score --hypothesis mine.zh --reference gold.zh --target zh --lowercase", "")
      .example("$0 score --hypothesis a.txt b.txt --records out/v1.jsonl --report report.html", ""),
  async handler(argv) {
    const { scoreTranslations } = await import("@codeswitch/eval/score/score");
    const { records, lowercase, stem, resamples, seed, report, force, encoding } = argv;
    const result = await scoreTranslations({
      ...{ records, lowercase, stem, resamples, seed, report, force, encoding },
      hypotheses: argv.hypothesis,
      references: argv.reference,
      targetLang: argv.target,
      // The library checks these values.
      metrics: argv.metrics as ScoreOptions["metrics"],
      tokenize: argv.tokenize as ScoreOptions["tokenize"],
      terCaseSensitive: argv["ter-case-sensitive"],
      terNormalized: argv["ter-normalized"],
      terAsianSupport: argv["ter-asian-support"],
      ...runOptionsFrom(argv),
    });
    await writeStdout(argv.json ? `${JSON.stringify(result, null, 2)}\n` : tableOf(result));
    printWarnings(result.warnings);
    if (report && !argv.quiet) note(`Wrote ${report}`);
  },
} satisfies CommandModule<object, InferredOptionTypes<typeof flags>>;

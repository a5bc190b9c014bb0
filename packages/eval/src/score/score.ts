import { createRequire } from "node:module";
import { setImmediate } from "node:timers/promises";
import { parseOptions, UsageError, writeOutputFile } from "@codeswitch/base";
import type { CodeSwitchedRecord } from "@codeswitch/core";
import { bootstrap, type Interval, sumRows } from "../bootstrap.js";
import { scoringFor } from "./defaults.js";
import { readScoreInputs, type ScoreInputs } from "./inputs.js";
import { type ScoreOptions, type ScoreSettings, scoreSchema } from "./options.js";
import { partsOf } from "./parts.js";
import { METRICS, type MetricName, measureSentences, scoresOf } from "./statistics.js";

/** A value for each metric that was asked for. */
export type ByMetric<Value> = Readonly<Partial<Record<MetricName, Value>>>;

/** One system's scores, in percent, on all lines or on one variant or band. */
export interface ScoreRow extends ByMetric<number> {
  readonly system: string;
  readonly variant?: string;
  readonly band?: string;
  readonly cmi?: number;
  readonly sentences: number;
  /** The lines that are only "-", which `translate` writes for an irregular answer. */
  readonly irregular: number;
  /** 95% bootstrap intervals. */
  readonly intervals?: ByMetric<Interval>;
}

/** Its own scores are the first system's on all lines. */
export interface ScoreResult extends ByMetric<number> {
  readonly rows: readonly ScoreRow[];
  /** Compare only scores with the same signature. */
  readonly signatures: ByMetric<string>;
  readonly warnings: readonly string[];
}

/** Fewer lines would give an interval that is too narrow, and one line none at all. */
const MIN_RESAMPLED = 5;

const { version } = createRequire(import.meta.url)("../../package.json");

async function score(settings: ScoreSettings): Promise<[ScoreResult, ScoreInputs]> {
  const { targetLang, seed, signal } = settings;
  // Naming a language loads ISO 639's table, which plain scoring does without.
  const target =
    targetLang === undefined
      ? undefined
      : (await import("@codeswitch/core/languages/codes")).identifyLanguage(targetLang);
  const inputs = await readScoreInputs(settings, target);
  const { systems, references, records } = inputs;
  const { scoring, warnings } = scoringFor(settings, target, references[0]);
  const resamples = settings.resamples ?? (records ? 1000 : 0);
  const figuresOf = (sums: Float64Array) => scoresOf(scoring.metrics, sums);
  const named = <Value>(values: readonly Value[]): ByMetric<Value> =>
    Object.fromEntries(scoring.metrics.map((name, k) => [name, values[k]]));

  const parts = partsOf(references[0].length, records);
  const rows: ScoreRow[] = [];
  for (const { name, lines } of systems) {
    const statistics = await measureSentences(lines, references, scoring, settings);
    for (const { rows: own, ...part } of parts) {
      await setImmediate();
      signal?.throwIfAborted();
      rows.push({
        system: name,
        ...part,
        sentences: own.length,
        irregular: own.filter((row) => lines[row] === "-").length,
        ...named(figuresOf(sumRows(statistics, own))),
        ...(resamples > 0 &&
          own.length >= MIN_RESAMPLED && {
            intervals: named(bootstrap(statistics, own, figuresOf, { resamples, seed })),
          }),
      });
    }
  }
  const shared = `nrefs:${references.length}|${resamples > 0 ? `bs:${resamples}|seed:${seed}|` : ""}`;
  const signatures = scoring.metrics.map(
    (name) => `${shared}${METRICS[name].signature(scoring)}|codeswitch:${version}`,
  );
  const first = named(scoring.metrics.map((name) => rows[0][name] as number));
  return [{ ...first, rows, signatures: named(signatures), warnings: [...inputs.warnings, ...warnings] }, inputs];
}

/** A line for each system and variant, through its bands. */
function plotted({ rows, signatures }: ScoreResult) {
  const metrics = Object.keys(signatures) as MetricName[];
  return rows.flatMap((row) => {
    if (row.band === undefined) return [];
    const scores = Object.fromEntries(metrics.map((name) => [name, row[name] ?? null]));
    return { variant: `${row.system}, ${row.variant}`, cmi: row.cmi, metrics: scores };
  });
}

/** Scores translations with BLEU, chrF++, TER, ROUGE-L and METEOR. */
export async function scoreTranslations(options: ScoreOptions): Promise<ScoreResult> {
  const settings = parseOptions(scoreSchema, options);
  const { report, hypotheses, references, records, force, signal } = settings;
  if (report === undefined) return (await score(settings))[0];
  if (!records)
    throw new UsageError('Give option "records" with option "report", which plots the scores against their CMI.');
  const inputs = [...hypotheses, ...references, ...records].filter((given) => typeof given === "string");
  return writeOutputFile(report, { force, signal, inputs }, async (append) => {
    const [result, read] = await score(settings);
    const { renderReport } = await import("@codeswitch/core/report/api");
    // The report checks the fields that it needs beyond ours.
    await append(
      await renderReport({ records: read.records as unknown as CodeSwitchedRecord[], scores: plotted(result), signal }),
    );
    return result;
  });
}

import { type Job, mapBatches, type Run } from "@codeswitch/base";
import type { Statistics } from "../bootstrap.js";
import { bleu } from "./bleu.js";
import { chrf } from "./chrf.js";
import { meteor } from "./meteor.js";
import type { MetricSettings } from "./metric.js";
import { rougeL } from "./rouge.js";
import { ter } from "./ter.js";

export const METRICS = { bleu, chrf, ter, rougeL, meteor };

export type MetricName = keyof typeof METRICS;

export const METRIC_NAMES = Object.keys(METRICS) as MetricName[];

export interface Scoring extends MetricSettings {
  readonly metrics: readonly MetricName[];
}

const BATCH_SENTENCES = 500;

/** Each item of a batch is a hypothesis and then its references. */
export const measureJob: Job<Scoring, string[][], Float64Array> = {
  module: import.meta.url,
  name: "measureJob",
  smallJob: 12,
  async setUp(scoring) {
    const measures = await Promise.all(scoring.metrics.map((name) => METRICS[name].setUp(scoring)));
    return (batch) => {
      const values: number[] = [];
      for (const sentences of batch) for (const measure of measures) values.push(...measure(sentences));
      return Float64Array.from(values);
    };
  },
};

/** The statistics of all the metrics side by side, a row for each sentence. */
export async function measureSentences(
  hypotheses: readonly string[],
  references: readonly (readonly string[])[],
  scoring: Scoring,
  run: Run,
): Promise<Statistics> {
  function* batches() {
    for (let start = 0; start < hypotheses.length; start += BATCH_SENTENCES) {
      const batch = hypotheses.slice(start, start + BATCH_SENTENCES);
      yield batch.map((hypothesis, k) => [hypothesis, ...references.map((lines) => lines[start + k])]);
    }
  }
  const width = scoring.metrics.reduce((sum, name) => sum + METRICS[name].width, 0);
  const values = new Float64Array(width * hypotheses.length);
  let filled = 0;
  for await (const part of mapBatches(measureJob, scoring, batches(), run)) {
    values.set(part, filled);
    filled += part.length;
    run.onProgress?.({ stage: "scoring", done: filled / width, total: hypotheses.length });
  }
  return { values, width };
}

/** Each metric's score from the sums of those rows. */
export function scoresOf(metrics: readonly MetricName[], sums: Float64Array): number[] {
  let start = 0;
  return metrics.map((name) => {
    const { width, score } = METRICS[name];
    start += width;
    return score(sums.subarray(start - width, start));
  });
}

import { z } from "zod";
import { sum } from "../measure/metrics.js";
import { KINDS } from "../spans/rules.js";
import { type Chart, chartOf } from "./charts.js";
import { type Html, html } from "./html.js";
import { CMI_BINS, CMI_STEP, type Group, LONGEST_SPAN } from "./survey.js";

/** Translation scores to plot against CMI. A row with only a band stands at the band's middle. */
export const scoresSchema = z
  .array(
    z
      .object({
        /** The name of the line that the row belongs to. */
        variant: z.string(),
        band: z
          .string()
          .regex(/^\d+(?:\.\d+)?-\d+(?:\.\d+)?$/, "expected a range such as 15-25")
          .optional(),
        cmi: z.number().min(0).max(100).optional(),
        metrics: z.record(z.string(), z.number().min(-1e6).max(1e6).nullable()),
      })
      .refine(({ band, cmi }) => band !== undefined || cmi !== undefined, "give each row a band or a cmi"),
  )
  .max(1000);

export type Scores = z.output<typeof scoresSchema>;

export interface NamedGroup {
  readonly name: string;
  readonly group: Group;
}

const METRIC_NAMES = new Map(
  Object.entries({ bleu: "BLEU", chrf: "chrF++", ter: "TER", rougeL: "ROUGE-L", meteor: "METEOR" }),
);

const fixed = (value: number | null, digits: number): string => value?.toFixed(digits) ?? "n/a";

export function summaryTable(groups: readonly NamedGroup[]): Html {
  const header = "Records,Mixed,CMI,Noun share,Names,Confidence,M-index,I-index,Span entropy,Burstiness".split(",");
  const rows = groups.map(({ name, group: { mixing, confidence } }) => {
    const { sentences, mixedSentences, cmi, nounShare, mIndex, iIndex, spanEntropy, burstiness } = mixing.metrics();
    const switches = sum(mixing.kinds.values());
    const cells = [
      sentences.toLocaleString("en"),
      `${fixed((100 * mixedSentences) / sentences, 1)}%`,
      fixed(cmi, 1),
      fixed(nounShare, 3),
      (mixing.kinds.get("entity") ?? 0).toLocaleString("en"),
      fixed(switches > 0 ? confidence / switches : null, 2),
      ...[mIndex, iIndex, spanEntropy, burstiness].map((value) => fixed(value, 3)),
    ];
    return html`<tr><th scope="row">${name}</th>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`;
  });
  return html`<div class="scroller"><table>
<thead><tr><td></td>${header.map((name) => html`<th scope="col">${name}</th>`)}</tr></thead><tbody>${rows}</tbody>
</table></div>`;
}

export function mixingCharts(groups: readonly NamedGroup[]): Html[] {
  const shares = (countsOf: (group: Group) => number[], xOf = (k: number) => k): Chart["series"] =>
    groups.map(({ name, group }) => {
      const counts = countsOf(group);
      return { name, points: counts.map((count, k) => ({ x: xOf(k), y: (100 * count) / (sum(counts) || 1) })) };
    });
  const listed = (counts: ReadonlyMap<number, number>, length: number) =>
    Array.from({ length }, (_, k) => counts.get(k) ?? 0);
  const charts: Chart[] = [
    {
      title: "Sentences by CMI, %",
      xLabel: `CMI, in steps of ${CMI_STEP}`,
      series: shares(
        ({ cmis }) => listed(cmis, CMI_BINS),
        (bin) => (bin + 0.5) * CMI_STEP,
      ),
    },
    {
      title: "Embedded spans by length, %",
      xLabel: "words",
      categories: Array.from({ length: LONGEST_SPAN }, (_, k) => `${k + 1}${k + 1 === LONGEST_SPAN ? "+" : ""}`),
      series: shares(({ spans }) => listed(spans, LONGEST_SPAN)),
    },
    {
      title: "Switches by word class, %",
      xLabel: "class of the span's head",
      categories: KINDS,
      bars: true,
      series: shares(({ mixing }) => KINDS.map((kind) => mixing.kinds.get(kind) ?? 0)),
    },
  ];
  return charts.map(chartOf);
}

/** One chart for each metric, with a line for each variant. */
export function scoreCharts(scores: Scores): Html[] {
  const variants = [...new Set(scores.map(({ variant }) => variant))];
  const names = new Set(scores.flatMap(({ metrics }) => Object.keys(metrics)));
  return [...names].map((metric) => {
    const series = variants.map((name) => {
      const points = scores.flatMap(({ variant, band = "", cmi, metrics }) => {
        const y = metrics[metric];
        return variant === name && typeof y === "number" ? { x: cmi ?? sum(band.split("-").map(Number)) / 2, y } : [];
      });
      return { name, points: points.sort((a, b) => a.x - b.x) };
    });
    return chartOf({ title: `${METRIC_NAMES.get(metric) ?? metric} by CMI`, xLabel: "CMI", series });
  });
}

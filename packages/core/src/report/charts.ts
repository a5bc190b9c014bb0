import { type Html, html } from "./html.js";

export interface Series {
  readonly name: string;
  readonly points: readonly { readonly x: number; readonly y: number }[];
}

export interface Chart {
  readonly title: string;
  readonly xLabel: string;
  readonly series: readonly Series[];
  /** Names for x = 0, 1, 2 and so on. Without them, x is a number on a scale. */
  readonly categories?: readonly string[];
  readonly bars?: boolean;
}

/** Okabe and Ito's colours, which stay apart in every common kind of colour blindness. Each series has a shape too. */
const COLOURS = ["#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#000000"];
const SHAPES = [
  "m-3.5 0a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0",
  "m-3-3h6v6h-6z",
  "m0-4.5l4 7.5h-8z",
  "m0-4.5l4.5 4.5-4.5 4.5-4.5-4.5z",
  "m0 4.5l4-7.5h-8z",
];

const [WIDTH, HEIGHT] = [360, 200];
const PLOT = { left: 36, right: 350, top: 10, bottom: 162 };

const short = (value: number): number => Number(value.toPrecision(5));
const colourOf = (series: number): string => COLOURS[series % COLOURS.length];

function marker(series: number, x: number, y: number, title = ""): Html {
  const shape = SHAPES[series % SHAPES.length];
  return html`<path fill="${colourOf(series)}" d="M${x} ${y}${shape}"><title>${title}</title></path>`;
}

/** About five round numbers that span zero and the values. */
function ticksFor(values: readonly number[]): number[] {
  const low = values.reduce((a, b) => Math.min(a, b), 0);
  const high = values.reduce((a, b) => Math.max(a, b), 0);
  const rough = (high - low || 1) / 5;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const first = Math.floor(low / step);
  const count = Math.max(1, Math.ceil(high / step) - first);
  return Array.from({ length: count + 1 }, (_, k) => short((first + k) * step));
}

function scale(low: number, high: number, from: number, to: number): (value: number) => number {
  return (value) => short(from + ((value - low) / (high - low)) * (to - from));
}

export function chartOf({ title, xLabel, series, categories, bars }: Chart): Html {
  const points = series.flatMap((one) => one.points);
  const xTicks = categories?.map((_, k) => k) ?? ticksFor(points.map(({ x }) => x));
  const yTicks = ticksFor(points.map(({ y }) => y));
  const margin = categories ? 0.5 : 0;
  const xOf = scale(xTicks[0] - margin, xTicks[xTicks.length - 1] + margin, PLOT.left, PLOT.right);
  const yOf = scale(yTicks[0], yTicks[yTicks.length - 1], PLOT.bottom, PLOT.top);
  const barWidth = short((0.8 * (xOf(1) - xOf(0))) / series.length);

  const marks = series.map(({ name, points }, k) => {
    const tip = (x: number, y: number) => `${name}, ${categories?.[x] ?? x.toFixed(1)}: ${y.toFixed(1)}`;
    if (bars) {
      return points.map(({ x, y }) => {
        const left = short(xOf(x) + (k - series.length / 2) * barWidth);
        const size = html`x="${left}" y="${yOf(y)}" width="${barWidth}" height="${short(yOf(0) - yOf(y))}"`;
        return [
          html`<rect ${size} fill="${colourOf(k)}" opacity=".55"/>`,
          marker(k, short(left + barWidth / 2), yOf(y), tip(x, y)),
        ];
      });
    }
    const line = points.map(({ x, y }) => `${xOf(x)},${yOf(y)}`).join(" ");
    return [
      html`<polyline points="${line}" fill="none" stroke="${colourOf(k)}" stroke-width="1.5"/>`,
      points.map(({ x, y }) => marker(k, xOf(x), yOf(y), tip(x, y))),
    ];
  });
  const grid = yTicks.map((tick) => [
    html`<path class="grid" d="M${PLOT.left} ${yOf(tick)}H${PLOT.right}"/>`,
    html`<text x="${PLOT.left - 6}" y="${yOf(tick) + 4}" text-anchor="end">${tick}</text>`,
  ]);
  const labels = xTicks.map((tick) => html`<text x="${xOf(tick)}" y="178">${categories?.[tick] ?? tick}</text>`);
  const legend = series.map(
    ({ name }, k) => html`<li><svg width="12" height="12" aria-hidden="true">${marker(k, 6, 6)}</svg> ${name}</li>`,
  );
  return html`<figure><figcaption>${title}</figcaption>
<svg viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label="${title}" text-anchor="middle">
${grid}${labels}<text x="${(PLOT.left + PLOT.right) / 2}" y="196">${xLabel}</text>${marks}</svg>
<ul class="legend">${legend}</ul></figure>`;
}

// The report page's script. Corpus text only ever becomes text nodes, never markup.

/** A stretch of a sentence: its text, and its language or the number of its switch. */
export type Piece<Label> = readonly [text: string, label?: Label];

export interface PageLanguage {
  readonly name: string;
  /** A BCP 47 tag, by which the browser picks fonts. */
  readonly tag: string;
  readonly dir: "ltr" | "rtl";
}

export interface PageSentence {
  readonly id: number;
  readonly group: number;
  readonly status: string;
  readonly cmi: number;
  readonly text: readonly Piece<"embedded" | "other">[];
  readonly matrix: readonly Piece<number>[];
  readonly embedded: readonly Piece<number>[];
  readonly switches: readonly { readonly kind: string; readonly confidence: number }[];
  readonly romanized?: string;
  readonly reference?: string;
}

export interface PageData {
  readonly groups: readonly { readonly name: string; readonly matrix: PageLanguage; readonly embedded: PageLanguage }[];
  readonly sentences: readonly PageSentence[];
}

const PAGE_SIZE = 50;
const SVG = "http://www.w3.org/2000/svg";

const byId = <Kind extends HTMLElement>(id: string): Kind => document.getElementById(id) as Kind;
const data: PageData = JSON.parse(byId("data").textContent ?? "");

function element(tag: string, className: string, children: readonly (Node | string)[], language?: PageLanguage) {
  const node = document.createElement(tag);
  node.className = className;
  node.append(...children);
  return language ? Object.assign(node, { lang: language.tag, dir: language.dir }) : node;
}

/** Draws a curve from each switched span of the upper sentence to its translation in the lower. */
function joinSpans(sources: HTMLElement): void {
  const svg = sources.querySelector("svg") as SVGElement;
  const origin = svg.getBoundingClientRect();
  /** A span that wraps has a box on each line. The curve leaves the last of the upper's and meets the first of the lower's. */
  const anchorOf = (mark: Element, edge: "top" | "bottom"): [x: number, y: number] => {
    const boxes = mark.getClientRects();
    const box = boxes[edge === "top" ? 0 : boxes.length - 1] ?? origin;
    return [box.left + box.width / 2 - origin.left, box[edge] - origin.top];
  };
  const curves = [...sources.querySelectorAll<HTMLElement>(".upper mark")].flatMap((upper) => {
    const lower = sources.querySelector(`.lower mark[data-switch="${upper.dataset.switch}"]`);
    if (!lower) return [];
    const [[x1, y1], [x2, y2]] = [anchorOf(upper, "bottom"), anchorOf(lower, "top")];
    const curve = document.createElementNS(SVG, "path");
    curve.setAttribute("d", `M${x1} ${y1}C${x1} ${(y1 + y2) / 2} ${x2} ${(y1 + y2) / 2} ${x2} ${y2}`);
    return [curve];
  });
  svg.replaceChildren(...curves);
}

function sourcesOf(sentence: PageSentence): HTMLElement {
  const group = data.groups[sentence.group];
  const marked = (side: "matrix" | "embedded") =>
    sentence[side].map(([text, k]) => {
      if (k === undefined) return text;
      const mark = element("mark", side, [text]);
      mark.dataset.switch = String(k);
      return mark;
    });
  const spanOf = (side: "matrix" | "embedded", k: number) =>
    element("bdi", "", [sentence[side].find(([, label]) => label === k)?.[0] ?? "…"], group[side]);
  const switches = sentence.switches.map(({ kind, confidence }, k) =>
    element("li", "", [spanOf("matrix", k), " → ", spanOf("embedded", k), ` (${kind}, ${confidence.toFixed(2)})`]),
  );
  const extras = (["romanized", "reference"] as const).flatMap((name) =>
    sentence[name] ? element("p", "note", [`${name}: `, element("bdi", "", [sentence[name]])]) : [],
  );
  const lines = element("div", "sources", [
    document.createElementNS(SVG, "svg"),
    element("p", "upper", marked("matrix"), group.matrix),
    element("p", "lower", marked("embedded"), group.embedded),
  ]);
  return element("div", "opened", [lines, element("ul", "switches", switches), ...extras]);
}

function rowOf(sentence: PageSentence): HTMLElement {
  const { name, matrix, embedded } = data.groups[sentence.group];
  const words = sentence.text.map(([text, side]) =>
    side === undefined ? text : element("bdi", side, [text], side === "embedded" ? embedded : undefined),
  );
  const figure = sentence.status === "mixed" ? `CMI ${sentence.cmi.toFixed(0)}` : sentence.status;
  const label = element("span", "label", [`#${sentence.id} · ${name} · ${figure}`]);
  const row = element("details", "", [element("summary", "", [label, element("span", "text", words, matrix)])]);
  row.addEventListener("toggle", () => {
    if (row.children.length === 1) row.append(sourcesOf(sentence));
    joinSpans(row.querySelector(".sources") as HTMLElement);
  });
  return row;
}

const fold = (text: string): string => text.normalize("NFKC").replaceAll("İ", "i").toLowerCase();
const wholeOf = (pieces: readonly Piece<unknown>[]): string => pieces.map(([text]) => text).join("");
const searchable = data.sentences.map(({ text, matrix, embedded, romanized }) =>
  fold([wholeOf(text), wholeOf(matrix), wholeOf(embedded), romanized].join("\n")),
);

let matches: readonly PageSentence[] = [];

function showMore(): void {
  const list = byId("sentences");
  list.append(...matches.slice(list.children.length, list.children.length + PAGE_SIZE).map(rowOf));
  byId("more").hidden = list.children.length === matches.length;
}

function filter(): void {
  const [search, group, kind, least, most] = ["search", "group", "kind", "least", "most"].map(
    (id) => byId<HTMLInputElement>(id).value,
  );
  const wanted = fold(search.trim());
  matches = data.sentences.filter(
    (sentence, k) =>
      searchable[k].includes(wanted) &&
      (group === "" || sentence.group === Number(group)) &&
      (kind === "" ||
        (kind === "none" ? !sentence.switches.length : sentence.switches.some((one) => one.kind === kind))) &&
      sentence.cmi >= Number(least) &&
      sentence.cmi <= Number(most || 100),
  );
  byId("count").textContent = `${matches.length.toLocaleString("en")} of ${data.sentences.length.toLocaleString("en")}`;
  byId("sentences").replaceChildren();
  showMore();
}

byId("filters").addEventListener("input", filter);
byId("more").addEventListener("click", showMore);
addEventListener("resize", () => document.querySelectorAll<HTMLElement>("[open] .sources").forEach(joinSpans));
filter();

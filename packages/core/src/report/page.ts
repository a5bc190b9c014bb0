import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import type { PageData } from "../../browser/src/report.js";
import { KINDS } from "../spans/rules.js";
import { mixingCharts, type Scores, scoreCharts, summaryTable } from "./figures.js";
import { Html, html } from "./html.js";
import { pageLanguage, pageSentence } from "./sentences.js";
import { STYLE } from "./style.js";
import type { Survey } from "./survey.js";

const hashOf = (source: string): string => `'sha256-${createHash("sha256").update(source).digest("base64")}'`;

function controls({ groups }: PageData): Html {
  const option = (value: string | number, label: string) => html`<option value="${value}">${label}</option>`;
  return html`<div id="filters" role="search">
<input id="search" type="search" dir="auto" placeholder="Search the sentences and their sources" aria-label="Search">
<label>Set <select id="group">${option("", "all")}${groups.map(({ name }, k) => option(k, name))}</select></label>
<label>Switch <select id="kind">${option("", "any")}${[...KINDS, "none"].map((kind) => option(kind, kind))}</select></label>
<label>CMI from <input id="least" type="number" min="0" max="50" value="0"></label>
<label>to <input id="most" type="number" min="0" max="50" value="50"></label>
<output id="count" class="note"></output></div>`;
}

export async function pageOf({ records, groups, sample }: Survey, scores: Scores, title?: string): Promise<string> {
  const languages = groups.map((group) => ({
    matrix: pageLanguage(group.matrixLang),
    embedded: pageLanguage(group.embeddedLang),
  }));
  const pairs = languages.map(({ matrix, embedded }) => `${matrix.name} with ${embedded.name}`);
  const isOnePair = new Set(pairs).size === 1;
  const named = groups.map((group, k) => ({ group, name: isOnePair ? group.name : `${pairs[k]}, ${group.name}` }));
  const data: PageData = {
    groups: named.map(({ name }, k) => ({ name, ...languages[k] })),
    sentences: sample.map((sampled) => pageSentence(sampled, groups.indexOf(sampled.group))),
  };
  const heading = title ?? (isOnePair ? `Code-switched ${pairs[0]}` : "Code-switched text");
  const [matrixName, embeddedName] = isOnePair
    ? Object.values(languages[0]).map(({ name }) => name)
    : ["Matrix", "embedded"];
  const all = records.toLocaleString("en");
  const scope =
    sample.length < records
      ? `The figures count all ${all} records. The list, and its search, hold a sample of ${sample.length.toLocaleString("en")}.`
      : "";
  const script = await readFile(new URL("../browser/report.js", import.meta.url), "utf8");
  // Only this script and this style may run, and nothing may be fetched. With no "<", the data cannot end its element.
  const policy = `default-src 'none'; script-src ${hashOf(script)}; style-src ${hashOf(STYLE)}; base-uri 'none'`;
  const json = JSON.stringify(data).replaceAll("<", "\\u003c");
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${heading}</title>
<style>${new Html(STYLE)}</style>
</head>
<body>
<h1>${heading}</h1>
${summaryTable(named)}
<div class="charts">${mixingCharts(named)}</div>
${scores.length > 0 ? html`<h2>Translation scores</h2><div class="charts">${scoreCharts(scores)}</div>` : ""}
<h2>Sentences</h2>
<p class="note">${matrixName} words are plain, <span class="embedded">${embeddedName} words</span> are marked, and
<span class="other">names that both share</span> are dotted. Open a sentence to see its sources. ${scope}</p>
${controls(data)}
<noscript>The list of sentences needs JavaScript.</noscript>
<div id="sentences"></div>
<button id="more" type="button" hidden>Show more</button>
<script id="data" type="application/json">${new Html(json)}</script>
<script type="module">${new Html(script)}</script>
</body>
</html>
`.markup;
}

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { fileWith, folderWith } from "../../../base/test/scratch.js";
import { renderReport, writeReport } from "../../dist/report/api.js";

/** A record in which word `at` of the matrix sentence is replaced by word `at` of the embedded one. */
function recordOf(id, variant, matrix, embedded, at, more) {
  const spanOf = (sentence) => {
    const words = sentence.split(" ");
    const start = words.slice(0, at).reduce((sum, word) => sum + word.length + 1, 0);
    return { start, end: start + words[at].length, text: words[at] };
  };
  const base = { id, variant, status: "mixed", matrixLang: "eng_Latn", embeddedLang: "deu_Latn", ...more };
  const tokens = matrix.split(" ").with(at, spanOf(embedded).text);
  return {
    ...{ ...base, matrix, embedded, text: tokens.join(" "), tokens },
    langs: tokens.map((_, k) => (k === at ? base.embeddedLang : base.matrixLang)),
    switches: [{ kind: "noun", matrix: spanOf(matrix), embedded: spanOf(embedded), confidence: 0.9 }],
    counts: { entity: 0, noun: 1, adjective: 0, verb: 0, other: 0 },
  };
}

const SCRIPT = "</script><script>document.title='ran'</script> <!-- <img/src=x/onerror=document.title='ran'>";
const RECORDS = [
  recordOf(1, "v1", "The dog sleeps here", "Der Hund schläft hier", 1),
  recordOf(1, "v2", "The dog sleeps here now", "Der Hund schläft jetzt hier", 2),
  recordOf(2, "<b>v3</b>", `Type ${SCRIPT} in the box`, `Tippe ${SCRIPT} in das Feld`, 1),
  recordOf(3, "v1", "هذا كتاب جديد", "This book is new", 1, { matrixLang: "arb_Arab", embeddedLang: "eng_Latn" }),
];
const SCORES = [
  { variant: "<i>system</i>", band: "25-35", metrics: { bleu: 20 } },
  { variant: "<i>system</i>", cmi: 0, metrics: { bleu: 35 } },
];
const dataOf = (page) => JSON.parse(/type="application\/json">(.*)<\/script>/.exec(page)[1]);

test("the figures count every record, and the list is a sample with each pair in all its variants", async () => {
  const records = Array.from({ length: 1200 }, (_, k) => ({ ...RECORDS[0], variant: `v${(k % 2) + 1}`, id: k >> 1 }));
  const page = await renderReport({ records, sample: 100 });
  expect(page).toContain('<th scope="row">v1</th><td>600</td><td>100.0%</td><td>25.0</td>');
  expect(page).toContain("The figures count all 1,200 records");
  const { sentences } = dataOf(page);
  expect([sentences.length, new Set(sentences.map(({ id }) => id)).size]).toEqual([100, 50]);
});

test("a folder gives the same page as its records", async () => {
  const folder = folderWith({ "train.jsonl": RECORDS.map((record) => `${JSON.stringify(record)}\r\n`).join("") });
  expect(await renderReport({ files: [folder] })).toBe(await renderReport({ records: RECORDS }));
});

test.each([
  [() => ({}), /No input/],
  [() => ({ files: [folderWith()] }), /has none of v1\.jsonl/],
  [() => ({ files: [fileWith("\n")] }), /There are no records in/],
  [() => ({ files: [fileWith('{"tokens":[],"langs":[]}')] }), /line 1: expected a record .* "matrixLang"/],
  [() => ({ records: RECORDS, scores: [{ variant: "a", metrics: {} }] }), /give each row a band or a cmi/],
])("bad input %# is refused with the cause", async (options, message) => {
  await expect(renderReport(options())).rejects.toThrow(message);
});

const executablePath = (process.env.PATH ?? "")
  .split(delimiter)
  .flatMap((folder) => ["chromium", "chromium-browser"].map((name) => join(folder, name)))
  .find(existsSync);
if (!executablePath) console.warn("The report's browser tests were skipped: there is no chromium on the PATH.");

(executablePath ? describe : describe.skip)("in Chromium", () => {
  const SLOW = 120_000;
  const faults = [];
  const requests = [];
  let browser;
  let page;
  const shown = () => page.locator("summary .text").allTextContents();
  beforeAll(async () => {
    const out = join(folderWith(), "report.html");
    await writeReport({ records: RECORDS, scores: SCORES, title: "<u>Mine</u>", out });
    const { chromium } = await import("playwright-core");
    browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
    page = await browser.newPage();
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => faults.push(message.text()));
    page.on("request", (request) => requests.push(request.url()));
    await page.goto(pathToFileURL(out).href);
  }, SLOW);
  afterAll(() => browser?.close(), SLOW);

  test(
    "markup in sentences, names and titles stays text, and nothing is fetched",
    async () => {
      await page.locator("summary", { hasText: "Type" }).click();
      expect(await page.locator("[open] .lower").textContent()).toBe(RECORDS[2].embedded);
      await page.locator("[open] summary").click();
      expect(await shown()).toEqual(RECORDS.map(({ text }) => text));
      expect(await page.title()).toBe("<u>Mine</u>");
      expect(await page.locator("img, b, i, u").count()).toBe(0);
      expect([faults, requests.length]).toEqual([[], 1]);
    },
    SLOW,
  );

  test(
    "a sentence opens to its sources, and a curve joins the switched spans",
    async () => {
      const row = page.locator("details").first();
      await row.locator("summary").click();
      const curve = await row.locator(".sources path").getAttribute("d");
      const [origin, upper, lower] = await Promise.all(
        [".sources svg", ".upper mark", ".lower mark"].map((part) => row.locator(part).boundingBox()),
      );
      const numbers = curve.match(/[\d.]+/g).map(Number);
      expect(await row.locator("mark").allTextContents()).toEqual(["dog", "Hund"]);
      expect(origin.x + numbers[0]).toBeCloseTo(upper.x + upper.width / 2, 0);
      expect(origin.x + numbers.at(-2)).toBeCloseTo(lower.x + lower.width / 2, 0);
    },
    SLOW,
  );

  test(
    "right-to-left text starts at the right, and its inserted words keep their own direction",
    async () => {
      const text = page.locator("summary .text").last();
      const [line, word] = [await text.boundingBox(), await text.locator(".embedded").boundingBox()];
      expect(word.x).toBeGreaterThan(line.x + line.width / 2);
      expect(await text.locator(".embedded").getAttribute("dir")).toBe("ltr");
    },
    SLOW,
  );

  test(
    "scores are plotted against CMI",
    async () => {
      const tips = await page
        .locator("figure", { hasText: "BLEU by CMI" })
        .locator("[role=img] title")
        .allTextContents();
      expect(tips).toEqual(["<i>system</i>, 0.0: 35.0", "<i>system</i>, 30.0: 20.0"]);
    },
    SLOW,
  );

  test(
    "the search looks into the sources too, and filters narrow it",
    async () => {
      await page.fill("#search", "HUND");
      expect(await shown()).toEqual([RECORDS[0].text, RECORDS[1].text]);
      await page.fill("#least", "21");
      expect(await shown()).toEqual([RECORDS[0].text]);
      await page.selectOption("#group", { label: "English with German, v2" });
      expect(await page.textContent("#count")).toBe("0 of 4");
    },
    SLOW,
  );
});

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileWith, folderWith } from "../../base/test/scratch.js";
import * as library from "../dist/index.js";
import { porterStem } from "../dist/score/porter.js";
import { TOKENIZERS } from "../dist/score/tokens.js";
import { jsonLines, recordOf } from "./records.js";

const { rougeTokens, scoreTranslations } = library;

test("the library's names", () => {
  expect(Object.keys(library).sort().join(" ")).toBe(
    "ServerError buildPrompts comparePerplexity meteorTokens rougeTokens scoreTranslations translateRequests",
  );
});

const ENGLISH = [
  "The doctor bought a large car in 1990, for $3,000.50.",
  "Yesterday the children went home running.",
  "",
  "It's fine &amp; good",
];
const LOOSE = [
  "In 1990 the doc bought a big auto for $3,000.50.",
  "The child ran home yesterday.",
  "Nothing came.",
  "",
];
const CLOSE = [
  "The doctor purchased a large car in 1990.",
  "Yesterday, the children went running home.",
  "No.",
  "It's fine & well",
];
const CHINESE = [
  ["医生昨天买了一辆“新车”。", "孩子们在 park 里玩，很开心。", ""],
  ["昨天，医生买了一辆新车。", "孩子们在公园里玩得很开心。", "下雨了。"],
];
const TAMIL = [
  ["மருத்துவர் ஒரு புதிய car வாங்கினார்.", "குழந்தைகள் வீட்டுக்கு நேற்று சென்றனர்."],
  ["மருத்துவர் ஒரு புதிய வண்டியை வாங்கினார்.", "நேற்று குழந்தைகள் வீட்டுக்கு சென்றனர்."],
];
const long = (length, pick) => [Array.from({ length }, (_, k) => `w${pick(k)}`).join(" ")];

// The figures are those of sacreBLEU 2.6.0, rouge-score 0.1.2 and NLTK 3.10.4.
test.each([
  ["English, with stems and synonyms", [ENGLISH, LOOSE], {}, [15.1665, 42.9821, 94.1176, 23.6742, 37.4268]],
  ["two references", [ENGLISH, LOOSE, CLOSE], {}, [45.8351, 57.9075, 55.5556, 57.0833, 65.101]],
  ["normalised TER", [ENGLISH, LOOSE, CLOSE], { terNormalized: true }, [45.8351, 57.9075, 44.4444, 57.0833, 65.101]],
  [
    "exact words",
    [ENGLISH, CLOSE],
    { terCaseSensitive: true, stem: false },
    [33.0316, 62.1825, 52.6316, 57.0833, 57.2338],
  ],
  ["Chinese", CHINESE, { targetLang: "zh" }, [32.5995, 23.3611, 37.931, 53.9394, 54.371]],
  ["characters", CHINESE, { tokenize: "char" }, [32.4457, 23.3611, 166.6667, 50.6667, 53.7917]],
  ["Tamil", TAMIL, {}, [29.1447, 78.1792, 22.2222, 77.5, 84.9333]],
  [
    "TER's limits",
    [long(90, (k) => (k * 7) % 11), long(130, (k) => (k * k) % 13)],
    {},
    [0.6778, 20.8329, 67.6923, 38.1818, 19.4444],
  ],
  ["nothing at all", [[""], [""]], {}, [0, 0, 0, 0, 0]],
  ["an empty reference", [["a"], [""]], {}, [0, 0, 100, 0, 0]],
])("%s", async (_, [hypothesis, ...references], options, expected) => {
  const { bleu, chrf, ter, rougeL, meteor } = await scoreTranslations({
    hypotheses: [hypothesis],
    references,
    ...options,
  });
  expect([bleu, chrf, ter, rougeL, meteor].map((score) => Number(score.toFixed(4)))).toEqual(expected);
});

test("case counts in BLEU and chrF++ unless it is lowered", async () => {
  const options = { hypotheses: [CLOSE.map((line) => line.toUpperCase())], references: [CLOSE] };
  const [mixed, lower] = [await scoreTranslations(options), await scoreTranslations({ ...options, lowercase: true })];
  expect(Math.max(mixed.bleu, mixed.chrf)).toBeLessThan(20);
  expect([lower.bleu, lower.chrf, mixed.ter]).toEqual([100, 100, 0]);
  expect(lower.signatures.bleu).toMatch(/^nrefs:1\|case:lc\|eff:no\|tok:13a\|smooth:exp\|/);
});

test.each([
  ["13a", "1,5 km-long, 3-4 (it's)\x85&lt;x", "1,5|km-long|,|3|-|4|(|it's|)|<|x"],
  ["zh", "他说“ok”—3.5元.", "他|说|“|ok|”|—|3.5|元|."],
  ["char", "a 𠀀b", "a|𠀀|b"],
])("%s tokens of %j", (name, line, tokens) => expect(TOKENIZERS[name](line).join("|")).toBe(tokens));

test("ROUGE-L keeps the marks of Indic words", () =>
  expect(rougeTokens("It's नहीं, OK?")).toEqual(["it", "s", "नहीं", "ok"]));

test.each(
  "say:say dies:die dying:die spied:spi hoping:hope hopping:hop using:use agreed:agre radically:radic hopefully:hope geology:geolog adoption:adopt opinion:opinion controlling:control constructor:constructor"
    .split(" ")
    .map((pair) => pair.split(":")),
)("the stem of %s is %s", (word, stem) => expect(porterStem(word)).toBe(stem));

const MIXED = ["der Arzt kauft ein altes EV", "das KÖPEK bellt ÇOK laut", "es regnet heute sehr stark"];
const RECORDS = ["v1", "v3"].flatMap((variant) =>
  MIXED.map((text, k) => recordOf(k + 1, text, { variant, reference: CLOSE[k] })),
);
const PERFECT = RECORDS.map(({ reference }) => reference);

test("records add Copy, variants, bands, intervals and the plot", async () => {
  const report = join(folderWith(), "report.html");
  const lines = PERFECT.with(4, "-");
  const { rows, ter } = await scoreTranslations({
    hypotheses: [{ name: "<mine>", lines }],
    records: [fileWith(jsonLines(RECORDS))],
    report,
  });
  const own = rows.filter(({ system }) => system === "<mine>");
  expect(
    own.map((row) => [row.variant, row.band, row.sentences, row.irregular, Math.round(row.ter)].join(" ").trim()),
  ).toEqual([
    ...["6 1 20", "v1  3 0 0", "v1 0-10 1 0 0", "v1 10-20 1 0 0", "v1 40-50 1 0 0"],
    ...["v3  3 1 40", "v3 0-10 1 0 0", "v3 10-20 1 0 0", "v3 40-50 1 1 100"],
  ]);
  expect(own[0].intervals.ter[0]).toBe(0);
  expect(own[0].intervals.ter[1]).toBeGreaterThan(ter);
  const copied = await scoreTranslations({ hypotheses: [[...MIXED, ...MIXED]], references: [PERFECT] });
  expect(rows.find(({ system }) => system === "Copy").chrf).toBe(copied.chrf);
  const page = readFileSync(report, "utf8");
  expect([page.includes("BLEU by CMI"), page.includes("mine"), page.includes("<mine>")]).toEqual([true, true, false]);
});

test.each([
  ["one file for all variants", { references: [CLOSE.slice(0, 3)] }, PERFECT],
  ["the matrix side", { targetLang: "de" }, RECORDS.map(({ matrix }) => matrix)],
  ["the embedded side", { targetLang: "tr" }, RECORDS.map(({ embedded }) => embedded)],
])("references can be %s", async (_, options, lines) => {
  expect((await scoreTranslations({ hypotheses: [lines], records: RECORDS, metrics: ["ter"], ...options })).ter).toBe(
    0,
  );
});

test("Chinese references of records get the Chinese tokenisers", async () => {
  const records = CHINESE[1].map((reference, k) => recordOf(k + 1, MIXED[k], { reference }));
  expect((await scoreTranslations({ hypotheses: [CHINESE[0]], records })).ter).toBeCloseTo(37.931, 3);
});

test("blank lines at the end of either file are no sentences", async () => {
  const clean = await scoreTranslations({ hypotheses: [ENGLISH], references: [CLOSE] });
  const saved = (lines) => fileWith(`\ufeff${lines.join("\r\n")}\r\n \r\n`);
  expect((await scoreTranslations({ hypotheses: [saved(ENGLISH)], references: [CLOSE] })).meteor).toBe(clean.meteor);
  expect((await scoreTranslations({ hypotheses: [ENGLISH], references: [saved(CLOSE)] })).meteor).toBe(clean.meteor);
});

test("decomposed accents match a record's reference, and are pointed out against a file", async () => {
  const hypotheses = [["cafe\u0301"]];
  expect((await scoreTranslations({ hypotheses, records: [{ ...RECORDS[0], reference: "café" }] })).chrf).toBe(100);
  expect((await scoreTranslations({ hypotheses, references: [["café"]] })).warnings).toEqual([
    expect.stringMatching(/normal form/),
  ]);
});

test("threads do not change the scores", async () => {
  const many = (lines) => Array.from({ length: 7000 }, (_, k) => lines[k % 4].slice(0, 5 + (k % 7)));
  const options = { hypotheses: [many(ENGLISH)], references: [many(CLOSE)], metrics: ["ter"] };
  expect(await scoreTranslations({ ...options, threads: 2 })).toEqual(
    await scoreTranslations({ ...options, threads: 1 }),
  );
});

test.each([
  [{ hypotheses: [["a"]], references: [["a", "b"]] }, /hypothesis 1 has 1 line but reference 1 has 2/],
  [{ hypotheses: [[]], references: [[]] }, /is empty/],
  [{ hypotheses: [["a"]] }, /Give option "references" or option "records"/],
  [{ hypotheses: [["a".repeat(20_001)]], references: [["a"]] }, /line 1 is over the limit/],
  [{ hypotheses: [[JSON.stringify(RECORDS[0])]], references: [["a"]] }, /holds JSON Lines/],
  [{ records: [{ ...RECORDS[0], reference: undefined }] }, /Record 1 has no reference/],
  [{ records: [{ ...RECORDS[0], formatVersion: 2 }] }, /Upgrade codeswitch/],
  [{ hypotheses: [["a"]], references: [["a"]], report: "r.html" }, /Give option "records"/],
])("bad input %# is refused", (options, message) => expect(scoreTranslations(options)).rejects.toThrow(message));

const DATA = process.env.CODESWITCH_DATA ?? "../shared/data";
const hasData = existsSync(join(DATA, "released"));
if (!hasData) console.warn(`Skipped the paper's Copy row: ${DATA} is absent.`);

(hasData ? test : test.skip).each([
  ["EN-ZH", "zho_Hans", "12.9 10.6"],
  ["DE-TR", "eng_Latn", "2.3 20.4"],
])("the released %s set gives the paper's Copy row", async (pair, targetLang, expected) => {
  const { bleu, chrf } = await scoreTranslations({
    hypotheses: [join(DATA, `released/${pair}-V1.txt`)],
    references: [join(DATA, `flores200/devtest/${targetLang}.devtest`)],
    ...{ targetLang, lowercase: true, metrics: ["bleu", "chrf"] },
  });
  expect(`${bleu.toFixed(1)} ${chrf.toFixed(1)}`).toBe(expected);
});

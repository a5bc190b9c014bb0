import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { asyncBufferFromFile, parquetReadObjects } from "hyparquet";
import { folderWith } from "../../../base/test/scratch.js";
import { measureMixing, mixingMetrics } from "../../dist/measure/api.js";
import { splitCodeSwitched, writeSplits } from "../../dist/split/api.js";

const SLOW = 120_000;
const SPLITS = ["train", "validation", "test"];
const EN_DE = { matrixLang: "en", embeddedLang: "de" };
const linesOf = (path) => readFileSync(path, "utf8").split("\n").slice(0, -1);
const german = linesOf("fixtures/flores/devtest/deu_Latn.devtest");
const pairs = linesOf("fixtures/flores/devtest/eng_Latn.devtest").map((matrix, k) => ({ matrix, embedded: german[k] }));
const allOf = (result) => SPLITS.flatMap((split) => result[split]);

describe("a set written from a Flores folder", () => {
  const out = join(folderWith(), "set");
  const records = {};
  let summary;
  beforeAll(async () => {
    const options = { flores: "fixtures/flores", referenceLang: "fr", keep: ["topic"], ratios: [2, 1, 1] };
    ({ summary } = await writeSplits({ ...EN_DE, ...options, bands: ["5-20", "20-35"], out, command: "echo '```'" }));
    for (const split of SPLITS) records[split] = linesOf(join(out, `${split}.jsonl`)).map((line) => JSON.parse(line));
  }, SLOW);

  test("has every record in its band on a recount, and bands of one size", () => {
    for (const record of allOf(records)) {
      const [low, high] = record.band.split("-").map(Number);
      expect(mixingMetrics(record).cmi).toBeGreaterThanOrEqual(low);
      expect(mixingMetrics(record).cmi).toBeLessThan(high);
    }
    expect(summary.bands.map((band) => band.records)).toEqual([allOf(records).length / 2, allOf(records).length / 2]);
    expect(summary.used).toBeGreaterThanOrEqual(20);
  });

  test("has no article in two splits", () => {
    const urls = linesOf("fixtures/flores/metadata_devtest.tsv").map((line) => line.split("\t")[0]);
    const articles = SPLITS.map((split) => [...new Set(records[split].map(({ id }) => urls[id]))]);
    expect(articles.every((some) => some.length > 0)).toBe(true);
    expect(new Set(articles.flat()).size).toBe(articles.flat().length);
  });

  test("holds the same records in every format", async () => {
    const rows = await parquetReadObjects({ file: await asyncBufferFromFile(join(out, "train.parquet")) });
    expect(rows.map((row) => ({ ...row, meta: JSON.parse(row.meta) }))).toEqual(records.train);
    for (const [ending, field] of [
      ["txt", "text"],
      ["embedded.txt", "embedded"],
      ["reference.txt", "reference"],
    ]) {
      expect(linesOf(join(out, `train.${ending}`))).toEqual(records.train.map((record) => record[field]));
    }
    const { cmi, tokens, words } = mixingMetrics(records.train);
    expect(await measureMixing({ file: join(out, "train.conll") })).toMatchObject({
      cmi,
      tokens,
      words: { lang1: words.eng_Latn, lang2: words.deu_Latn },
    });
  });

  test("has a card with the splits, the figures, the licence and the command", () => {
    const card = readFileSync(join(out, "README.md"), "utf8");
    const { splits, cmi } = summary.bands[0];
    expect(card).toMatch(/^---\nlanguage: \["en","de"\]\nlicense: "cc-by-sa-4.0"\n/);
    expect(card).toContain("  - split: validation\n    path: validation.parquet\n");
    expect(card).toContain(`| 5-20 | ${splits.train} | ${splits.validation} | ${splits.test} | ${cmi} |`);
    expect(card).toContain("````sh\necho '```'\n````");
  });
});

test(
  "each level has the same sentences, in the same split, and keeps the switches of the level below",
  async () => {
    const result = await splitCodeSwitched({ ...EN_DE, pairs, levels: [10, 20, 30] });
    expect(result.summary.used).toBeGreaterThanOrEqual(8);
    for (const records of SPLITS.map((split) => result[split])) {
      for (const [k, { id, level, cmi, switches }] of records.entries()) {
        expect(level).toBe([10, 20, 30][k % 3]);
        expect(Math.abs(cmi - level)).toBeLessThanOrEqual(5);
        if (level === 10) continue;
        expect(id).toBe(records[k - 1].id);
        expect(switches).toEqual(expect.arrayContaining(records[k - 1].switches));
        expect(switches.length).toBeGreaterThan(records[k - 1].switches.length);
      }
    }
  },
  SLOW,
);

test(
  "bad pairs are left out and counted, and a band that cannot be filled is reported",
  async () => {
    const bad = [
      { matrix: pairs[0].matrix.replace(".", " !"), embedded: pairs[0].embedded.replace(".", " heute.") },
      { matrix: pairs[1].matrix.replace(".", " today."), embedded: pairs[1].embedded },
      { matrix: "", embedded: "Nichts." },
      { matrix: "Hotel Adler", embedded: "Hotel Adler" },
    ];
    const options = { pairs: [...pairs, ...bad], bands: ["49.5-49.9", "1-40"], counts: [3, 10] };
    const result = await splitCodeSwitched({ ...EN_DE, ...options });
    expect(result.summary.leftOut).toMatchObject({ duplicate: 2, empty: 1, identical: 1 });
    expect(SPLITS.map((split) => result[split].length)).toEqual([8, 1, 1]);
    expect(allOf(result).every(({ id, band }) => id <= pairs.length && band === "1-40")).toBe(true);
    expect(result.summary.shortfalls).toEqual([
      "Band 49.5-49.9 has 0 of 3 sentences: 0 can reach it with sure switches.",
    ]);
  },
  SLOW,
);

test.each([
  [{}, "UsageError", /Give either option "bands"/],
  [{ bands: ["5-15"], levels: [10] }, "UsageError", /Give either option "bands"/],
  [{ bands: ["5"] }, "UsageError", /expected a range such as 15-25/],
  [{ bands: ["25-15"] }, "UsageError", /put the lower CMI first/],
  [{ bands: ["40-60"] }, "UsageError", /ends at 50/],
  [{ bands: ["5-20", "15-25"] }, "UsageError", /5-20 and 15-25 overlap/],
  [{ bands: ["5-15", "15-25"], counts: [1, 2, 3] }, "UsageError", /one for each of the 2/],
  [{ bands: ["5-15"], ratios: [90, 10] }, "UsageError", /give three numbers/],
  [{ bands: ["49.5-49.9"] }, "InputError", /No pair reaches any band \(1 out-of-reach\)/],
])(
  "%j is refused, and nothing is written",
  async (options, name, message) => {
    const out = join(folderWith(), "set");
    const writing = writeSplits({ ...EN_DE, pairs: pairs.slice(0, 1), ...options, out });
    await expect(writing).rejects.toMatchObject({ name, message: expect.stringMatching(message) });
    expect(existsSync(out)).toBe(false);
  },
  SLOW,
);

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { CIPHER_LINKS, cipherPairs, linesOf, written } from "../../../aligner/test/cipher.js";
import { fileWith, folderWith } from "../../../base/test/scratch.js";
import { alignCorpus, writeAlignments } from "../../dist/align/api.js";
import { bridgeLinks } from "../../dist/align/bridge.js";
import { trainingPairs } from "../../dist/align/fit.js";

const DOCTOR = { matrix: "The old doctor bought a house.", embedded: "Der alte Arzt kaufte ein Haus." };
const GERMAN = { sourceLang: "en", targetLang: "de" };
const FINNISH = { sourceLang: "en", targetLang: "fi", tokenized: true, threshold: 0.6 };
const OWL = [{ matrix: "owl sleeps quietly", embedded: "hiljaa nukkuu pöllö" }];
const linksOf = async (options) => (await alignCorpus(options)).pairs.map(({ links }) => written(links));

async function textOf(options) {
  let text = "";
  await writeAlignments(options, (more) => {
    text += more;
  });
  return text;
}

test("one pair is aligned by the shipped dictionary, and not without it", async () => {
  expect(await linksOf({ ...GERMAN, pairs: [DOCTOR] })).toEqual(["0-0 1-1 2-2 3-3 4-4 5-5 6-6"]);
  const [bare] = await linksOf({ ...GERMAN, pairs: [DOCTOR], shippedDictionaries: false, threshold: 0.8 });
  expect(bare).not.toContain("2-2");
});

test("a user's dictionary may run either way", async () => {
  for (const list of ["owl\tpöllö\n", "pöllö\towl\n"]) {
    expect(await linksOf({ ...FINNISH, pairs: OWL, dictionaries: [fileWith(list)] })).toEqual([
      expect.stringContaining("0-2"),
    ]);
  }
});

test("training text is learned from and not put out", async () => {
  const [{ source, target }] = cipherPairs(1, 2);
  const options = { ...FINNISH, sourceLang: "sw", pairs: [{ matrix: source.join(" "), embedded: target.join(" ") }] };
  expect(await linksOf(options)).toEqual([""]);
  expect(await linksOf({ ...options, train: [fileWith(linesOf(cipherPairs(150)))] })).toEqual([CIPHER_LINKS]);
});

test("empty and over-long pairs keep their lines", async () => {
  const lines = ["house ||| Haus", "house |||", `${"a ".repeat(1000)}a ||| ein`, "||| Haus", "doctor ||| Arzt"];
  const options = { ...GERMAN, tokenized: true, pairs: fileWith(lines.join("\n")) };
  expect(await textOf(options)).toBe("0-0\n\n\n\n0-0\n");
  expect((await alignCorpus(options)).summary).toEqual({
    pairs: 5,
    links: 2,
    warnings: [expect.stringContaining("over 1000 words a side get no links: 1, first pair 3")],
  });
});

test.each([
  ["links", /^0-0 1-1\n$/],
  ["probabilities", /^0-0:0\.\d{3} 1-1:0\.\d{3}\n$/],
  ["words", /^# 1\nold\talte \(0\.\d\d\)\ndoctor\tArzt \(0\.\d\d\)\n\n$/],
  [
    "json",
    /^{"id":1,"source":\["old","doctor"\],"target":\["alte","Arzt"\],"links":\[{"source":0,"target":0,"probability":0\.\d+},/,
  ],
])("print %s", async (print, pattern) => {
  expect(await textOf({ ...GERMAN, pairs: [{ matrix: "old doctor", embedded: "alte Arzt" }], print })).toMatch(pattern);
});

test("a saved model gives the same bytes, also when it bridges through English", async () => {
  const folder = folderWith();
  const [save, out] = [join(folder, "model.bin"), join(folder, "links.txt")];
  const options = { sourceLang: "fr", targetLang: "it", flores: "fixtures/flores", print: "probabilities" };
  await writeAlignments({ ...options, save, out, shippedDictionaries: false });
  expect(await textOf({ ...options, model: save })).toBe(readFileSync(out, "utf8"));
  await expect(textOf({ ...options, targetLang: "es", model: save })).rejects.toThrow(
    /aligns fra_Latn with ita_Latn, not fra_Latn with spa_Latn/,
  );
  await expect(textOf({ ...options, model: save, method: "hmm" })).rejects.toThrow(/option "method" has no use/);
  await expect(textOf({ ...options, model: save, out: save, force: true })).rejects.toThrow(/is an input/);
});

test("a failure leaves no model behind", async () => {
  const save = join(folderWith(), "model.bin");
  await expect(alignCorpus({ ...GERMAN, pairs: [DOCTOR], save, train: ["missing.tsv"] })).rejects.toThrow(
    /missing\.tsv/,
  );
  expect(existsSync(save)).toBe(false);
});

test("the bridge favours words that share an English word", () => {
  const matrix = (rows, values) => ({ rows, columns: values.length / rows, values: new Float32Array(values) });
  const { values } = bridgeLinks(matrix(1, [0.5, 0.5]), matrix(2, [1, 0]), matrix(2, [0, 1, 1, 0]));
  expect(values[0]).toBeLessThan(0.4);
  expect(values[1]).toBeGreaterThan(0.6);
});

test("nothing is learned from rows that have slipped, are in the wrong script or are refused by the caller", () => {
  const rows = [{ id: 1 }, { id: 2, outOfStep: true }, { id: 3, wrongScript: true }, { id: 4 }, { id: 5 }];
  expect([...trainingPairs(rows, ({ id }) => (id === 4 ? undefined : id))]).toEqual([1, 5]);
});

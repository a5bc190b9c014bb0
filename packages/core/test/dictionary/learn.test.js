import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { OutputError, UsageError } from "@codeswitch/base";
import { learnDictionary, readDictionary } from "../../dist/dictionary/api.js";

const folder = mkdtempSync(join(tmpdir(), "learn-"));
afterAll(() => rmSync(folder, { recursive: true }));

const pairs = [
  ["Water is cold.", "Wasser ist kalt."],
  ["Bread is warm.", "Brot ist warm."],
  ["Milk is cold.", "Milch ist kalt."],
  ["We need water.", "Wir brauchen Wasser."],
  ["Nothing here.", ""],
].map(([matrix, embedded]) => ({ matrix, embedded }));
const options = { sourceLang: "en", targetLang: "de", pairs, threads: 1 };

test("counts repeated links, spells words as inside a sentence, and leaves out punctuation", async () => {
  const learned = await learnDictionary(options);
  expect(learned.pairs).toBe(4);
  expect(learned.entries).toEqual([
    { source: "is", target: "ist", weight: 1, count: 3 },
    { source: "cold", target: "kalt", weight: 1, count: 2 },
    { source: "water", target: "Wasser", weight: 1, count: 2 },
  ]);
});

test("its file reads back as a dictionary, and is not replaced unasked", async () => {
  const out = join(folder, "en-de.tsv");
  const { entries } = await learnDictionary({ ...options, minCount: 1, out });
  expect(readFileSync(out, "utf8")).toMatch(/^source\ttarget\tweight\tcount\nis\tist\t1\t3\n/);
  expect(entries).toContainEqual({ source: "need", target: "brauchen", weight: 1, count: 1 });
  expect(await readDictionary(out)).toEqual(entries.map(({ source, target, weight }) => ({ source, target, weight })));
  await expect(learnDictionary({ ...options, out })).rejects.toBeInstanceOf(OutputError);
});

test("refuses half an input, and stops when aborted", async () => {
  const half = { sourceLang: "en", targetLang: "de", sourceFile: "en.txt" };
  await expect(learnDictionary(half)).rejects.toBeInstanceOf(UsageError);
  await expect(learnDictionary({ ...options, signal: AbortSignal.abort() })).rejects.toHaveProperty(
    "name",
    "AbortError",
  );
});

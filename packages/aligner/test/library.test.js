import { join } from "node:path";
import { fileWith, folderWith } from "../../base/test/scratch.js";
import * as library from "../dist/index.js";
import { CIPHER_LINKS, cipherPairs, written } from "./cipher.js";

const { InputError, loadAligner, trainAligner, UsageError } = library;
const pairs = cipherPairs(150);
const [unseen] = cipherPairs(1, 2);
const aligner = await trainAligner({ pairs });
const valuesOf = (one, pair) => [...one.probabilities(pair).values];

test("the exports", () => {
  expect(Object.keys(library).sort().join(" ")).toBe(
    "CodeswitchError InputError OutputError UsageError loadAligner orientDictionary readDictionary shippedDictionary shippedLanguages trainAligner",
  );
});

test.each(["refined", "hmm", "ibm2", "ibm1"])("%s cracks a cipher, also in unseen text", async (method) => {
  const trained = await trainAligner({ pairs, method });
  expect([pairs[0], unseen].map((pair) => written(trained.align(pair)))).toEqual([CIPHER_LINKS, CIPHER_LINKS]);
});

test("forward gives a target word one link, and reverse a source word", () => {
  const doubled = { source: [unseen.source[0]], target: [unseen.target[1], unseen.target[1]] };
  expect(written(aligner.align(doubled, { symmetrize: "forward" }))).toBe("0-0 0-1");
  expect(aligner.align(doubled, { symmetrize: "reverse" })).toHaveLength(1);
});

test("order and repeats change nothing", async () => {
  const other = await trainAligner({ pairs: [...pairs.toReversed(), ...new Array(50).fill(pairs[3])] });
  for (const pair of [pairs[3], unseen]) expect(valuesOf(other, pair)).toEqual(valuesOf(aligner, pair));
});

test("a saved aligner gives the same links, and keeps its dictionaries", async () => {
  const trained = await trainAligner({ pairs, dictionaries: [[{ source: "owl", target: "pöllö" }]] });
  const path = join(folderWith(), "aligner.bin");
  await trained.save(path);
  await expect(trained.save(path)).rejects.toThrow(/already exists/);
  const loaded = await loadAligner(path);
  for (const pair of [pairs[0], unseen]) expect(valuesOf(loaded, pair)).toEqual(valuesOf(trained, pair));
  expect(written(loaded.align({ source: "owl near Helsinki", target: "Helsingin lähellä pöllö" }))).toMatch(
    /^0-2 .*2-0$/,
  );
  await expect(loadAligner(fileWith("codeswitch token-aligner 1\nrubbish"))).rejects.toThrow(InputError);
});

test.each([
  ["an inflected form", "old libraries", "kirjastoissa vanhoissa", ["library", "kirjasto"], "1-0"],
  ["a phrase on the left", "ice cream melts", "sulaa jäätelö", ["ice cream", "jäätelö"], "0-1 1-1"],
  ["a phrase on the right", "potatoes grow", "poussent pommes terre", ["potato", "pommes terre"], "0-1 0-2"],
  ["part of a Chinese word", "doctors came", "来了 医生们", ["doctor", "医生"], "0-1"],
  ["words that objects have", "__proto__ constructor", "toString valueOf", ["__proto__", "valueOf"], "0-1"],
  ["no phrase that is absent", "sour cream", "hapan jäätelö", ["ice cream", "jäätelö"], ""],
])("a dictionary matches %s", async (_, source, target, entry, expected) => {
  const trained = await trainAligner({ pairs: [], dictionaries: [[{ source: entry[0], target: entry[1] }]] });
  const { lexical, columns } = trained.probabilities({ source, target });
  const cells = [...lexical.keys()].filter((cell) => lexical[cell] > 0.3);
  expect(cells.map((cell) => `${Math.floor(cell / columns)}-${cell % columns}`).join(" ")).toBe(expected);
});

test("position alone makes no sure link", async () => {
  const stray = { source: "bees make honey from flowers", target: "setä korjaa huomenna vanhan pyörän" };
  const trained = await trainAligner({ pairs: [...pairs, stray] });
  expect(Math.max(...valuesOf(trained, stray))).toBeLessThan(0.6);
  expect(trained.probabilities(stray).support).toBeLessThan(0.05);
  expect(trained.probabilities(pairs[0]).support).toBeGreaterThan(0.5);
});

describe.each(["refined", "ibm1"])("%s gives finite probabilities", (method) => {
  const long = cipherPairs(50, 3);
  const odd = {
    "an empty side": [{ source: [], target: ["x"] }, 0],
    "one word": [{ source: [pairs[0].source[0]], target: [pairs[0].target[1]] }, 1],
    "300 words": [{ source: long.flatMap(({ source }) => source), target: long.flatMap(({ target }) => target) }, 300],
    "one word against 1000": [{ source: ["x"], target: new Array(1000).fill("x") }],
    "1001 words": [{ source: new Array(1001).fill("x"), target: ["x"] }, 0],
  };
  test.each(Object.entries(odd))("for %s", async (_, [pair, links]) => {
    const trained = await trainAligner({ pairs: [...pairs, pair], method });
    const values = valuesOf(trained, pair);
    expect(values).toHaveLength(pair.source.length * pair.target.length);
    expect(values.filter((value) => !(value >= 0 && value <= 1))).toEqual([]);
    if (method === "refined" && links !== undefined) expect(trained.align(pair)).toHaveLength(links);
  });
});

test("bad options and aborts are refused", async () => {
  await expect(trainAligner({ pairs, method: "ibm4" })).rejects.toThrow(UsageError);
  await expect(trainAligner({ pairs, signal: AbortSignal.abort() })).rejects.toMatchObject({ name: "AbortError" });
  expect(() => aligner.align(unseen, { threshold: 0.5, symmetrize: "union" })).toThrow(/only one of/);
  expect(() => aligner.align({ source: "a" })).toThrow(/Missing option "target"/);
});

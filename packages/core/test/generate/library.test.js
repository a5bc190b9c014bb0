import { createHash } from "node:crypto";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import {
  explainCodeSwitched,
  generateCodeSwitched,
  streamCodeSwitched,
  UsageError,
  writeCodeSwitched,
} from "../../dist/index.js";

const FLORES = "fixtures/flores";
const linesOf = (code) => readFileSync(`${FLORES}/devtest/${code}.devtest`, "utf8").trimEnd().split("\n");
const german = linesOf("deu_Latn");
const pairs = linesOf("eng_Latn").map((matrix, k) => ({ matrix, embedded: german[k] }));
const EN_DE = { matrixLang: "en", embeddedLang: "de" };
const DOCTOR = { matrix: "The old doctor bought a house.", embedded: "Der alte Arzt kaufte ein Haus." };
const texts = ({ records }) => records.map(({ text }) => text);

const folder = mkdtempSync(join(tmpdir(), "codeswitch-"));
afterAll(() => rmSync(folder, { recursive: true }));

test("one pair alone gives a whole record", async () => {
  const { records } = await generateCodeSwitched({
    ...EN_DE,
    pairs: [DOCTOR],
    classes: ["noun"],
    protect: ["house", "old"],
  });
  expect(records).toEqual([
    {
      formatVersion: 1,
      id: 1,
      variant: "v1",
      status: "mixed",
      matrixLang: "eng_Latn",
      embeddedLang: "deu_Latn",
      ...DOCTOR,
      text: "The old Arzt bought a house.",
      tokens: ["The", "old", "Arzt", "bought", "a", "house", "."],
      langs: ["eng_Latn", "eng_Latn", "deu_Latn", "eng_Latn", "eng_Latn", "eng_Latn", "other"],
      switches: [
        {
          kind: "noun",
          matrix: { start: 8, end: 14, text: "doctor" },
          embedded: { start: 9, end: 13, text: "Arzt" },
          text: "Arzt",
          confidence: expect.closeTo(0.92, 0.8),
        },
      ],
      cmi: 16.67,
      counts: { entity: 0, noun: 1, adjective: 0, verb: 0, other: 0 },
      nounShare: 1,
      nounToVerb: null,
    },
  ]);
});

test("a pair that cannot be switched keeps its place, its text and a reason", async () => {
  const odd = [
    ["empty", "", "Leer."],
    ["empty", "No translation.", ""],
    ["identical", "Hotel Berlin", "Hotel Berlin"],
    ["too-long", "word ".repeat(251).trim(), "Wort"],
    ["not-parallel", "Bees make honey from flowers.", "Mein Onkel repariert morgen sein altes Fahrrad."],
  ];
  const given = [...pairs, ...odd.map(([, matrix, embedded]) => ({ matrix, embedded }))];
  const { records, summary } = await generateCodeSwitched({ ...EN_DE, pairs: given });
  expect(records.slice(pairs.length).map(({ status, text }) => [status, text])).toEqual(
    odd.map((row) => row.slice(0, 2)),
  );
  expect(summary.variants[0].statuses).toEqual({ mixed: 24, empty: 2, identical: 1, "too-long": 1, "not-parallel": 1 });
});

test("the seed and the text decide a line, and its position does not", async () => {
  const first = texts(await generateCodeSwitched({ ...EN_DE, pairs }));
  expect(texts(await generateCodeSwitched({ ...EN_DE, pairs: pairs.toReversed() })).reverse()).toEqual(first);
  expect(texts(await generateCodeSwitched({ ...EN_DE, pairs, seed: 1 }))).not.toEqual(first);
});

test("samples share an id and differ", async () => {
  const { records } = await generateCodeSwitched({ ...EN_DE, pairs: pairs.slice(0, 1), samples: 3 });
  expect(records.map(({ id, sample }) => [id, sample])).toEqual([
    [1, 1],
    [1, 2],
    [1, 3],
  ]);
  expect(new Set(texts({ records })).size).toBe(3);
});

test("a target out of reach is missed and explained", async () => {
  const { summary } = await generateCodeSwitched({ ...EN_DE, pairs, cmi: 45, classes: ["adjective"], entities: false });
  expect(summary.variants[0].shortfalls).toEqual([
    expect.stringMatching(/^CMI is [\d.]+ under 45: no sure switches remain/),
  ]);
});

test("the user's dictionary links words that nothing else would", async () => {
  const given = {
    matrixLang: "en",
    embeddedLang: "fi",
    pairs: [{ matrix: "We saw a squirrel there.", embedded: "Orava oli siellä ja me näimme sen." }],
  };
  const dictionaries = [
    [
      { source: "orava", target: "squirrel" },
      { source: "näimme", target: "saw" },
    ],
  ];
  expect(texts(await generateCodeSwitched({ ...given, dictionaries, classes: ["noun"] }))).toEqual([
    "We saw an orava there.",
  ]);
});

test("a corpus that a second thread analyses gives the same records", async () => {
  const numbered = Array.from({ length: 400 }, (_, k) => {
    const { matrix, embedded } = k % 20 === 0 ? pairs[(k / 20) % pairs.length] : DOCTOR;
    return { matrix: `${k}. ${matrix}`, embedded: `${k}. ${embedded}` };
  });
  const [alone, threaded] = await Promise.all(
    [1, 2].map((threads) => generateCodeSwitched({ ...EN_DE, pairs: numbered, threads })),
  );
  expect(alone.summary.variants[0].mixed).toBeGreaterThan(90);
  expect(threaded).toEqual(alone);
});

describe("a saved model", () => {
  const model = join(folder, "en-de.model");
  let fitted;
  beforeAll(async () => {
    fitted = await generateCodeSwitched({ ...EN_DE, pairs, saveModel: model });
  });

  test("gives each line what the whole run gave it, on any number of threads", async () => {
    expect(texts(await generateCodeSwitched({ ...EN_DE, model, pairs: [pairs[5]] }))).toEqual([fitted.records[5].text]);
    const many = Array.from({ length: 250 }, () => pairs).flat();
    const threaded = await generateCodeSwitched({ ...EN_DE, model, pairs: many, threads: 2 });
    expect(texts(threaded)).toEqual(many.map((_, k) => fitted.records[k % pairs.length].text));
  });

  test("streams, reading only as far as is taken", async () => {
    let read = 0;
    function* endless() {
      for (;;) yield pairs[read++ % pairs.length];
    }
    for await (const record of streamCodeSwitched({
      ...EN_DE,
      model,
      pairs: endless(),
      variants: ["v3"],
      threads: 1,
    })) {
      expect(record).toMatchObject({ id: 1, variant: "v3", status: "mixed" });
      break;
    }
    expect(read).toBeLessThan(5000);
  });

  test.each([
    [{ embeddedLang: "fr" }, /model for eng_Latn with deu_Latn, not for eng_Latn with fra_Latn/],
    [{ method: "ec" }, /another value of option "method"/],
    [{ cmi: 12 }, /but not for CMI 12/],
  ])("refuses %j", async (options, message) => {
    await expect(generateCodeSwitched({ ...EN_DE, model, pairs, ...options })).rejects.toThrow(message);
  });
});

test.each([
  [{ embeddedLang: "eng" }, /Name two languages/],
  [{ preset: "paper" }, /The paper has no v1 for English with German/],
  [{ variants: ["v4"] }, /choose from v1, v2, v3/],
  [{ cmi: 60 }, /option "cmi"/],
  [{ nounshare: 0.5 }, /nounShare/],
])("bad options %j", async (options, message) => {
  const run = generateCodeSwitched({ ...EN_DE, pairs, ...options });
  await expect(run).rejects.toThrow(message);
  await expect(run).rejects.toBeInstanceOf(UsageError);
});

test("a folder holds records, text and a manifest that makes them again", async () => {
  const out = join(folder, "first");
  const manifest = await writeCodeSwitched({
    matrixLang: "hi",
    embeddedLang: "en",
    flores: FLORES,
    romanize: true,
    seed: 7,
    out,
  });
  expect(readdirSync(out).sort()).toEqual(["manifest.json", "v1.jsonl", "v1.txt"]);
  const read = (...names) => readFileSync(join(...names), "utf8");
  const records = read(out, "v1.jsonl").trimEnd().split("\n").map(JSON.parse);
  expect(read(out, "v1.txt")).toBe(records.map(({ romanized }) => `${romanized}\n`).join(""));
  expect(read(out, "v1.txt")).not.toMatch(/\p{sc=Devanagari}/u);
  expect(manifest.inputs[0].sha256).toBe(createHash("sha256").update(read(manifest.inputs[0].path)).digest("hex"));

  await writeCodeSwitched({ ...JSON.parse(read(out, "manifest.json")).settings, out: join(folder, "second") });
  for (const name of readdirSync(out)) expect(read(folder, "second", name)).toBe(read(out, name));
});

test("explain gives the line's record and a verdict on each span", async () => {
  const { records, words, spans } = await explainCodeSwitched({ ...EN_DE, pairs, line: 2 });
  expect(records).toEqual([(await generateCodeSwitched({ ...EN_DE, pairs })).records[1]]);
  expect(words[1]).toMatchObject({ text: "project", tag: "NOUN", head: 2, links: [{ text: "Projekt" }] });
  expect(spans[0]).toEqual({ matrix: { start: 0, end: 3, text: "The" }, verdicts: ["system-morpheme"] });
  const taken = spans.filter(({ verdicts }) => verdicts[0] === "taken");
  expect(taken.map(({ matrix }) => matrix)).toEqual(records[0].switches.map(({ matrix }) => matrix));
});

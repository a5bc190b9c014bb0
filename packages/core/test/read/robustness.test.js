import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { seededRandom } from "@codeswitch/base";
import fc from "fast-check";
import { generateCodeSwitched, InputError, UsageError } from "../../dist/index.js";
import { cleanLine } from "../../dist/read/clean.js";

const sample = (code) =>
  readFileSync(new URL(`../../../../fixtures/flores/devtest/${code}.devtest`, import.meta.url), "utf8")
    .trimEnd()
    .split("\n");
const paired = (matrix, embedded) => matrix.map((text, k) => ({ matrix: text, embedded: embedded[k] }));
const [ENGLISH, GERMAN] = ["eng_Latn", "deu_Latn"].map(sample);
const DOCTOR = { matrix: "The old doctor bought a house.", embedded: "Der alte Arzt kaufte ein Haus." };
const generate = (pairs, more) =>
  generateCodeSwitched({ matrixLang: "en", embeddedLang: "de", pairs, threads: 1, ...more });

test("a pair that cannot be switched keeps its place, its text and a named status", async () => {
  const cases = [
    ["empty", "", "Leer."],
    ["empty", "No translation.", "\u200b "],
    ["identical", "Hotel Berlin", "Hotel Berlin"],
    ["too-long", "house ".repeat(251).trim(), "Haus"],
    ["mixed", DOCTOR.matrix, DOCTOR.embedded],
    ["empty", "", ""],
  ];
  const { records, summary } = await generate(cases.map(([, matrix, embedded]) => ({ matrix, embedded })));
  expect(records.map(({ id, status }) => [id, status])).toEqual(cases.map(([status], k) => [k + 1, status]));
  for (const { status, text, matrix } of records) expect(text === matrix).toBe(status !== "mixed");
  expect([...records, ...summary.variants].every(({ cmi }) => Number.isFinite(cmi))).toBe(true);
});

test("a pair in the wrong script is left unswitched", async () => {
  const { records, summary } = await generate([
    ...paired(ENGLISH, GERMAN),
    { ...DOCTOR, embedded: "Старый врач купил дом." },
  ]);
  expect(records.at(-1)).toMatchObject({ text: DOCTOR.matrix, switches: [] });
  expect(summary.warnings).toEqual([expect.stringMatching(`line ${ENGLISH.length + 1}: .*Cyrillic`)]);
});

test("pairs after a slip are left unswitched, and the slip is reported", async () => {
  const [english, german] = [ENGLISH, GERMAN].map((lines) => {
    // Joined sentences vary in length as those of real text do.
    const random = seededRandom(1);
    const pick = () => lines[Math.floor(random() * lines.length)];
    return Array.from({ length: 90 }, () => Array.from({ length: 1 + 3 * random() }, pick).join(" "));
  });
  const { records, summary } = await generate(paired(english, [...german.toSpliced(30, 1), german[0]]));
  const statuses = (part) => [...new Set(part.map(({ status }) => status))];
  expect(statuses(records.slice(0, 28))).toEqual(["mixed"]);
  // The lines are made of so few sentences that some neighbours do share one.
  const after = records.slice(32);
  expect(after.filter(({ status }) => status === "not-parallel").length).toBeGreaterThan(0.8 * after.length);
  expect(summary.warnings).toEqual([expect.stringMatching(/line 3[012]: .*out of step/)]);
});

test("shuffled pairs are left unswitched, though they share a phrase", async () => {
  const random = seededRandom(2);
  // The two sides are drawn from different sentences.
  const drawn = (lines) => Array.from({ length: 1 + 5 * random() }, () => lines[Math.floor(12 * random())]).join(" ");
  const pairs = Array.from({ length: 120 }, () => ({
    matrix: `The old doctor: ${drawn(ENGLISH)}`,
    embedded: `Der alte Arzt: ${drawn(GERMAN.slice(12))}`,
  }));
  const { records, summary } = await generate(pairs);
  expect(summary.warnings).toEqual([expect.stringMatching(/line \d: .* lengths are unrelated/)]);
  expect(records.slice(9).filter(({ status }) => status !== "not-parallel")).toEqual([]);
});

test("words that name JavaScript's own properties are ordinary words", async () => {
  const words = ["__proto__", "constructor", "toString", "hasOwnProperty", "valueOf", "prototype"];
  const pairs = words.map((word) => ({
    matrix: `${word} said that the old doctor bought a ${word}.`,
    embedded: `${word} sagte, dass der alte Arzt ein ${word} kaufte.`,
  }));
  const { records } = await generate(pairs);
  expect(records.map(({ status, tokens }) => [status, tokens.join("").includes("function")])).toEqual(
    words.map(() => ["mixed", false]),
  );
  for (const [k, { text }] of records.entries()) expect(text.startsWith(words[k])).toBe(true);
});

test("errors are typed, and an abort rejects with its reason", async () => {
  await expect(generate("no such file")).rejects.toBeInstanceOf(InputError);
  await expect(generate([DOCTOR], { sead: 1 })).rejects.toBeInstanceOf(UsageError);
  const reason = new Error("Enough.");
  await expect(generate([DOCTOR], { signal: AbortSignal.abort(reason) })).rejects.toBe(reason);
  const controller = new AbortController();
  const onProgress = ({ stage }) => stage !== "reading" && controller.abort(reason);
  await expect(generate(paired(ENGLISH, GERMAN), { signal: controller.signal, onProgress })).rejects.toBe(reason);
});

describe.each([
  ["eng_Latn", "deu_Latn", false],
  ["eng_Latn", "zho_Hans", false],
  ["tur_Latn", "eng_Latn", false],
  ["fra_Latn", "ita_Latn", true],
])("arbitrary Unicode in %s with %s (tokenized: %s)", (matrixLang, embeddedLang, tokenized) => {
  // Noise goes into real pairs, because pure noise is never switched and so would test nothing.
  const real = paired(sample(matrixLang), sample(embeddedLang));
  const awkward = fc.constantFrom(
    ..." \"'’-.\t\r\n\x85\xa0\u2028\u200b\u200d\ufeff\0İß😀",
    "\ud800",
    "$&",
    " __proto__ ",
  );
  const noise = fc.string({ unit: fc.oneof(awkward, fc.string({ unit: "grapheme", maxLength: 1 })), maxLength: 3 });
  const edits = fc.array(fc.tuple(fc.nat(), noise), { maxLength: 3 });
  const edited = (text, changes) =>
    changes.reduce((result, [at, inserted]) => result.slice(0, at % 90) + inserted + result.slice(at % 90), text);
  const noisy = fc.tuple(fc.constantFrom(...real), edits, edits).map(([pair, first, second]) => ({
    matrix: edited(pair.matrix, first),
    embedded: edited(pair.embedded, second),
  }));
  const anyText = fc.string({ unit: "binary" });
  const pair = fc.oneof({ arbitrary: noisy, weight: 5 }, fc.record({ matrix: anyText, embedded: anyText }));

  test("each pair gives one record, and text outside the switches is unchanged", async () => {
    const pairs = fc.sample(pair, { seed: 1, numRuns: 100 });
    const { records } = await generate(pairs, { matrixLang, embeddedLang, tokenized });
    expect(records.map(({ id, matrix }) => [id, matrix])).toEqual(
      pairs.map(({ matrix }, k) => [k + 1, cleanLine(matrix, tokenized)]),
    );
    expect(records.filter(({ status }) => status === "mixed").length).toBeGreaterThan(30);
    const literal = (text) => text.trim().replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
    for (const { matrix, embedded, text, switches, tokens, langs } of records) {
      const pieces = [];
      let at = 0;
      for (const change of switches) {
        expect(change.matrix.start).toBeGreaterThanOrEqual(at);
        expect(matrix.slice(change.matrix.start, change.matrix.end)).toBe(change.matrix.text);
        expect(embedded.slice(change.embedded.start, change.embedded.end)).toBe(change.embedded.text);
        pieces.push(matrix.slice(at, change.matrix.start), change.text);
        at = change.matrix.end;
      }
      expect(text).toMatch(new RegExp(`^${[...pieces, matrix.slice(at)].map(literal).join(" ?")}$`));
      expect(text).not.toMatch(/[\p{Cc}\p{Cs}\u2028\u2029]/u);
      expect(langs).toHaveLength(tokens.length);
    }
  });
});

test("1,000 calls, also concurrent ones, agree, print nothing and do not grow the process", () => {
  const program = `
    import { generateCodeSwitched } from "${new URL("../../dist/index.js", import.meta.url)}";
    const { signal } = new AbortController();
    const call = (word) => generateCodeSwitched({ matrixLang: "en", embeddedLang: "de", signal, pairs: [
      { matrix: "The old doctor bought a house in " + word + ".", embedded: "Der alte Arzt kaufte ein Haus in " + word + "." },
    ] });
    const alone = JSON.stringify(await call("Bonn"));
    const used = async (from, to) => {
      for (let k = from; k < to; k += 25) {
        const words = Array.from({ length: 25 }, (_, n) => (n === 12 ? "Bonn" : "X" + ((k + n) * 7919).toString(36)));
        if (JSON.stringify((await Promise.all(words.map(call)))[12]) !== alone) throw new Error("Results differ.");
      }
      gc();
      gc();
      return process.memoryUsage().heapUsed + process.memoryUsage().external;
    };
    const warm = await used(0, 200);
    console.log(((await used(200, 1000)) - warm) / 1e6);`;
  const { stdout, stderr } = spawnSync(process.execPath, ["--expose-gc", "--input-type=module", "--eval", program], {
    encoding: "utf8",
  });
  expect(stderr).toBe("");
  expect(stdout).toMatch(/^[-\d.]+\n$/);
  expect(Number(stdout)).toBeLessThan(8);
});

test("tokens that begin with a mark still spell the text when they are joined", async () => {
  const pairs = [
    { matrix: "The old doctor \u0301 bought a house \u0308s .", embedded: "Der alte Arzt kaufte ein Haus ." },
    { matrix: "The doctor wrote \u1100 \u1161 and \u0b95\u0bc6 \u0bbe .", embedded: "Der Arzt schrieb das ." },
  ];
  const { records } = await generate(pairs, { tokenized: true });
  const squeezed = (text) => text.normalize("NFC").replace(/[\s\p{Cf}]/gu, "");
  expect(records.map(({ matrix }) => matrix.split(" ").length)).toEqual([9, 9]);
  for (const { tokens, text } of records) expect(squeezed(tokens.join(""))).toBe(squeezed(text));
});

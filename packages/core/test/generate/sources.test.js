import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { observePair } from "../../dist/habits/observe.js";
import { generateCodeSwitched, InputError, learnSwitchModel, writeAlignments } from "../../dist/index.js";

const folder = mkdtempSync(join(tmpdir(), "codeswitch-"));
afterAll(() => rmSync(folder, { recursive: true }));

let files = 0;
function fileOf(...lines) {
  const path = join(folder, `${files++}.txt`);
  writeFileSync(path, `${lines.join("\n")}\n`);
  return path;
}
const textOf = async (options) => (await generateCodeSwitched(options)).records[0].text;

describe("links from another aligner", () => {
  const given = {
    matrixLang: "en",
    embeddedLang: "fi",
    pairs: [{ matrix: "we saw a squirrel .", embedded: "orava nähtiin ." }],
  };
  const run = (...lines) => textOf({ ...given, tokenized: true, classes: ["noun"], alignments: fileOf(...lines) });

  test("decide the switches", async () => {
    expect(await run("1-1 3-0 4-2")).toBe("we saw an orava .");
  });

  test.each([
    [["3-3"], /line 1: "3-3" lies outside the pair, which has 5 matrix and 3 embedded tokens/],
    [["3:0"], /line 1: "3:0" is no link/],
    [["3-0", "3-0"], /more lines than the input's 1 pairs/],
  ])("%j is refused", async (lines, message) => {
    await expect(run(...lines)).rejects.toThrow(message);
  });

  test("that count other tokens are refused", async () => {
    const pairs = [{ matrix: "Well, we saw a squirrel.", embedded: "No, orava nähtiin." }];
    await expect(textOf({ ...given, pairs, alignments: fileOf("0-0 2-2 4-1") })).rejects.toThrow(/option "tokenized"/);
  });
});

test("a saved aligner gives what fitting one does", async () => {
  const [flores, save] = ["fixtures/flores", join(folder, "aligner.model")];
  await writeAlignments({ sourceLang: "en", targetLang: "fr", flores, save }, () => {});
  const options = { matrixLang: "en", embeddedLang: "fr", flores };
  expect((await generateCodeSwitched({ ...options, model: save })).records).toEqual(
    (await generateCodeSwitched(options)).records,
  );
});

test("the user's CoNLL-U decides the word classes", async () => {
  const line = (id, word, tag, head) =>
    [id, word, word, tag, "_", "_", head, head ? "dep" : "root", "_", "_"].join("\t");
  const options = {
    matrixLang: "en",
    embeddedLang: "de",
    pairs: [{ matrix: "the old doctor", embedded: "der alte Arzt" }],
    classes: ["noun"],
  };
  const matrixConllu = fileOf(line(1, "the", "DET", 2), line(2, "old", "NOUN", 0), line(3, "doctor", "X", 1), "");
  expect(await textOf(options)).toBe("the old Arzt");
  expect(await textOf({ ...options, matrixConllu })).toBe("the alte doctor");
});

describe("the dictionary method", () => {
  test.each([
    ["a noun's sense", "en", "es", "I like this book.", { classes: ["noun"] }, "I like this libro."],
    ["a plural", "de", "en", "Wir haben die Häuser dort.", {}, "Wir haben die houses dort."],
    ["Chinese spacing", "zh", "en", "他是我们的医生。", {}, "他是我们的 doctor。"],
    ["a Hindi plural", "hi", "en", "यह उन किताबों में है", {}, "यह उन books में है"],
    ["a loan in the matrix script", "hi", "en", "यह एक जनरेटर है", {}, "यह एक generator है"],
    [
      "the user's entry first",
      "en",
      "es",
      "It is a dog.",
      { dictionaries: [[{ source: "dog", target: "chucho" }]] },
      "It is a chucho.",
    ],
  ])("%s", async (_rule, matrixLang, embeddedLang, matrix, options, expected) => {
    const { records } = await generateCodeSwitched({
      matrixLang,
      embeddedLang,
      method: "dictionary",
      pairs: [{ matrix }],
      ...options,
    });
    expect(records[0]).toMatchObject({
      text: expected,
      embedded: "",
      switches: [{ embedded: { start: 0, end: 0, text: "" } }],
    });
  });

  test("needs a dictionary", async () => {
    const options = { matrixLang: "en", embeddedLang: "fi", method: "dictionary", pairs: [{ matrix: "A dog." }] };
    await expect(textOf(options)).rejects.toThrow(/No dictionary ships for English and Finnish/);
  });
});

describe("a switch model", () => {
  const languages = { matrixLang: "hi", embeddedLang: "en" };
  const times = (line) => Array(20).fill(line);
  const generate = (switchModel) =>
    textOf({ ...languages, method: "dictionary", switchModel, pairs: [{ matrix: "उस घर में एक किताब है" }] });

  test.each([
    ["mixed text alone", "उस घर में एक book है", undefined],
    ["mixed text alone, with other habits", "उस house में एक किताब है", undefined],
    ["pairs, with a loan that no dictionary has", "उस घर में एक paperback है", "उस घर में एक किताब है"],
  ])("learns from %s", async (_source, mixed, matrix) => {
    const out = join(folder, `${files++}.model`);
    const summary = await learnSwitchModel({
      ...languages,
      mixedFile: fileOf(...times(mixed)),
      matrixFile: matrix && fileOf(...times(matrix)),
      out,
    });
    expect(summary).toMatchObject({ sentences: 20, words: 120, switchedWords: 20 });
    expect(await generate(out)).toBe(mixed);
  });

  test("needs switches to learn from", async () => {
    const learning = learnSwitchModel({
      ...languages,
      mixedFile: fileOf("उस घर में एक किताब है"),
      out: join(folder, "none.model"),
    });
    await expect(learning).rejects.toBeInstanceOf(InputError);
  });

  test("a replaced run is switched, and only a word-for-word one teaches loans", () => {
    const mixed = "a X c Y e".split(" ").map((text) => ({ text, isEmbedded: /[A-Z]/.test(text) }));
    const observed = observePair(["a", "b", "c", "d", "d", "e"], mixed);
    expect(observed.map(({ isSwitched, loan }) => loan ?? isSwitched)).toEqual([false, "X", false, true, true, false]);
  });
});

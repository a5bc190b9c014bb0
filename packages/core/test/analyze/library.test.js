import { existsSync, readFileSync } from "node:fs";
import { UsageError } from "@codeswitch/base";
import { analyzeFile, loadTextAnalyzer, trainAnalyzer } from "../../dist/analyze/api.js";
import { collect, conllu, scratchFiles } from "./helpers.js";

const file = scratchFiles();
const analyzed = async (options) => (await collect(analyzeFile(options))).join("");

test("a file is printed as CoNLL-U, numbered by line", async () => {
  const rows = `1 Anna Anna PROPN 2 nsubj NE=B-PER | 2 likes like VERB 0 root | 3 trains train NOUN 2 obj SpaceAfter=No
    | 4 . . PUNCT 2 punct`;
  expect(await analyzed({ lang: "en", file: file("in.txt", "\nAnna  likes trains.\n") })).toBe(
    `# sent_id = 2\n# text = Anna likes trains.\n${conllu(rows)}`,
  );
});

test("tokenised text keeps its tokens", async () => {
  const analyze = await loadTextAnalyzer({ lang: "en", tokenized: true });
  expect(analyze("don't stop, now").tokens.map(({ text }) => text)).toEqual(["don't", "stop,", "now"]);
});

test("a language without a model is analysed with a warning", async () => {
  const warnings = [];
  await analyzed({ lang: "sw", file: file("sw.txt", "Habari\n"), onWarning: (message) => warnings.push(message) });
  expect(warnings).toEqual([expect.stringContaining("no model for Swahili")]);
});

describe("training", () => {
  // An invented language: verbs end in -um and come first, plurals end in -ek, and a name follows "sa".
  const stems = "bal dor fin gup hem kol lat mir nos pel rud sim".split(" ");
  const sentences = stems.flatMap((verb, v) =>
    [1, 2, 3].map((step) => [verb, stems[(v + step) % 12], stems[(v + 2 * step) % 12]]),
  );
  const capital = (word) => word[0].toUpperCase() + word.slice(1);
  const treebank = conllu(
    ...sentences.map(
      ([verb, noun, name]) => `1 ${verb}um ${verb} VERB 0 root | 2 ${noun}ek ${noun} NOUN 1 obj | 3 sa sa ADP 4 case
        | 4 ${capital(name)} ${capital(name)} PROPN 1 obl`,
    ),
  );
  const iob = sentences
    .map(([verb, noun, name]) => `${verb}um O\n${noun}ek O\nsa O\n${capital(name)} B-LOC\n\n`)
    .join("");
  const options = { lang: "eo", conllu: [file("toy.conllu", treebank)], iob: [file("toy.iob", iob)] };
  const model = file("toy.analysis");
  let report;
  beforeAll(async () => {
    report = await trainAnalyzer({ ...options, testConllu: options.conllu, out: model });
  });

  test("a model analyses words that it has never seen", async () => {
    expect(report).toMatchObject({ sentences: 36, words: 144, trees: { upos: 100, las: 100 }, warnings: [] });
    expect((await loadTextAnalyzer({ lang: "eo", model }))("tovum zirek sa Wex")).toMatchObject({
      tags: ["VERB", "NOUN", "ADP", "PROPN"],
      lemmas: ["tov", "zir", "sa", "Wex"],
      heads: [-1, 0, 3, 0],
      relations: ["root", "obj", "case", "obl"],
      entities: [{ start: 3, end: 4, type: "LOC" }],
      origin: "model",
    });
  });

  test("the same data gives the same bytes", async () => {
    await trainAnalyzer({ ...options, out: file("again.analysis") });
    expect(readFileSync(file("again.analysis")).equals(readFileSync(model))).toBe(true);
  });

  test("a model for another language is refused", async () => {
    await expect(loadTextAnalyzer({ lang: "en", model })).rejects.toThrow("is a model for epo_Latn, not eng_Latn");
  });

  test("a run that fails or is aborted writes nothing", async () => {
    const out = file("none.analysis");
    const controller = new AbortController();
    const aborted = trainAnalyzer({ ...options, out, signal: controller.signal, onProgress: () => controller.abort() });
    await expect(aborted).rejects.toMatchObject({ name: "AbortError" });
    await expect(trainAnalyzer({ ...options, conllu: [file("empty.conllu", "")], out })).rejects.toThrow(
      "holds no sentences",
    );
    await expect(trainAnalyzer({ ...options, conllu: [], out })).rejects.toThrow(UsageError);
    expect(existsSync(out)).toBe(false);
  });
});

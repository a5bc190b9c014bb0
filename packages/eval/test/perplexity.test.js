import { join } from "node:path";
import fc from "fast-check";
import { folderWith } from "../../base/test/scratch.js";
import { comparePerplexity } from "../dist/index.js";
import { factorsOf, trainFactor } from "../dist/perplexity/factors.js";
import { fitWeights } from "../dist/perplexity/mixture.js";
import { vocabularyOf } from "../dist/perplexity/vocabulary.js";
import { jsonLines, recordOf } from "./records.js";

const word = (k, j) => `w${Math.floor(200 * ((Math.abs(Math.sin(k * 31 + j * j * 7)) * 10000) % 1) ** 4)}`;
const lines = (from, to) =>
  Array.from({ length: to - from }, (_, k) =>
    Array.from({ length: 3 + ((from + k) % 9) }, (_, j) => word(from + k, j)).join(" "),
  );
const HINGLISH = { langs: ["hi", "en"], tokenized: true };

// KenLM's lmplz and query gave these, with and without the 5 unknown words.
test.each([
  [2, 59.2087, 56.1768],
  [3, 60.5979, 57.6412],
  [4, 60.6941, 57.7311],
])("order %i has KenLM's perplexity", async (order, all, known) => {
  const result = await comparePerplexity({
    ...HINGLISH,
    order,
    real: lines(0, 300),
    validation: ["w0"],
    test: lines(300, 340),
  });
  expect(result.rows[0].perplexity).toBeCloseTo(all, 3);
  expect(result.rows[0].knownPerplexity).toBeCloseTo(known, 3);
  expect(result.test.unknown).toBe(5);
});

test("the probabilities of the next word sum to one after any history", () => {
  const ids = (maxLength) => fc.array(fc.integer({ min: 0, max: 9 }), { maxLength, size: "max" });
  const corpusOf = (words) => ({
    words: Int32Array.of(...words, 0),
    classes: Uint8Array.from([...words, 0], (id) => (id ? id % 3 : 3)),
  });
  const sumsToOne = (training, history, order, languageAware) => {
    // The second text widens the vocabulary beyond the model's own words.
    const corpora = [corpusOf(training), corpusOf([1, 2, 3, 4, 5, 6, 7, 8, 9])];
    const vocabulary = vocabularyOf(corpora, 9, languageAware);
    const models = factorsOf(vocabulary, languageAware).map((factor) => trainFactor(factor, corpora[0].words, order));
    const chance = (next) =>
      models.reduce((product, predict) => product * predict(Int32Array.of(...history, next)).at(-1), 1);
    expect(Array.from({ length: vocabulary.size }, (_, next) => chance(next)).reduce((a, b) => a + b)).toBeCloseTo(
      1,
      12,
    );
  };
  fc.assert(fc.property(ids(150), ids(4), fc.integer({ min: 1, max: 5 }), fc.boolean(), sumsToOne), {
    seed: 1,
    numRuns: 150,
  });
});

test("weights maximise the likelihood", () => {
  // Three words that only the first model predicts and one that only the second does.
  const [first] = fitWeights([Float64Array.of(0.5, 0.2, 0.1, 0), Float64Array.of(0, 0, 0, 0.3)]);
  expect(first).toBeCloseTo(0.75, 5);
});

const NOUNS = [
  ["किताब", "book"],
  ["गाड़ी", "car"],
  ["कुर्सी", "chair"],
  ["चाय", "tea"],
];
const sentences = (side) =>
  ["मेरी", "उसकी", "नई"].flatMap((owner) => NOUNS.map((noun) => `${owner} ${noun[side]} , यहाँ है`));

test.each([false, true])(
  "a set with the right switches beats the control (language-aware: %s)",
  async (languageAware) => {
    const { rows, baseline, test } = await comparePerplexity({
      ...HINGLISH,
      languageAware,
      real: ["मेरी book , यहाँ है", "वह यहाँ है"],
      validation: ["उसकी tea , यहाँ है", "वह है"],
      test: ["नई car , यहाँ है", "", "उसकी chair , यहाँ है"],
      control: sentences(0),
      synthetic: [
        { name: "right", text: sentences(1) },
        { name: "same", text: sentences(0) },
      ],
    });
    expect([baseline, test]).toEqual(["control", { sentences: 2, tokens: 10, unknown: 0, switchPoints: 4 }]);
    const [, control, right, same] = rows;
    expect(right.changeInterval[1]).toBeLessThan(-10);
    expect(right.switchPerplexity).toBeLessThan(control.switchPerplexity);
    expect(same).toEqual({ ...control, name: "same" });
    expect(Object.keys(right.weights)).toEqual(languageAware ? ["language", "word"] : ["word"]);
  },
);

test("records, lines and files as people save them give the same figures", async () => {
  const text = sentences(1);
  const records = text.map((line, k) =>
    recordOf(k + 1, line, { langs: ["hin_Deva", "eng_Latn", "other", "hin_Deva", "hin_Deva"] }),
  );
  const folder = folderWith({ "a.txt": `\ufeff${text.join("\r\n")}`, "a.jsonl": jsonLines(records) });
  const sets = [text, records, join(folder, "a.txt"), join(folder, "a.jsonl")];
  const synthetic = sets.map((set, k) => ({ name: `set ${k}`, text: set }));
  const { rows } = await comparePerplexity({
    ...HINGLISH,
    languageAware: true,
    real: sentences(0),
    test: text,
    synthetic,
  });
  expect(rows[0].sentences).toBe(11);
  expect(new Set(rows.slice(1).map(({ perplexity }) => perplexity)).size).toBe(1);
});

test("test sentences in a training text are pointed out", async () => {
  const synthetic = [{ name: "leaky", text: lines(300, 340) }];
  const { warnings } = await comparePerplexity({ ...HINGLISH, real: lines(0, 300), test: lines(300, 340), synthetic });
  expect(warnings[0]).toMatch(/^28 of the 40 test sentences are also in "leaky"/);
});

test.each([
  [{ real: [""] }, /"real" has no sentences/],
  [{ real: ["a b"] }, /too few sentences to hold a tenth out/],
  [{ keepControl: true }, /Give option "control"/],
  [{ synthetic: [{ name: "real", text: ["a"] }] }, /"real" is taken/],
  [{ real: "-", test: "-" }, /Only one input/],
  [{ signal: AbortSignal.abort(new Error("stopped")) }, /stopped/],
])("%j is refused", (options, message) =>
  expect(comparePerplexity({ ...HINGLISH, real: lines(0, 30), test: ["a"], ...options })).rejects.toThrow(message),
);

test("records with decomposed accents hold the same words", async () => {
  const text = (form) => [{ tokens: ["más", "café"].map((word) => word.normalize(form)), langs: ["es", "es"] }];
  const [real, test] = [text("NFC"), text("NFD")];
  const result = await comparePerplexity({ langs: ["en", "es"], real: [...real, ...real], validation: real, test });
  expect(result.test.unknown).toBe(0);
});

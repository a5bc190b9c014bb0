import { mixingMetrics } from "../../dist/measure/api.js";
import { Ngrams } from "../../dist/measure/ngrams.js";

const sentence = (tags) => ({ langs: tags.split(" ") });
const WORKED = "en en hi hi other other hi hi en en en hi hi";

test.each([
  [WORKED, "cmi", 45.454545],
  [WORKED, "cmiWithSwitches", 36.363636],
  [WORKED, "mIndex", 0.983607],
  [WORKED, "iIndex", 0.3],
  [WORKED, "languageEntropy", 0.99403],
  [WORKED, "spanEntropy", 1.5],
  [WORKED, "burstiness", -0.483509],
  [WORKED, "memory", -0.5],
  [WORKED, "switchPoints", 3],
  [WORKED, "embeddedShare", 0.454545],
  // The last span counts though it has one word.
  ["en en hi", "spanEntropy", 1],
  ["en hi ta", "cmi", 66.666667],
  ["en hi ta", "mIndex", 1],
  ["en en", "mIndex", 0],
  ["other other", "cmi", 0],
])("%s has %s %d", (tags, name, value) => {
  expect(mixingMetrics(sentence(tags))[name]).toBeCloseTo(value, 5);
});

test.each([
  ["other", "mIndex"],
  ["other", "languageEntropy"],
  ["en other", "iIndex"],
  ["en en en", "burstiness"],
  ["en hi hi", "memory"],
  ["en hi en hi", "memory"],
  ["en hi", "nounShare"],
])("%s has no %s", (tags, name) => {
  expect(mixingMetrics(sentence(tags))[name]).toBeNull();
});

test("a corpus has the mean CMI, and no span or switch runs from one sentence into the next", () => {
  const corpus = mixingMetrics(["en en en hi", "hi hi", "other"].map(sentence));
  expect(corpus).toMatchObject({ sentences: 3, mixedSentences: 1, cmi: 25 / 3, switchPoints: 1, iIndex: 0.25 });
  expect(corpus.spanEntropy).toBeCloseTo(Math.log2(3), 9);
});

test("word classes give SyMCoM and the noun ratios of the inserted words", () => {
  const classes = "DET NOUN VERB DET ADJ NOUN ADP NOUN PUNCT".split(" ");
  expect(mixingMetrics({ ...sentence("en de de en en de en en other"), classes })).toMatchObject({
    symcom: { DET: 1, NOUN: -1 / 3, VERB: -1, ADJ: 1, ADP: 1 },
    nounShare: 2 / 3,
    nounToVerb: 2,
  });
});

test("a record's own matrix language and switch counts are used", () => {
  const counts = { entity: 5, noun: 3, adjective: 0, verb: 1, other: 0 };
  const record = { ...sentence("en de de de"), matrixLang: "en", counts };
  expect(mixingMetrics(record)).toMatchObject({ embeddedShare: 0.75, nounShare: 0.75, nounToVerb: 3 });
});

test("n-grams ignore case, keep order and stay within sentences", () => {
  const ngrams = new Ngrams();
  ngrams.add(["A", "b", "a", "b"]);
  ngrams.add(["b", "b"]);
  expect(ngrams.counts().map(({ total, distinct, exact }) => [total, distinct, exact])).toEqual([
    [6, 2, true],
    [4, 3, true],
    [2, 2, true],
    [1, 1, true],
  ]);
});

test("past its capacity the count of n-grams is an estimate, and says so", () => {
  const ngrams = new Ngrams(1000);
  for (let k = 0; k < 12_000; k++) ngrams.add([`w${k % 6000}`]);
  const [{ distinct, exact }] = ngrams.counts();
  expect(exact).toBe(false);
  expect(Math.abs(distinct / 6000 - 1)).toBeLessThan(0.12);
});

import { fileWith } from "../../base/test/scratch.js";
import { buildPrompts } from "../dist/index.js";
import { affinityPropagation } from "../dist/prompts/affinity.js";
import { jsonLines, recordOf } from "./records.js";
import { send, serve } from "./server.js";

const TESTED = [recordOf(1, "der Arzt kauft heute ein altes EV"), recordOf(2, ""), recordOf(3, "das KÖPEK bellt")];
/** Three topics. The second sentence of each has its most switch points. */
const POOL = [
  ...["kalter regen fällt aufs DAM", "kalter regen YAĞAR aufs DAM", "kalter regen fällt ins SU"],
  ...["zwölf kühe muhen im AHIR", "zwölf İNEK muhen GECE im AHIR", "zwölf kühe muhen am SABAH"],
  ...["oma bäckt süßes EKMEK", "oma bäckt TATLI süßes TAZE gutes EKMEK", "oma bäckt süßes PASTA"],
].map((text, k) => recordOf(k + 11, text));
const OTHER = recordOf(30, "le chat mange PESCE", { matrixLang: "fra_Latn", embeddedLang: "ita_Latn" });

const promptOf = async (options) =>
  (await buildPrompts({ inputs: TESTED, targetLang: "en", ...options }))[0].messages[0].content;
const examplesOf = async (options) =>
  [...(await promptOf({ pool: POOL, shots: 3, ...options })).matchAll(/^English: reference (\d+)$/gm)].map(([, id]) =>
    Number(id),
  );

test("a request keeps a place for each line, and asks only about those with text", async () => {
  const requests = await buildPrompts({ inputs: [fileWith(jsonLines(TESTED))], targetLang: "zh", lines: 2 });
  expect(requests.map(({ sources }) => sources)).toEqual([[TESTED[0].text, ""], [TESTED[2].text]]);
  expect(requests[0].messages[0].content).toMatch(
    /into Simplified Chinese\.[\s\S]*\nder Arzt kauft heute ein altes EV$/,
  );
  expect(requests[0].expect).toEqual({ scripts: ["Hans"], mayCopy: false });
});

const MIXING = { targetLang: undefined };
test.each([
  [{ style: "p1" }, /code-switched German-Turkish/],
  [{ style: "P2" }, /^Translate each German-Turkish sentence/],
  [{ style: "p3" }, /^(?![\s\S]*German)Please give the English/],
  [{ pivot: "matrix" }, /starts with "German:"[^:]*starts with "Final:" and holds only the English/],
  [{ pivot: "english", targetLang: "cs" }, /write a line that starts with "English:"[^:]*"Final:".*Czech/],
  [{ pivot: "both", targetLang: "cs" }, /"German:".*"English:".*"Final:"/],
  [{ pool: [POOL[0], OTHER], shots: 1 }, /\nGerman-Turkish: kalter regen fällt aufs DAM\nEnglish: reference 11\n/],
  [
    { pool: [POOL[0], OTHER], shots: 1, examples: "other-pair" },
    /\nFrench-Italian: le chat mange PESCE\nEnglish: reference 30\n/,
  ],
  [{ pool: [POOL[0]], shots: 1, examples: "matrix" }, /\nGerman: matrix 11\nEnglish: reference 11\n/],
  [
    { ...MIXING, style: "alpha", pool: [POOL[0]], shots: 1 },
    /examples\.\nkalter regen fällt aufs DAM\n\n.*\nembedded 1\n/,
  ],
  [{ ...MIXING, style: "beta", pool: [POOL[0]], shots: 1 }, /\nTurkish: embedded 11\nGerman-Turkish: kalter regen/],
  [
    { ...MIXING, style: "rule-1", romanize: true },
    /1\. Translate the sentence into German\.[\s\S]*"Final:".*Latin letters/,
  ],
  [{ ...MIXING, style: "rule-2" }, /1\. Tag each word of the sentence/],
  [{ ...MIXING, style: "rule-3" }, /noun phrases/],
  [{ ...MIXING, style: "rule-4" }, /second longest phrase/],
])("prompt %#", async (options, pattern) => expect(await promptOf(options)).toMatch(pattern));

test("a sentence stays one line of text in the user's template", async () => {
  const template = fileWith("\ufeff{{count}} into {{ plain }}:\r\n{{sentences}}\r\n");
  expect(await promptOf({ inputs: [recordOf(1, "a {{plain}} $& B\nc")], template })).toBe(
    "1 into English:\na {{plain}} $& B c",
  );
});

test("examples go by switch points, clusters, or both", async () => {
  expect(await examplesOf({ examples: "most-switches", shots: 2 })).toEqual(expect.arrayContaining([15, 18]));
  expect((await examplesOf({ examples: "cluster" })).map((id) => Math.floor((id - 11) / 3)).sort()).toEqual([0, 1, 2]);
  expect((await examplesOf({ examples: "cms" })).sort()).toEqual([12, 15, 18]);
  expect((await examplesOf({ examples: "cms", shots: 9 })).sort()).toEqual(POOL.map(({ id }) => id));
});

test("random examples depend on the seed and not on the pool's order", async () => {
  const chosen = await examplesOf({});
  expect(await examplesOf({ pool: POOL.toReversed() })).toEqual(chosen);
  expect(await examplesOf({ seed: 1 })).not.toEqual(chosen);
});

test("embeddings decide the clusters when a server is named", async () => {
  const { url, calls } = await serve(({ body, response }) => {
    // These part the sentences across the topics, and put the two with the most switch points together.
    const side = (text) => (/YAĞAR|SABAH|PASTA|kühe muhen im/.test(text) ? [1, 0] : [0, 1]);
    const data = body.input.map((text, index) => ({
      index,
      embedding: [...side(text), Math.sin(index) / 3, Math.cos(index) / 3],
    }));
    send(response, 200, { data: data.reverse() });
  });
  const chosen = await examplesOf({ examples: "cms", shots: 2, embeddingsUrl: url, embeddingsModel: "m" });
  expect([[15, 18].includes(chosen[0]), chosen[1]]).toEqual([true, 12]);
  expect(calls.map(({ path }) => path)).toEqual(["/v1/embeddings"]);
});

test.each([
  ["the same record", TESTED, TESTED[0]],
  ["another variant", TESTED, recordOf(1, "der DOKTOR ALIR bugün")],
  ["the same reference in another pair", TESTED, { ...OTHER, reference: "Reference 3!" }],
  ["another mixing of a plain line", [fileWith(TESTED[0].text)], recordOf(9, "der DOKTOR kauft heute ein altes EV")],
])("%s is never an example", (_, inputs, leak) => {
  const examples = leak.matrixLang === "fra_Latn" ? "other-pair" : "random";
  return expect(
    promptOf({ inputs, matrixLang: "de", embeddedLang: "tr", pool: [leak], shots: 1, examples }),
  ).rejects.toThrow(/0 different sentences for 1 examples, once 1 lines under test/);
});

test("a pool of plain text has its switch points counted", async () => {
  const files = ["वह late है", "मेरा car नया है\nमेरा phone बहुत slow है\n", "my car is new\nmy phone is very slow\n"].map(
    (text) => fileWith(text),
  );
  const options = {
    inputs: [files[0]],
    pool: [files[1]],
    poolTranslations: files[2],
    matrixLang: "hi",
    embeddedLang: "en",
  };
  expect(await promptOf({ ...options, examples: "most-switches", shots: 1 })).toContain(
    "\nEnglish: my phone is very slow\n",
  );
});

test.each([
  [{ targetLang: undefined }, /Name the language to translate into/],
  [{ inputs: [fileWith("ein EV")] }, /Name the languages of plain text/],
  [{ inputs: [...TESTED, OTHER] }, /one pair at a time/],
  [{ examples: "cms" }, /Give option "pool"/],
  [{ pivot: "english" }, /English is the target/],
  [{ style: "beta" }, /takes no option "targetLang"/],
  [{ pool: POOL, targetLang: "ta" }, /no translations into Tamil/],
  [{ pool: POOL, embeddingsModel: "m" }, /together/],
  [{ template: fileWith("{{sentence}}") }, /Did you mean \{\{sentences\}\}/],
  [{ template: fileWith("{{sentences}}"), pool: POOL }, /has no \{\{examples\}\}/],
])("bad input %# is refused", (options, message) => expect(promptOf(options)).rejects.toThrow(message));

// The labels are those of scikit-learn 1.9.1.
test.each([
  [-100, 0.5, "014103432332342430303212303034"],
  [-400, 0.9, "110010001001001001010101010100"],
])("affinity propagation with the preference %i", async (preference, damping, labels) => {
  const points = Array.from({ length: 30 }, (_, k) => [Math.sin(k * k) * 9, Math.cos(k * 3) * 5 + (k % 3)]);
  const values = Float64Array.from(points.flatMap(([x, y]) => points.map(([u, v]) => -((x - u) ** 2 + (y - v) ** 2))));
  const clusters = await affinityPropagation(
    { values, size: 30 },
    { preference, damping, maxSteps: 200, stableSteps: 15 },
  );
  expect(points.map((_, k) => clusters.findIndex((members) => members.includes(k))).join("")).toBe(labels);
});

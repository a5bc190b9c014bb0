import { gzipSync } from "node:zlib";
import { fileWith } from "../../../base/test/scratch.js";
import { loadLanguageIdentifier, measureMixing } from "../../dist/measure/api.js";

const measure = (content, options) => measureMixing({ file: fileWith(content), ...options });
const WORDS = ["We", "need", "más", "leche", "#now"];
const tagged = (tags, gap = "\t") => `${tags.map((tag, k) => `${WORDS[k]}${gap}${tag}\n`).join("")}\n`;
const TAGS = ["en", "en", "es", "en", "other"];
const record = (more) => `${JSON.stringify({ tokens: WORDS, langs: TAGS, ...more })}\n`;
const conllu = (rows) =>
  `# text = x\n${rows.map(([id, ...rest]) => `${id}\t${rest[0]}\t_\t${rest[1]}\t_\t_\t_\t_\t_\t${rest[2]}\n`).join("")}\n`;

test.each([
  ["words and tags", tagged(TAGS), {}],
  ["LinCE's tags and comments", `# sent_enum = 1\n${tagged(["lang1", "lang1", "lang2", "lang1", "ne"])}`, {}],
  ["LinCE's tags for named languages", tagged(["lang1", "lang1", "lang2", "lang1", "fw"]), { langs: ["en", "es"] }],
  ["other codes for the named languages", tagged(["ENG", "eng", "spa", "eng", "fra"]), { langs: ["en", "es"] }],
  ["tags that are no codes", tagged(["E", "E", "S", "E", "Z"]), { langs: ["E", "S"] }],
  ["Nepali, whose code is also the tag of names", tagged(["en", "en", "ne", "en", "univ"]), { langs: ["en", "ne"] }],
  ["spaces for tabs", tagged(TAGS, " ").repeat(3), {}],
  ["Windows line ends and a byte order mark", `\ufeff${tagged(TAGS).replaceAll("\n", "\r\n")}`, {}],
  ["quoted cells", tagged(TAGS).replace(/[^\t\n]+/g, '"$&"'), {}],
  ["UTF-16", Buffer.from(`\ufeff${tagged(TAGS)}`, "utf16le"), {}],
  ["gzip", gzipSync(tagged(TAGS).repeat(2000)), {}],
  ["records", record(), {}],
  ["CoNLL-U", conllu(WORDS.map((word, k) => [k + 1, word, "X", k < 4 ? `Lang=${TAGS[k]}` : "_"])), {}],
  ["plain text, whose blank lines are no sentences", "We need 新鲜 milk #now\n\n", { langs: ["en", "zh"] }],
])("%s give the same figures", async (_, content, options) => {
  expect(await measure(content, options)).toMatchObject({ cmi: 25, iIndex: 2 / 3, warnings: [] });
});

test("a CoNLL-U token of two syntactic words counts once", async () => {
  const rows = [
    ["1-2", "im", "_", "_"],
    [1, "in", "ADP", "Lang=de"],
    [2, "dem", "DET", "Lang=de"],
    [3, "okul", "NOUN", "CSID=TR|Lang=tr"],
    [4, "Kursu", "NOUN", "Lang=qtd"],
  ];
  expect(await measure(conllu(rows))).toMatchObject({
    tokens: 3,
    words: { de: 1, tr: 1 },
    symcom: { ADP: 1, NOUN: -1 },
  });
});

test("records are also measured by band, and sentence by sentence", async () => {
  const seen = [];
  const content = record({ band: "15-25" }) + record({ band: "5-15", langs: TAGS.with(2, "en") });
  const result = await measure(content, { onSentences: (batch) => seen.push(...batch.map(({ cmi }) => cmi)) });
  expect(seen).toEqual([25, 0]);
  expect(result.groups.map(({ name, cmi }) => `${name} ${cmi}`)).toEqual(["5-15 0", "15-25 25"]);
  expect(result.signature).toMatch(/^format:records\|langs:en\+es\|tags:given\|tok:given\|version:\d/);
});

test("a long run of spaces in a tagged line is passed once", async () => {
  // Trying the run again from each space would take 4 × 10¹¹ steps a line.
  const line = `New${" ".repeat(900_000)}York\ten\n`;
  expect((await measure(`${line.repeat(3)}más\tes\n`, { format: "tagged" })).cmi).toBe(25);
});

test("a third tag counts as a language, with a warning", async () => {
  const { cmi, warnings } = await measure(tagged(TAGS.with(4, "__proto__")));
  expect(cmi).toBe(40);
  expect(warnings).toEqual([expect.stringMatching(/^3 tags count as languages: en, es, __proto__/)]);
});

test.each([
  ["", {}, "InputError", /has no sentences/],
  [tagged(TAGS).replaceAll("\n", "\r"), {}, "InputError", /ends its lines with CR alone/],
  ["Just some words.\n", {}, "UsageError", /reads as plain text, so name its two languages/],
  ["a\ten\nb\n", { format: "tagged" }, "InputError", /line 2: expected a word, a tab and its language/],
  [tagged(TAGS, ",").repeat(3), { langs: ["en", "es"] }, "InputError", /line 1: expected a word, a tab .* "We,en"/],
  [`My corpus\t\n\n${tagged(TAGS)}`, {}, "InputError", /line 1: expected a word, a tab .* "My corpus"/],
  [tagged(TAGS), { langs: ["de", "tr"] }, "InputError", /is tagged as de or tr\. Its tags are en, es, other/],
  [conllu([[1, "a", "X", "_"]]), {}, "InputError", /as Lang= in the last column/],
  [`${record()}{"tokens":`, {}, "InputError", /line 2: this is not valid JSON/],
  [record({ langs: ["en"] }), {}, "InputError", /line 1: the record has 5 tokens but 1 languages/],
  [record({ formatVersion: 2 }), {}, "InputError", /"formatVersion" is wrong .*Upgrade/],
  ["घर\n", { langs: ["hi", "mr"] }, "UsageError", /shares its script with .* option "train"/],
])("%j is refused with the cause", async (content, options, name, message) => {
  await expect(measure(content, options)).rejects.toMatchObject({ name, message: expect.stringMatching(message) });
});

/** The languages of a line as one letter each: the first or second language, or a dot. */
async function lettersFor(line, options) {
  const { langs, tagLine } = await loadLanguageIdentifier(options);
  const letters = tagLine(line).langs.map((lang) => "ab"[langs.indexOf(lang)] ?? ".");
  return letters.join("");
}

test.each([
  ["en zh", "The 医生 bought 一栋房子 at 5 https://x.org", "ababba.."],
  ["en ta", "மழை-la office-இல் நான் Привет", "bab."],
  ["en es", "I told her que no me gusta but she made me go", "aaabbbbaaaaa"],
  ["en hi", "mujhe yeh film pasand hai but the ending is too long", "bbbbbaaaaaa"],
  ["en hi", "वह to the बाज़ार गया", "baabb"],
])(
  "%s: %s",
  async (langs, line, letters) => {
    expect(await lettersFor(line, { langs: langs.split(" ") })).toBe(letters);
  },
  60_000,
);

test("two monolingual files teach two languages, and spelling carries over to unseen words", async () => {
  const train = [
    fileWith("kissa istuu talossa ja koira juoksee metsässä\nlapset leikkivät pihalla\n"),
    fileWith("mae'r gath yn eistedd yn y gegin\nmae'r plant yn chwarae yn yr ardd\n"),
  ];
  expect(await lettersFor("koira istuu pihassa yn y gerdd", { langs: ["fi", "cy"], train })).toBe("aaabbb");
});

import { basename, join } from "node:path";
import { parquetWriteBuffer } from "hyparquet-writer";
import { folderWith, read, refusal } from "./read.js";

const TEXTS = {
  devtest: { zh: ["猫在睡觉。", "狗在叫。"], de: ["Die Katze schläft.", "Der Hund bellt."], en: ["Cat.", "Dog."] },
  dev: { zh: ["下雨了。"], de: ["Es regnet."], en: ["Rain."] },
};
const plain = (texts) => `${texts.join("\n")}\n`;
const jsonl = (texts, language) => {
  const records = texts.map((text, k) => JSON.stringify({ id: language === "de" ? String(k + 9) : k + 9, text }));
  return plain(language === "de" ? records.toReversed() : records);
};
const parquet = (texts) => {
  const columnData = [
    { name: "id", data: texts.map((_, k) => BigInt(k)) },
    { name: "text", data: texts },
  ];
  return Buffer.from(parquetWriteBuffer({ columnData }));
};
const FLORES_200 = { zh: "zho_Hans", de: "deu_Latn", en: "eng_Latn" };
const PLUS = { ...FLORES_200, zh: "cmn_Hans" };

function flores(stems = FLORES_200, name = (split, stem) => `${split}/${stem}.${split}`, write = plain, more = {}) {
  const files = Object.entries(TEXTS).flatMap(([split, texts]) =>
    Object.entries(texts).map(([language, lines]) => [name(split, stems[language]), write(lines, language)]),
  );
  return folderWith({ ...Object.fromEntries(files), ...more });
}
const rowsOf = ({ zh, de, en }) => de.map((matrix, k) => ({ id: k + 1, matrix, embedded: zh[k], english: en[k] }));
const languages = ["de", "zh"];

describe.each([
  ["Flores-200", []],
  ["Flores-101", [{ zh: "zho_simpl", de: "deu", en: "eng" }]],
  ["FLORES+ as text", [PLUS, (split, stem) => `${split}/${split}.${stem}`]],
  ["FLORES+ as JSON Lines", [PLUS, (split, stem) => `${split}/${stem}.jsonl`, jsonl]],
  ["FLORES+ as Parquet", [PLUS, (split, stem) => `${split}/${stem}.parquet`, parquet]],
])("%s", (_, layout) => {
  test.each([
    ["", undefined, "devtest", "dev"],
    ["", "dev", "dev", "devtest"],
    ["devtest", undefined, "devtest", "dev"],
    ["dev", undefined, "dev", "devtest"],
  ])("from the folder %j with the split %s", async (inner, split, output, other) => {
    const { rows, context } = await read({ flores: join(flores(...layout), inner), split, languages });
    expect(rows).toEqual(rowsOf(TEXTS[output]));
    expect(context).toEqual(rowsOf(TEXTS[other]));
  });
});

test("the folder that the archive was unpacked in will do", async () => {
  const folder = flores(FLORES_200, (split, stem) => `flores200_dataset/${split}/${stem}.${split}`);
  expect((await read({ flores: folder, languages })).rows).toEqual(rowsOf(TEXTS.devtest));
});

test("metadata gives the article and kept columns, and every file is hashed", async () => {
  const folder = flores(undefined, undefined, plain, { "metadata_devtest.tsv": "URL\ttopic\nu1\tcats\nu2\tdogs\n" });
  const { rows, inputs } = await read({ flores: folder, keep: ["topic"], referenceLang: "zh" });
  expect(rows[1]).toMatchObject({ article: "u2", meta: { topic: "dogs" }, reference: "狗在叫。" });
  expect(inputs.map(({ path }) => basename(path)).join(" ")).toBe(
    "eng_Latn.devtest deu_Latn.devtest zho_Hans.devtest metadata_devtest.tsv eng_Latn.dev deu_Latn.dev",
  );
});

test("faults in a folder are named", async () => {
  expect(await refusal({ flores: flores(), languages: ["en", "fr"] })).toMatch(/devtest has no file for fra_Latn/);
  expect(await refusal({ flores: flores(), split: "test" })).toMatch(/no split "test". It has devtest and dev/);
  expect(await refusal({ flores: folderWith() })).toMatch(/is not a Flores folder/);
  expect(await refusal({ flores: join(folderWith(), "none") })).toMatch(/no such file or folder/);
  const mixed = { "dev/eng_Latn.jsonl": '{"id":1,"text":"a"}', "dev/deu_Latn.jsonl": '{"id":2,"text":"b"}' };
  expect(await refusal({ flores: folderWith(mixed) })).toMatch(/has id 1 where .* has id 2/);
});

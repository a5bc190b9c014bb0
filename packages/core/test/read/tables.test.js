import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { parquetWriteBuffer } from "hyparquet-writer";
import { fileWith, read, refusal } from "./read.js";

const PAIRS = [
  ['"Stop, please," she said.', "„Halt, bitte“, sagte sie."],
  ["It is late; we go.", "Es ist spät; wir gehen."],
  ["The cat sleeps.", "Die Katze schläft."],
];
const quote = (cell) => `"${cell.replaceAll('"', '""')}"`;
const lines = (write, pairs = PAIRS) => pairs.map(([en, de], k) => `${write(en, de, k)}\n`).join("");
const joined = (delimiter, cell = (text) => text) => lines((en, de) => cell(en) + delimiter + cell(de));
const json = (record) => lines((...cells) => JSON.stringify(record(...cells)));
const TSV = joined("\t");
const REVERSED = lines((en, de, k) => `${k}\t${de}\t${en}`);
const parquet = (columnData, more) => Buffer.from(parquetWriteBuffer({ columnData, rowGroupSize: 2, ...more }));
const PARQUET = parquet([
  { name: "key", data: [1n, 2n, 2n ** 60n] },
  { name: "DE", data: PAIRS.map(([, de]) => de) },
  { name: "en", data: PAIRS.map(([en]) => en) },
]);
const text = (name) => ({ name, type: "BYTE_ARRAY", converted_type: "UTF8", repetition_type: "OPTIONAL" });
const NESTED_PARQUET = parquet([{ name: "translation", data: PAIRS.map(([en, de]) => ({ de, en })) }], {
  schema: [
    { name: "root", num_children: 1 },
    { name: "translation", num_children: 2, repetition_type: "OPTIONAL" },
    text("de"),
    text("en"),
  ],
});
const DAMAGED_SCHEMA = Buffer.from(NESTED_PARQUET).fill(
  1,
  ...[12, 13].map((k) => NESTED_PARQUET.indexOf("translation\x15\x04") + k),
);

test.each([
  ["TSV", "p.tsv", TSV],
  ["TSV from Windows", "p.txt", `\ufeff${TSV.replaceAll("\n", "\r\n")}\r\n \r\n`],
  ["TSV as Excel's Unicode text", "p.txt", Buffer.from(`\ufeff${TSV}`, "utf16le")],
  ["TSV, gzipped", "p.tsv.gz", gzipSync(TSV)],
  ["TSV named .csv", "p.csv", TSV],
  ["TSV with every cell quoted", "p.tsv", joined("\t", quote)],
  ["TSV with quotes only where needed", "p.tsv", joined("\t", (cell) => (cell.includes('"') ? quote(cell) : cell))],
  ["TSV with word links", "p.tsv", lines((en, de, k) => `${en}\t${de}${["\t0-0 1p2", "\t", ""][k]}`)],
  ["TSV with keys and labels", "p.tsv", lines((en, de, k) => `s${k}\t${en}\t${de}\tnews`)],
  ["a header of codes", "p.tsv", `ID\tdeu_latn\tEN\n${REVERSED}`],
  ["a header of names", "p.tsv", `\tDeutsch\tEnglish sentence\n${REVERSED}`],
  ["a header of roles", "p.tsv", `id\ttarget_text\tSourceText\n${REVERSED}`],
  ["a header of numbered texts", "p.tsv", `sentence1\tsentence2\n${TSV}`],
  ["a header with an empty last cell", "p.tsv", `en\tde\n${TSV}`.replaceAll("\n", "\t\n")],
  ["a title above the header", "p.tsv", `My corpus\t\t\n\nid\tde\ten\n${REVERSED}`],
  ["a source that is no sentence", "p.tsv", `source\ttext\ttranslation\n${lines((en, de) => `web\t${en}\t${de}`)}`],
  ["columns by name", "p.tsv", `n\tfoo\tBar\n${REVERSED}`, { columns: ["bar", "FOO"] }],
  ["columns by number", "p.tsv", REVERSED, { columns: ["3,2"] }],
  ["a header that is declared", "p.tsv", `foo\tbar\n${TSV}`, { header: true }],
  ["CSV", "p.csv", joined(",", quote)],
  ["CSV with semicolons", "p.csv", `English;German\n${joined(";", quote)};\n;\n`],
  ["CSV with Excel's sep line", "p.csv", `sep=;\n${joined(";", quote)}`],
  ["CSV with spaces after commas", "p.csv", joined(", ", quote)],
  ["CSV with no extension", "p", joined(",", quote)],
  ["CSV with a line break in a cell", "p.csv", joined(",", quote).replace("cat sleeps", "cat\r\nsleeps")],
  ["bars", "p.txt", joined(" ||| ")],
  ["bars with a tab in a sentence", "p.txt", joined("|||").replace("cat ", "cat\t")],
  ["JSON Lines", "p.jsonl", json((matrix, embedded) => ({ embedded, matrix }))],
  ["JSON Lines of Hugging Face", "p", json((en, de, id) => ({ id, translation: { de, en, fr: "Non." } }))],
  ["JSON Lines with fields by name", "p.json", json((x, y) => ({ t: { y, x } })), { columns: ["x", "t.y"] }],
  ["JSON Lines of lists", "p", json((en, de) => [en, de])],
  ["Parquet", "p.parquet", PARQUET],
  ["Parquet, gzipped", "p.parquet.gz", gzipSync(PARQUET)],
  ["Parquet, gzipped under another name", "p.parquet", gzipSync(PARQUET)],
  ["Parquet of Hugging Face", "p", NESTED_PARQUET],
])("%s gives the clean result", async (...[, name, content, options]) => {
  const { rows, warnings } = await read({ pairs: fileWith(content, name), ...options });
  expect(rows.map(({ line, ...row }) => row)).toEqual(
    PAIRS.map(([matrix, embedded], k) => ({ id: k + 1, matrix, embedded })),
  );
  expect(warnings).toEqual([]);
});

test.each([
  ["too few columns", "p.tsv", `${TSV}Alone.\n`, /p\.tsv, line 4 has 1 column where other lines have 2/],
  ["too many columns", "p.tsv", `a\tb\tc\n${TSV}`, /line 1 has 3 columns where other lines have 2/],
  ["a first line that may be a title or a broken row", "p.tsv", `Alone.\n${TSV}`, /line 1 has 1 column/],
  ["a title padded with a tab", "p.tsv", `My corpus\t\n${TSV}`, /line 1 may be a title or a pair with an empty side/],
  ["a padded title above a gap", "p.csv", "Animals;\nSaved today;\n;\ncat;Katze\ndog;Hund\n", /line 1 may be a title/],
  ["bars with spaces between them", "p.txt", joined(" | | | "), /has \| \| \| where \|\|\| should part the sides/],
  ["two bars", "p.txt", joined(" || "), /has \|\| where \|\|\| should/],
  ["bars on few lines", "p.txt", "One. ||| Eins.\nTwo.\nZwei.\n", /line 2 has 1 column .* missing \|\|\|/],
  ["bars read as TSV", "p.txt", joined(" ||| "), /has \|\|\| between .* not fit option "format"/, { format: "tsv" }],
  ["an unquoted comma", "p.csv", 'en,de\n"a\nb",c\nYes, no,Ja\n', /line 4 has 3 columns where the header has 2/],
  ["an open quote", "p.csv", 'en,de\na,b\n"Stop,Halt\nc,d\n', /line 3: a quoted cell is not closed/],
  ["a quote that swallows a line", "p.csv", 'en,de\n"Stop,Halt\nsay "x,sag\n', /line 2: a quoted cell/],
  ["one column", "p.txt", "Yes, one.\nYes, two.\n", /has only one column/],
  ["three texts", "p.tsv", lines((en, de) => `${en}\t${de}\t${de}`), /3 columns and no header.*option "columns"/],
  ["a header of other languages", "p.tsv", `en\tfr\n${TSV}`, /embedded text \(deu_Latn\).*"en", "fr"/],
  ["a misspelt column", "p.tsv", `english\tgerman\n${TSV}`, /no column "germn".*mean "german"/, { keep: ["germn"] }],
  ["one column twice", "p.tsv", TSV, /the same column/, { columns: [1, 1] }],
  ["a missing reference", "p.tsv", TSV, /no column for the reference/, { referenceLang: "ja" }],
  ["broken JSON", "p.jsonl", '{"en":"a","de":"b"}\n{"en":\n', /line 2 is not valid JSON/],
  ["a missing field", "p.jsonl", '{"en":"a","de":"b"}\n{"en":"c"}\n', /line 2 lacks "de"/],
  ["a JSON list", "p.json", '[{"en":"a","de":"b"}]', /one object on each line/],
  ["JSON lists of unequal length", "p.jsonl", '["a","b"]\n["c","d"]\n["e","f","g"]\n', /line 3 has 3 items/],
  ["deep JSON", "p.jsonl", `{"en":${"[".repeat(9000)}${"]".repeat(9000)}}`, /nested more than 100/],
  ["cut Parquet", "p.parquet", PARQUET.subarray(0, -20), /p\.parquet is damaged/],
  ["Parquet with a struct of -1 fields", "p.parquet", DAMAGED_SCHEMA, /p\.parquet is damaged/],
  ["a spreadsheet", "p.xlsx", "PK\x03\x04....", /save it as CSV/],
  ["an empty file", "p.tsv", "", /holds no sentences/],
  ["a header alone", "p.csv", "en,de\n", /holds no sentences/],
])("%s is refused", async (...[, name, content, message, options]) => {
  const said = await refusal({ pairs: fileWith(content, name), ...options });
  expect(said).toMatch(/^InputError/);
  expect(said).toMatch(message);
});

test.each([
  ["p.tsv", "\nNo.\tNein.\n\n\tJa.\n\n"],
  ["p.csv", "en,de\n,\nNo.,Nein.\n\n,Ja.\n"],
  ["p.jsonl", '\n{"en":"No.","de":"Nein."}\n\n{"en":null,"de":"Ja."}\n'],
])("empty rows of %s keep their place", async (name, content) => {
  const { sides } = await read({ pairs: fileWith(content, name) });
  expect(sides.map(String)).toEqual([",", "No.,Nein.", ",", ",Ja."]);
});

test.each([
  ["a sentence", `"Nobody translated this."\t\n${TSV}`, {}],
  ["a word among words", "bird\t\ncat\tKatze\ndog\tHund\nfox\tFuchs\n", {}],
  ["a headline in a file said to have no header", `Cat found asleep\t\n${TSV}`, { header: false }],
])("%s with an empty side on the first line is a pair", async (_, content, options) => {
  const { sides } = await read({ pairs: fileWith(content), ...options });
  expect([sides.length, sides[0]]).toEqual([4, [content.split("\t")[0], ""]]);
});

test("Parquet with pages of version 1 is read, and its checksums are verified", async () => {
  // One pair and a column of nulls, as pyarrow writes them with LZ4 and write_page_checksum.
  const sound = Buffer.from(
    `UEFSMRUEFRgVGhWoiYy1AjwVAhUAEgAAwAgAAABUaGUgY2F0LhUAFRIVFBWtrYAqHBUCFRAVBhUGHAAAAJACAAAAAgEBAgAVBBUcFR4Vn+L74g88
    FQIVABIAAOAKAAAARGllIEthdHplLhUAFRIVFBWtrYAqHBUCFRAVBhUGHAAAAJACAAAAAgEBAgAVBBUAFQIV5cHo3wU8FQAVABIAAAAVABUOFRAV
    /K7M1gscFQIVEBUGFQYcAAAAcAIAAAACAAAVBBlMNQAYBnNjaGVtYRUGABUMJQIYAmVuJQBMHAAAABUMJQIYAmRlJQBMHAAAABUMJQIYBG5vdGUl
    AEwcAAAAFgIZHBk8JgAcFQwZNQAGEBkYAmVuFQ4WAhaCARaGASZKJggpLBUEFQAVAgAVABUQFQIAPBYQGQYZJgACAAAAJgAcFQwZNQAGEBkYAmRl
    FQ4WAhaGARaKASbUASaOASksFQQVABUCABUAFRAVAgA8FhQZBhkmAAIAAAAmABwVDBk1AAYQGRgEbm90ZRUOFgIWaBZsJsICJpgCKSwVBBUAFQIA
    FQAVEBUCADwWABkGGSYCAAAAABbwAhYCJggW/AIAKCBwYXJxdWV0LWNwcC1hcnJvdyB2ZXJzaW9uIDI3LjAuMBk8HAAAHAAAHAAAAC4BAABQQVIx`,
    "base64",
  );
  expect((await read({ pairs: fileWith(sound) })).sides).toEqual([["The cat.", "Die Katze."]]);
  const changed = Buffer.from(sound.toString("latin1").replace("cat", "rat"), "latin1");
  expect(await refusal({ pairs: fileWith(changed) })).toMatch(/is damaged/);
});

describe("a damaged Parquet page", () => {
  const words = (word) => Array.from({ length: 64 }, (_, k) => `${word} ${"ab"[k % 2]}`);
  const columns = ["en", "de"].map((name) => ({ name, data: words(name), encoding: "RLE_DICTIONARY" }));
  const sound = parquet(columns, { codec: "UNCOMPRESSED", rowGroupSize: 64 });

  test.each([
    // Thrift: the encoding (field 4, zigzag 8), and then the two lengths of the levels. A zero ends the header.
    ["a header that ends early", [0x15, 0x10, 0x15], [0]],
    // Indexes of one bit, as eight packed bytes.
    ["a run of two billion values", [1, 0x11, 0xaa], [1, 0xfe, 0xff, 0xff, 0xff, 0x0f]],
    ["a run of negative length", [1, 0x11, 0xaa], [0, 0xff, 0xff, 0xff, 0xff, 0x0f]],
  ])("with %s is refused", async (_, found, written) => {
    expect((await read({ pairs: fileWith(sound) })).rows).toHaveLength(64);
    const damaged = Buffer.from(sound);
    damaged.set(written, sound.indexOf(Buffer.from(found)));
    expect(await refusal({ pairs: fileWith(damaged, "p.parquet") })).toMatch(/^InputError: .*p\.parquet is damaged/);
  });
});

test.each([["English\tEnglisch"], ["source\tsource"], ["No.\tNein."], ["text\tText"], ["English\tDeutsch"]])(
  "%j is data unless it names two columns",
  async (first) => {
    const pairs = fileWith(`${first}\n${TSV}`);
    expect((await read({ pairs })).rows).toHaveLength(first === "English\tDeutsch" ? 3 : 4);
    expect((await read({ pairs, header: false })).rows).toHaveLength(4);
  },
);

test("kept columns, the English text and the reference come along", async () => {
  const pairs = fileWith("__proto__\tfr\tde\ten\tit\tLabel\nk\tOui.\tJa.\tYes.\tSì.\t007\n");
  const { rows } = await read({ pairs, languages: ["de", "fr"], referenceLang: "it", keep: ["__proto__", 6] });
  expect(rows[0]).toMatchObject({ matrix: "Ja.", embedded: "Oui.", english: "Yes.", reference: "Sì." });
  expect(JSON.stringify(rows[0].meta)).toBe('{"__proto__":"k","Label":"007"}');
});

test("long keys are not rounded", async () => {
  const keys = async (pairs) => (await read({ pairs, keep: ["key"] })).rows.map(({ meta }) => meta.key);
  expect(await keys(fileWith('{"key":1152921504606846977,"en":"a","de":"b"}'))).toEqual(["1152921504606846977"]);
  expect(await keys(fileWith(PARQUET))).toEqual([1, 2, "1152921504606846976"]);
});

test("any text reads the same from CSV and JSON Lines as from memory", async () => {
  const unit = fc.oneof(fc.constantFrom(...'",;\t\n\r |{'), fc.string({ unit: "grapheme", maxLength: 1 }));
  const cell = fc.string({ unit }).map((inner) => `${inner}x`);
  await fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(cell, cell), { minLength: 1, maxLength: 2 }), async (pairs) => {
      const { sides } = await read({ pairs: pairs.map(([matrix, embedded]) => ({ matrix, embedded })) });
      const csv = `en;de\n${lines((en, de) => `${quote(en)};${quote(de)}`, pairs)}`;
      const jsonl = lines((en, de) => JSON.stringify({ en, de }), pairs);
      expect((await read({ pairs: fileWith(csv, "p.csv") })).sides).toEqual(sides);
      expect((await read({ pairs: fileWith(jsonl) })).sides).toEqual(sides);
    }),
    { seed: 1 },
  );
});

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { InputError } from "@codeswitch/base";
import { orientDictionary, readDictionary } from "../../dist/dictionary/api.js";

const folder = mkdtempSync(join(tmpdir(), "dictionary-"));
afterAll(() => rmSync(folder, { recursive: true }));

function save(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

const brief = (dictionary) =>
  dictionary.map(({ source, target, weight, wordClass }) =>
    [`${source}=${target}`, weight === 1 ? "" : weight.toFixed(2), wordClass].filter(Boolean).join(" "),
  );
const read = async (name, content) => brief(await readDictionary(save(name, content)));

describe("word lists", () => {
  test.each([
    ["tabs", "door\tTür\nhouse\tHaus\n"],
    ["spaces", "door Tür\nhouse  Haus"],
    ["tabs and spaces", "door\tTür\nhouse Haus\n"],
    ["commas", 'door,Tür\n"house","Haus"\n'],
    ["semicolons", "door;Tür;\nhouse;Haus;\n;;\n"],
    ["bars", "door ||| Tür\nhouse ||| Haus\n"],
    ["Windows", "\ufeffdoor\tTür\r\n\r\nhouse\tHaus \r\n"],
    ["UTF-16", Buffer.from("\ufeffdoor\tTür\r\nhouse\tHaus\r\n", "utf16le")],
    ["gzip", gzipSync("door\tTür\nhouse\tHaus\n")],
    ["decomposed letters", "door\tTu\u0308r\nhouse\tHaus\n"],
    ["comments and notes", "# my list\ndoor\tTür\tfrom lesson two\nhouse\tHaus\n"],
    ["a header of languages", "English\tGerman\ndoor\tTür\nhouse\tHaus\n"],
    ["a header of codes", "en,de\ndoor,Tür\nhouse,Haus\n"],
    ["a title and a header", "My words for May\n\nsource\ttarget\tweight\ndoor\tTür\t1\nhouse\tHaus\t1\n"],
    ["a column of row numbers", "id,en,de\n1,door,Tür\n2,house,Haus\n"],
    ["columns in another order", "note,target,source\nnew,Tür,door\nold,Haus,house\n"],
    ["a word still to translate", "door\tTür\nroof\t\nhouse\tHaus\n"],
  ])("%s", async (_, content) => {
    expect(await read("list.txt", content)).toEqual(["door=Tür", "house=Haus"]);
  });

  test.each([
    ["phrases and names", "New  York\tNueva York\tPROPN\n", ["New York=Nueva York name"]],
    [
      "weights and classes",
      "book\tlibro\t0,8\tn.\nbook\treservar\tverb\t0.25\n",
      ["book=libro 0.80 noun", "book=reservar 0.25 verb"],
    ],
    ["counts", "bank banco 40\nbank orilla 10\ncat gato 3\n", ["bank=banco", "bank=orilla 0.25", "cat=gato"]],
    ["words that look like codes", "cat Katze\nit es\n", ["cat=Katze", "it=es"]],
    ["alternatives", "car\tcoche, auto | carro\n", ["car=coche", "car=auto 0.80", "car=carro 0.70"]],
    ["a quotation mark as a word", '"\t«\n__proto__\tx\n', ['"=«', "__proto__=x"]],
  ])("%s", async (_, content, expected) => {
    expect(await read("list.dict", content)).toEqual(expected);
  });

  test.each([
    ["cat gato\nice cream helado\n", /line 2: "ice cream helado" is not a word and its translation/],
    ["cat\tgato\ndog\tperro\nbird\n", /line 3: "bird"/],
    ["cat\tgato\t-2.3\n", /line 1: .* has the weight -2.3/],
    ["# nothing yet\n", /has no dictionary entries/],
    ["貓 猫 [mao1] /cat/\n狗 dog\n", /line 2: "狗 dog" is not a CC-CEDICT entry/],
  ])("refuses %j", async (content, message) => {
    const reading = readDictionary(save("bad.txt", content));
    await expect(reading).rejects.toThrow(message);
    await expect(reading).rejects.toBeInstanceOf(InputError);
  });
});

test.each([
  ["貓 猫 [mao1] /cat/CL:隻|只[zhi1]/", ["猫=cat", "貓=cat"]],
  ["走 走 [zou3] /to walk; to leave (a place)/to be gone/", ["走=walk verb", "走=leave 0.80 verb", "走=gone 0.70"]],
  ["巴黎 巴黎 [[Ba1li2]] /Paris, a city on the Seine/", ["巴黎=Paris name"]],
  ["李 李 [Li3] /surname Li/\n李 李 [li3] /variant of 理[li3]/a plum/", ["李=plum"]],
  ["看 看 [kan4] /see/see also 见[jian4]/", ["看=see"]],
])("CC-CEDICT: %s", async (lines, expected) => {
  expect(await read("cedict_ts.u8", `# CC-CEDICT\r\n#! version=1\r\n${lines}\r\n`)).toEqual(expected);
});

describe("dictd", () => {
  const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  const numeral = (value) => DIGITS[value >> 6] + DIGITS[value & 63];

  function saveDatabase(name, article) {
    const about = "00-database-info\nA dictionary for tests, with a ü to move the offsets\n";
    const [start, length] = [Buffer.byteLength(about), Buffer.byteLength(article)];
    const place = `${numeral(start)}\t${numeral(length)}`;
    save(`${name}.dict.dz`, gzipSync(about + article));
    return save(`${name}.index`, `00databaseinfo\tA\t${numeral(start)}\nword\t${place} \r\nalias\t${place}\n`);
  }

  test.each([
    ["Haus /haʊs/ <n, neut>\nmaison, foyer\nein Gebäude, zum Wohnen\n", ["Haus=maison noun", "Haus=foyer 0.80 noun"]],
    ["Nil //nil// <pn>\nNilo 2.\nun fleuve\n 3.\nun dieu\n", ["Nil=Nilo name"]],
    ['sit /sɪt/ <VI>\n1. बैठना\n      "Sit here"\n2. बैठ~जाना\n', ["sit=बैठना verb", "sit=बैठ जाना 0.80 verb"]],
    ["etw. kaufen /kaʊfən/ <v>\nbuy sth. <v> [econ.]\n   Synonym: {erwerben}\n", ["kaufen=buy verb"]],
    ["key /kiː/\n1. (mus.) anahtar. key ring anahtarlık.\n", ["key=anahtar"]],
  ])("%j", async (article, expected) => {
    const index = saveDatabase("words", article);
    expect(brief(await readDictionary(index))).toEqual(expected);
    expect(brief(await readDictionary(index.replace(/index$/, "dict.dz")))).toEqual(expected);
  });

  test.each([
    ["with CRLF", "cat\r\nchat\r\ntea\r\nthé\r\n", /saved\.index, line 2 does not point to an article/],
    ["as Latin-1", Buffer.from("cat\nchat\ntea\nthé\n\n", "latin1"), /saved\.dict is not UTF-8/],
  ])("refuses articles that were saved again %s", async (_, articles, message) => {
    save("saved.dict", articles);
    await expect(readDictionary(save("saved.index", "cat\tA\tJ\ntea\tJ\tJ\n"))).rejects.toThrow(message);
  });

  test("names the missing half and a wrong offset", async () => {
    await expect(readDictionary(save("alone.index", "cat\tA\tB\n"))).rejects.toThrow(/alone\.dict\.dz/);
    save("short.dict", "cat\nchat\n");
    await expect(readDictionary(save("short.index", "cat\tA\tBA\n"))).rejects.toThrow(/short\.index, line 1/);
  });
});

test("a dictionary is turned to suit the text", () => {
  const dictionary = [{ source: "Katze", target: "cat", weight: 1 }];
  const [german, english] = [new Set(["katze"]), new Set(["cat"])];
  expect(orientDictionary(dictionary, german, english)).toBe(dictionary);
  expect(brief(orientDictionary(dictionary, english, german))).toEqual(["cat=Katze"]);
});

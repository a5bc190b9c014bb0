import { readdirSync, readFileSync, statSync } from "node:fs";
import { assetPath } from "@codeswitch/base";
import { shippedDictionary, shippedLanguages } from "../../dist/dictionary/api.js";
import { composeDictionaries } from "../../dist/dictionary/compose.js";

async function usual(sourceCode, targetCode, word, wordClass) {
  const dictionary = await shippedDictionary(sourceCode, targetCode);
  const entries = dictionary.filter((entry) => entry.source === word && entry.wordClass === wordClass);
  return entries.sort((a, b) => b.weight - a.weight)[0]?.target;
}

const WATER = {
  ben_Beng: /^(জল|পানি)$/,
  deu_Latn: /^Wasser$/,
  fra_Latn: /^eau$/,
  guj_Gujr: /^પાણી$/,
  hin_Deva: /^पानी$/,
  ita_Latn: /^acqua$/,
  spa_Latn: /^agua$/,
  tam_Taml: /^(நீர்|தண்ணீர்)$/,
  tur_Latn: /^su$/,
  zho_Hans: /^水$/,
};

test("ten languages ship, each with its licence, in 15 MB", async () => {
  expect(await shippedLanguages()).toEqual(Object.keys(WATER));
  for (const code of Object.keys(WATER)) {
    expect(readFileSync(assetPath("dictionaries", `${code}.md`), "utf8")).toContain("Attribution-ShareAlike 4.0");
  }
  const names = readdirSync(assetPath("dictionaries"), { recursive: true });
  expect(names.reduce((bytes, name) => bytes + statSync(assetPath("dictionaries", name)).size, 0)).toBeLessThan(15e6);
});

test.each(Object.entries(WATER))("%s ranks the usual word first, both ways", async (code, expected) => {
  const word = await usual("eng_Latn", code, "water", "noun");
  expect(word).toMatch(expected);
  expect(await usual(code, "eng_Latn", word, "noun")).toBe("water");
});

test("other pairs go through English, or are empty", async () => {
  expect(await usual("deu_Latn", "tur_Latn", "Wasser", "noun")).toBe("su");
  expect(await shippedDictionary("eng_Latn", "yor_Latn")).toEqual([]);
  expect(await shippedDictionary("deu_Latn", "deu_Latn")).toEqual([]);
});

test("composing keeps the best path of a pair, within one word class", () => {
  const entry = (source, target, weight, wordClass) => ({ source, target, weight, wordClass });
  const first = [entry("Buch", "volume", 0.5, "noun"), entry("Buch", "book", 1, "noun")];
  const second = [
    entry("book", "libro", 0.9, "noun"),
    entry("book", "reservar", 1, "verb"),
    entry("volume", "libro", 0.6),
    entry("volume", "tomo", 0.8),
    entry("volume", "sonido", 0.3, "noun"),
  ];
  expect(composeDictionaries(first, second)).toEqual([
    entry("Buch", "libro", 0.9, "noun"),
    entry("Buch", "tomo", 0.4, "noun"),
  ]);
});

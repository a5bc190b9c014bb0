import { readdirSync, statSync } from "node:fs";
import { assetPath } from "@codeswitch/base";
import fc from "fast-check";
import { analyze, loadAnalyzer } from "../../dist/analyze/analyzer.js";
import { loadLanguage } from "../../dist/languages/load.js";
import { arcs, expectWellFormed, names } from "./helpers.js";

const analyzerOf = async (code) => loadAnalyzer(await loadLanguage(code));

test.each([
  ["en", "The old doctor bought two houses .", "DET ADJ NOUN VERB NUM NOUN PUNCT", "the old doctor buy two house .", 3],
  ["fr", "Les enfants mangent au restaurant .", "DET NOUN VERB ADP NOUN PUNCT", "le enfant manger à restaurant .", 2],
  ["de", "Die Familien sahen die Vorwürfe .", "DET NOUN VERB DET NOUN PUNCT", "der Familie sehen der Vorwurf .", 2],
  ["es", "Los niños compraron libros nuevos .", "DET NOUN VERB NOUN ADJ PUNCT", "el niño comprar libro nuevo .", 2],
  ["it", "I bambini leggono nella scuola .", "DET NOUN VERB ADP NOUN PUNCT", "il bambino leggere in scuola .", 2],
  ["tr", "Çocuklar yeni kitapları okudu .", "NOUN ADJ NOUN VERB PUNCT", "çocuk yeni kitap oku .", 3],
  ["zh", "他 喜欢 音乐 。", "PRON VERB NOUN PUNCT", "他 喜欢 音乐 。", 1],
  ["hi", "सरकार ने नया काम किया ।", "NOUN ADP ADJ NOUN VERB PUNCT", "सरकार ने नया काम किया ।", 4],
  ["ta", "அவர் புதிய புத்தகத்தை வாங்கினார் .", "PRON ADJ NOUN VERB PUNCT", "அவர் புதிய புத்தகத்தை வாங்கினார் .", 3],
  ["bn", "সরকার নতুন কাজ করেছে ।", "NOUN ADJ NOUN VERB PUNCT", "সরকার নতুন কাজ করেছে ।", 3],
  ["gu", "સરકારે નવું કામ કર્યું .", "NOUN ADJ NOUN VERB PUNCT", "સરકારે નવું કામ કર્યું .", 3],
])("the %s model analyses: %s", async (code, text, tags, lemmas, root) => {
  const found = analyze(await analyzerOf(code), text.split(" "));
  expect([found.tags.join(" "), found.lemmas.join(" "), found.heads.indexOf(-1)]).toEqual([tags, lemmas, root]);
});

test("English words hang on their heads with named relations", async () => {
  const words = "She gave up her job".split(" ");
  const found = analyze(await analyzerOf("en"), words);
  expect(arcs(words, found)).toBe("She>gave gave>ROOT up>gave her>job job>gave");
  expect(found.relations).toEqual(["nsubj", "root", "compound:prt", "nmod:poss", "obj"]);
});

test.each([
  ["en", "Yesterday , Anna Weber flew to New Zealand .", ["Anna Weber:PER", "New Zealand:LOC"]],
  ["fr", "Hier , Anna Weber est arrivée en Suède .", ["Anna Weber:PER", "Suède:LOC"]],
  ["de", "Gestern flog Anna Weber mit dem Flugzeug nach Schweden .", ["Anna Weber:PER", "Schweden:LOC"]],
  ["es", "Ayer , Anna Weber llegó a Suecia .", ["Anna Weber:PER", "Suecia:LOC"]],
  ["it", "Ieri Anna Weber è arrivata in Svezia .", ["Anna Weber:PER", "Svezia:LOC"]],
  ["tr", "Geçen yıl Ayşe Demir uçakla Ankara'ya gitti .", ["Ayşe Demir:PER", "Ankara'ya:LOC"]],
  ["zh", "他 在 法国 工作 。", ["法国:LOC"]],
])("the %s model finds the names in: %s", async (code, text, expected) => {
  const words = text.split(" ");
  expect(names(words, analyze(await analyzerOf(code), words))).toEqual(expected);
});

test.each(["en", "ta", "sw"])("any words get a well-formed analysis in %s", async (code) => {
  const analyzer = await analyzerOf(code);
  const word = fc.oneof(
    fc.constantFrom("the", "of", "Paris", "ran", ",", ".", "__proto__", "İ", "'", "-", "42"),
    fc.string({ unit: "grapheme", minLength: 1 }),
  );
  const check = (words) => expectWellFormed(analyze(analyzer, words), words.length);
  fc.assert(fc.property(fc.array(word, { maxLength: 25 }), check), { seed: 1, numRuns: 60 });
  check(new Array(130).fill("Anna Weber saw the old house on a hill .".split(" ")).flat());
  check(new Array(501).fill("word"));
});

test("a sentence's analysis does not depend on the ones before it", async () => {
  const analyzer = await analyzerOf("en");
  const words = "They saw the saw .".split(" ");
  const first = analyze(analyzer, words);
  analyze(
    analyzer,
    "A much longer sentence about Paris , with a saw and other tools , comes between them .".split(" "),
  );
  expect(analyze(analyzer, words)).toEqual(first);
});

test("no model is over 4 MB", () => {
  const files = readdirSync(assetPath("models")).filter((name) => name.endsWith(".analysis"));
  expect(files).toHaveLength(11);
  expect(files.filter((name) => statSync(assetPath("models", name)).size > 4e6)).toEqual([]);
});

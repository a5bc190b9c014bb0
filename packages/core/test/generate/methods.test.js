import { lexiconFor, loadBaseKit } from "../../dist/generate/kit.js";
import { prepareAnalyzed } from "../../dist/generate/prepare.js";
import { textSpan } from "../../dist/generate/record.js";
import { DEFAULT_RULES } from "../../dist/spans/rules.js";

/** Reads tokens written `word/TAG/head/relation`, with heads counted from 1. */
function sentenceOf(line) {
  const fields = line.split(" ").map((token) => token.split("/"));
  let start = 0;
  const tokens = fields.map(([text]) => {
    const token = { text, start, end: start + text.length };
    start = token.end + 1;
    return token;
  });
  return {
    text: fields.map(([text]) => text).join(" "),
    tokens,
    tags: fields.map(([, tag]) => tag),
    lemmas: fields.map(([text]) => text.toLowerCase()),
    heads: fields.map(([, , head]) => head - 1),
    relations: fields.map(([, , , relation]) => relation ?? "dep"),
    entities: [],
    origin: "given",
  };
}

/** For each span that the method weighs, the text that would replace it or the reason why none may. */
async function verdicts([matrixLine, embeddedLine, linkLine, embeddedLang = "nl"], rules) {
  const kit = await loadBaseKit({
    matrixLang: "en",
    embeddedLang,
    tokenized: true,
    rules: { ...DEFAULT_RULES, ...rules },
  });
  const [matrix, embedded] = [matrixLine, embeddedLine].map(sentenceOf);
  const [rows, columns] = [matrix.tokens.length, embedded.tokens.length];
  const values = new Float32Array(rows * columns);
  for (const [, i, j] of linkLine.matchAll(/(\d+)-(\d+)/g)) values[i * columns + +j] = 0.97;
  const pair = { matrix, embedded, links: { rows, columns, values } };
  const { candidates, refusals } = prepareAnalyzed({ ...kit, lexicon: await lexiconFor(kit, []) }, {}, pair);
  return {
    made: Object.fromEntries(candidates.map((made) => [textSpan(matrix, made.matrix).text, made.text])),
    costs: Object.fromEntries(candidates.map((made) => [textSpan(matrix, made.matrix).text, made.cost])),
    refused: Object.fromEntries(refusals.map(({ span, reason }) => [textSpan(matrix, span).text, reason])),
  };
}

const DOG = [
  "the/DET/3 old/ADJ/3/amod dog/NOUN/5 often/ADV/5 finds/VERB/0 bones/NOUN/5",
  "de/DET/3 oude/ADJ/3/amod hond/NOUN/4 vindt/VERB/0 vaak/ADV/4 botten/NOUN/4",
  "0-0 1-1 2-2 3-4 4-3 5-5",
];
const STATION = [
  "the/DET/3 train/NOUN/3/compound station/NOUN/6 in/ADP/6 New/PROPN/6/compound Zealand/PROPN/0",
  "het/DET/2 treinstation/NOUN/4 in/ADP/4 Nieuw-Zeeland/PROPN/0",
  "0-0 1-1 2-1 3-2 4-3 5-3",
];

describe("Algorithm 1", () => {
  test("nouns, adjectives, verbs and their phrases switch; system morphemes and adverbs stay", async () => {
    const { made, refused } = await verdicts(DOG);
    expect({ made, refused }).toEqual({
      made: { old: "oude", dog: "hond", "old dog": "oude hond", finds: "vindt", bones: "botten" },
      refused: { the: "system-morpheme", often: "word-class" },
    });
  });

  test("compounds and names switch whole", async () => {
    const { made, refused } = await verdicts(STATION);
    expect(made).toMatchObject({ "train station": "treinstation", "New Zealand": "Nieuw-Zeeland" });
    expect(refused).toMatchObject({ train: "splits-expression", station: "splits-expression" });
    expect(Object.keys(made)).not.toContain("Zealand");
  });

  test.each([
    [
      "a word with no link stays",
      "rain/NOUN/2 fell/VERB/0",
      "regen/NOUN/2 viel/VERB/0",
      "1-1",
      "rain",
      "no-translation",
    ],
    [
      "a verb cannot replace a noun",
      "their/PRON/2 arrival/NOUN/0",
      "ze/PRON/2 arriveerden/VERB/0",
      "0-0 1-1",
      "arrival",
      "class-mismatch",
    ],
    [
      "a common word cannot replace a name",
      "to/ADP/2 Peru/PROPN/0",
      "naar/ADP/2 huis/NOUN/0",
      "0-0 1-1",
      "Peru",
      "class-mismatch",
    ],
    ["a number stays", "seven/NUM/2 dogs/NOUN/0", "zeven/NUM/2 honden/NOUN/0", "0-0 1-1", "seven", "date-or-quantity"],
    [
      "the same spelling is no switch",
      "a/DET/2 hotel/NOUN/0",
      "een/DET/2 hotel/NOUN/0",
      "0-0 1-1",
      "hotel",
      "same-spelling",
    ],
    [
      "a loan may not say another word too",
      "red/ADJ/3/amod and/CCONJ/3 wine/NOUN/0",
      "wijn/NOUN/0",
      "0-0 2-0",
      "wine",
      "no-translation",
    ],
  ])("%s", async (_rule, matrix, embedded, links, word, reason) => {
    expect((await verdicts([matrix, embedded, links])).refused[word]).toBe(reason);
  });

  test("a loan brings no punctuation", async () => {
    const { made } = await verdicts(["chips/NOUN/0", "fiches/NOUN/0 ./PUNCT/1 fiches/NOUN/1", "0-0 0-2"], {
      minConfidence: 0,
    });
    expect(made).toEqual({});
  });
});

test.each([
  ["classes", DOG, { classes: ["verb"] }, ["finds"]],
  ["protected words, on either side", DOG, { protect: ["DOG", "botten"] }, ["finds", "old"]],
  ["a protected phrase", DOG, { protect: ["old dog"] }, ["bones", "finds"]],
  ["no entities", STATION, { entities: false }, ["train station"]],
  ["matrix-pos", DOG, { method: "matrix-pos" }, ["bones", "dog", "often", "old"]],
  ["embedded-pos", DOG, { method: "embedded-pos" }, ["bones", "dog", "often", "old"]],
  ["noun-phrases", DOG, { method: "noun-phrases" }, ["bones", "old dog"]],
  ["random", DOG, { method: "random" }, ["bones", "dog", "finds", "often", "old", "the"]],
])("rules: %s", async (_name, pair, rules, expected) => {
  expect(Object.keys((await verdicts(pair, rules)).made).sort()).toEqual(expected);
});

test("ec switches only between boundaries that no link crosses", async () => {
  const { made, refused } = await verdicts(DOG, { method: "ec" });
  expect(made["often finds"]).toBe("vindt vaak");
  expect(refused).toMatchObject({ often: "crossed-boundary", finds: "crossed-boundary" });
});

test("long-phrase takes the second longest phrase", async () => {
  const pair = [
    "big/ADJ/3/amod old/ADJ/3/amod dogs/NOUN/0 ,/PUNCT/3 small/ADJ/6/amod cats/NOUN/3 ,/PUNCT/3 birds/NOUN/3",
    "grote/ADJ/3/amod oude/ADJ/3/amod honden/NOUN/0 ,/PUNCT/3 kleine/ADJ/6/amod katten/NOUN/3 ,/PUNCT/3 vogels/NOUN/3",
    "0-0 1-1 2-2 3-3 4-4 5-5 6-6 7-7",
  ];
  expect((await verdicts(pair, { method: "long-phrase" })).made).toEqual({ "small cats": "kleine katten" });
});

// biome-ignore format: a row a line
test.each([
  ["says its neighbour again", "rainy", "the/DET/3 rainy/ADJ/3/amod season/NOUN/0", "多雨/ADJ/2/amod 季节/NOUN/0", "雨季/ADJ/2/amod 时期/NOUN/0", "1-0 2-1", "zh"],
  ["no dictionary lists", "dog", "a/DET/2 dog/NOUN/0", "un/DET/2 perro/NOUN/0", "un/DET/2 barro/NOUN/0", "0-0 1-1", "es"],
  ["is half of the compound", "newspaper", "a/DET/2 newspaper/NOUN/0", "ein/DET/2 Journo/NOUN/0", "ein/DET/2 Papier/NOUN/0", "0-0 1-1", "de"],
  ["has another class", "peaceful", "a/DET/3 peaceful/ADJ/3/amod land/NOUN/0", "een/DET/3 vredig/ADJ/3/amod land/NOUN/0", "een/DET/3 vredes/NOUN/3/nmod land/NOUN/0", "0-0 1-1 2-2", "nl"],
  ["lacks the negation", "easy", "not/PART/2 easy/ADJ/0", "niet/PART/2 licht/ADJ/0", "heel/ADV/2 zwaar/ADJ/0", "0-0 1-1", "nl"],
  ["is part of a title", "dark", "a/DET/3 dark/ADJ/3/amod night/NOUN/0", "een/DET/3 donker/ADJ/3/amod nacht/NOUN/0", "een/DET/3 Donker/ADJ/3/amod Nacht/NOUN/0", "0-0 1-1 2-2", "nl"],
  ["takes an object where the matrix has a preposition", "waits", "she/PRON/2/nsubj waits/VERB/0 for/ADP/4/case rain/NOUN/2/obl", "zij/PRON/2/nsubj wacht/VERB/0 op/ADP/4/case regen/NOUN/2/obl", "zij/PRON/2/nsubj hoopt/VERB/0 de/DET/4/det regen/NOUN/2/obj", "0-0 1-1 3-3", "nl"],
])("a loan costs more if it %s", async (_fault, word, matrix, sound, faulty, links, language) => {
  const [less, more] = await Promise.all([sound, faulty].map((line) => verdicts([matrix, line, links, language], { minConfidence: 0 })));
  expect(more.costs[word]).toBeGreaterThan(1.2 * less.costs[word]);
});

test("the dictionary tells where a loan's stem ends", async () => {
  const { made } = await verdicts(["to/ADP/2 people/NOUN/0", "halka/NOUN/0", "1-0", "tr"]);
  expect(made).toEqual({ people: "halk" });
});

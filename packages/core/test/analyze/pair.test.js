import { analyzePair, fitPairAnalyzer, loadPairAnalyzer, pairAnalyzerSchema } from "../../dist/analyze/pair.js";
import { simpleTree, USUAL_ORDER } from "../../dist/analyze/project/tree.js";
import { loadLanguage } from "../../dist/languages/load.js";
import { loadTokenizer } from "../../dist/tokenize/tokenizer.js";
import { arcs, names } from "./helpers.js";

const tokenize = await loadTokenizer(await loadLanguage("en"), { tokenized: true });
const wordsOf = ({ tokens }) => tokens.map(({ text }) => text);
const languagesOf = async (matrix, embedded) => ({
  matrix: await loadLanguage(matrix),
  embedded: await loadLanguage(embedded),
});

function linksOf(first, second, links = "") {
  const [rows, columns] = [first.tokens.length, second.tokens.length];
  const values = new Float32Array(rows * columns);
  for (const [, i, j] of links.matchAll(/(\d+)-(\d+)/g)) values[i * columns + Number(j)] = 0.95;
  return { rows, columns, values };
}

function pairOf(matrixText, embeddedText, links) {
  const [matrix, embedded] = [tokenize(matrixText), tokenize(embeddedText)];
  return { matrix, embedded, links: linksOf(matrix, embedded, links) };
}

const SWAHILI = [
  pairOf("Daktari mzee alinunua nyumba kubwa .", "The old doctor bought a big house .", "0-2 1-1 2-3 3-6 4-5 5-7"),
  pairOf("Anna Weber alinunua gari jipya .", "Anna Weber bought a new car .", "0-0 1-1 2-2 3-5 4-4 5-6"),
];

async function fitted(languages, pairs) {
  return loadPairAnalyzer(languages, fitPairAnalyzer(await loadPairAnalyzer(languages), pairs));
}

test("tags, a tree and names are projected from the English side", async () => {
  const analyzer = await fitted(await languagesOf("sw", "en"), SWAHILI);
  const [first, second] = SWAHILI.map((pair) => analyzePair(analyzer, pair));
  expect([first.matrix.origin, first.embedded.origin]).toEqual(["projection", "model"]);
  expect(first.matrix.tags.join(" ")).toBe("NOUN ADJ VERB NOUN ADJ PUNCT");
  expect(arcs(wordsOf(first.matrix), first.matrix)).toBe(
    "Daktari>alinunua mzee>Daktari alinunua>ROOT nyumba>alinunua kubwa>nyumba .>alinunua",
  );
  expect(names(wordsOf(second.matrix), second.matrix)).toEqual(["Anna Weber:PER"]);
});

test("a word with no link gets the tag that it has elsewhere in the corpus", async () => {
  const languages = await languagesOf("sw", "en");
  const pair = pairOf("alinunua nyumba kubwa", "Something else", "");
  expect(analyzePair(await fitted(languages, SWAHILI), pair).matrix.tags).toEqual(["VERB", "NOUN", "ADJ"]);
  expect(analyzePair(await loadPairAnalyzer(languages), pair).matrix.tags).toEqual(["NOUN", "NOUN", "NOUN"]);
});

test("the fitted state is plain data that does not depend on the order of the pairs", async () => {
  const analyzer = await loadPairAnalyzer(await languagesOf("sw", "en"));
  const state = fitPairAnalyzer(analyzer, SWAHILI);
  expect(fitPairAnalyzer(analyzer, SWAHILI.toReversed())).toEqual(state);
  expect(pairAnalyzerSchema.parse(state).matrix.order.adjectiveFirst).toBe(false);
  expect(fitPairAnalyzer(await loadPairAnalyzer(await languagesOf("de", "en")), SWAHILI)).toEqual({});
});

test("each side takes the best source that there is", async () => {
  const pair = pairOf("watoto wanasoma", "Kinder lesen", "0-0 1-1");
  const origins = ({ matrix, embedded }) => [matrix.origin, embedded.origin];
  const neither = await loadPairAnalyzer(await languagesOf("sw", "fi"));
  expect(origins(analyzePair(neither, pair))).toEqual(["frequency", "frequency"]);

  const english = tokenize("The children are reading");
  const links = linksOf(english, pair.matrix, "1-0 3-1");
  const bridged = analyzePair(neither, { ...pair, english, englishLinks: { matrix: links, embedded: links } });
  expect([...origins(bridged), ...bridged.matrix.tags]).toEqual(["projection", "projection", "NOUN", "VERB"]);

  const embedded = {
    tags: ["NOUN", "VERB"],
    lemmas: ["a", "b"],
    heads: [1, -1],
    relations: ["nsubj", "root"],
    entities: [],
  };
  const given = analyzePair(neither, pair, { embedded });
  expect([...origins(given), ...given.matrix.tags]).toEqual(["projection", "given", "NOUN", "VERB"]);
  expect(origins(analyzePair(await loadPairAnalyzer(await languagesOf("sw", "de")), pair))).toEqual([
    "projection",
    "model",
  ]);
});

test("without links, frequent words count as function words", async () => {
  const pairs = ["simba", "tembo", "twiga", "chui", "fisi"].map((word) => pairOf(`${word} na`, "x"));
  const analyzer = await fitted(await languagesOf("sw", "fi"), pairs);
  expect(analyzePair(analyzer, pairs[0]).matrix.tags).toEqual(["NOUN", "PART"]);
});

const HEAD_FINAL = { postpositions: true, adjectiveFirst: true, modifierFirst: true, verbFinal: true };

test.each([
  ["PRON AUX VERB ADP DET ADJ NOUN PUNCT", USUAL_ORDER, [2, 2, -1, 6, 6, 6, 2, 2]],
  ["DET NOUN ADJ ADP NOUN VERB", { ...USUAL_ORDER, adjectiveFirst: false }, [1, 5, 1, 4, 1, -1]],
  ["ADJ NOUN ADP NOUN VERB AUX AUX", HEAD_FINAL, [1, 4, 1, 4, -1, 4, 4]],
  ["VERB NOUN CCONJ NOUN", USUAL_ORDER, [-1, 0, 3, 1]],
  ["PUNCT PUNCT", USUAL_ORDER, [-1, 0]],
])("tags alone give small phrases: %s", (tags, order, heads) => {
  expect(simpleTree(tags.split(" "), order).heads).toEqual(heads);
});

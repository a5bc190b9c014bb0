import { InputError } from "@codeswitch/base";
import { readConllu } from "../../dist/analyze/formats/conllu.js";
import { readIob } from "../../dist/analyze/formats/iob.js";
import { fitGivenAnalysis, openGivenAnalyses } from "../../dist/analyze/given.js";
import { loadLanguage } from "../../dist/languages/load.js";
import { loadTokenizer } from "../../dist/tokenize/tokenizer.js";
import { arcs, collect, conllu, expectWellFormed, names, scratchFiles } from "./helpers.js";

const file = scratchFiles();
const BIRDS = "1 Birds bird NOUN 2 nsubj | 2 sing sing VERB 0 root | 3 . . PUNCT 2 punct";

async function given(code, text, sentences) {
  const reader = openGivenAnalyses(file("given.conllu", conllu(...sentences)));
  const tokenized = (await loadTokenizer(await loadLanguage(code)))(text);
  try {
    const analysis = fitGivenAnalysis(await reader.next(text, 7), tokenized);
    await reader.finish();
    expectWellFormed(analysis, tokenized.tokens.length);
    return { words: tokenized.tokens.map((token) => token.text), analysis };
  } finally {
    await reader.close();
  }
}

test.each([
  [
    "a multiword token takes after its first word",
    "fr",
    "Va au parc",
    ["1 Va aller VERB 0 root | 2-3 au | 2 à à ADP 4 case | 3 le le DET 4 det | 4 parc parc NOUN 1 obl:arg"],
    "VERB ADP NOUN",
    "Va>ROOT au>parc parc>Va",
  ],
  [
    "the words of a multiword token that we split share it",
    "en",
    "Don't go",
    ["1-2 Don't | 1 Do do AUX 3 aux | 2 n't not PART 3 advmod | 3 go go VERB 0 root"],
    "AUX PART VERB",
    "Do>go n't>go go>ROOT",
  ],
  [
    "a hyphenated word is joined",
    "en",
    "state-run banks",
    ["1 state state NOUN 3 compound | 2 - - PUNCT 3 punct | 3 run run VERB 4 amod | 4 banks bank NOUN 0 root"],
    "ADJ NOUN",
    "state-run>banks banks>ROOT",
  ],
  [
    "a line may hold two sentences",
    "en",
    "Birds sing. Listen",
    [BIRDS, "1 Listen listen VERB 0 root"],
    "NOUN VERB PUNCT VERB",
    "Birds>sing sing>ROOT .>sing Listen>sing",
  ],
  [
    "spaCy's prepositions go under their nouns",
    "en",
    "Sit on it",
    ["1 Sit sit VERB 0 ROOT | 2 on on ADP 1 prep | 3 it it PRON 2 pobj"],
    "VERB ADP PRON",
    "Sit>ROOT on>it it>Sit",
  ],
  [
    "quotes that cleaning removed are passed over",
    "en",
    'Say "go"',
    [
      `1 " " PUNCT 2 punct | 2 Say say VERB 0 root | 3 " " PUNCT 5 punct | 4 " " PUNCT 5 punct
      | 5 go go VERB 2 ccomp | 6 " " PUNCT 5 punct | 7 " " PUNCT 5 punct | 8 " " PUNCT 2 punct`,
    ],
    "VERB PUNCT VERB PUNCT",
    'Say>ROOT ">go go>Say ">go',
  ],
])("%s", async (_rule, code, text, sentences, tags, tree) => {
  const { words, analysis } = await given(code, text, sentences);
  expect([analysis.tags.join(" "), arcs(words, analysis)]).toEqual([tags, tree]);
});

test("names come from the last column", async () => {
  const rows =
    "1 New New PROPN 2 compound ner=B-GPE | 2 York York PROPN 0 root ner=E-GPE | 3 today today NOUN 2 obl ner=S-DATE";
  const { words, analysis } = await given("en", "New York today", [rows]);
  expect(names(words, analysis)).toEqual(["New York:LOC"]);
});

test.each([
  ["Birds fly.", [BIRDS], 'line 1: this sentence has "sing" where input line 7 goes on with "fly."'],
  ["Birds", [BIRDS], 'has "sing" where input line 7 has ended'],
  ["Birds sing. Listen", [BIRDS], "ends before input line 7 does"],
  ["Birds sing.", [BIRDS, BIRDS], "line 5: this sentence comes after the last input line"],
])("an analysis of other text than %s is refused", async (text, sentences, message) => {
  await expect(given("en", text, sentences)).rejects.toThrow(message);
});

test.each([
  ["Birds sing.\n", "line 1: expected CoNLL-U"],
  [conllu("1 a a NN 0 root"), 'line 1: "NN" is not a universal part of speech'],
  [conllu("1 a a X 0 root | 2 b b X 3 dep"), 'line 2: the head "3" is not a number from 0 to 2'],
  [conllu("1 a a X 2 dep | 2 b b X 1 dep"), "line 1: the heads of this sentence run in a circle"],
  [conllu("1 a a X 0 root | 1 b b X 0 root"), "line 2: expected word 2 but found 1"],
  [conllu("1-3 ab | 1 a a X 0 root | 2 b b X 1 dep"), "names words that are not there"],
])("faulty CoNLL-U is explained: %#", async (text, message) => {
  const reading = collect(readConllu(file("bad.conllu", text)));
  await expect(reading).rejects.toThrow(InputError);
  await expect(reading).rejects.toThrow(message);
});

test.each([
  ["IOB2", "Ann\tB-PER\nLee\tI-PER\n#\tO\nOslo\tB-LOC\n"],
  ["IOB1 with more columns", "-DOCSTART- -X- O\n\nAnn NNP I-PER\nLee NNP I-PER\n# SYM O\nOslo NNP I-LOC\n"],
  ["BIOES with long types", "Ann B-PERSON\r\nLee E-PERSON\r\n# O\r\nOslo S-GPE\r\n"],
  [
    "Universal NER",
    "# text = Ann Lee\n1\tAnn\tB-PER\t-\tx\n2\tLee\tI-PER\t-\tx\n3\t#\tO\t-\t-\n4\tOslo\tB-LOC\t-\tx\n",
  ],
])("names are read from %s", async (_layout, text) => {
  const sentences = await collect(readIob(file("names.iob", text)));
  expect(sentences.map((sentence) => [sentence.words.length, ...names(sentence.words, sentence)])).toEqual([
    [4, "Ann Lee:PER", "Oslo:LOC"],
  ]);
});

test("a line without a label is explained", async () => {
  await expect(collect(readIob(file("bad.iob", "Ann B-PER\nLee\n")))).rejects.toThrow(
    "line 2: expected a word and a label",
  );
});

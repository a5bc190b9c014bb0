// How often a noun's stem is the lemma in a held-out treebank: node tools/dist/bench/stems.js
import { readLines } from "@codeswitch/base";
import { loadLexicon } from "@codeswitch/core/languages/morphology/lexicon";
import { toLetters } from "@codeswitch/core/languages/profiles/tam_Taml/letters";
import { parse as tamil, withoutSandhi } from "@codeswitch/core/languages/profiles/tam_Taml/nouns";
import { parse as turkish } from "@codeswitch/core/languages/profiles/tur_Latn/parse";
import { dataPath } from "../data.js";

const TREEBANKS = [
  ["tur_Latn", "Turkish-BOUN/test", turkish],
  ["tam_Taml", "Tamil-TTB.NONCOMMERCIAL/test", tamil],
] as const;

for (const [code, treebank, parse] of TREEBANKS) {
  const lexicon = await loadLexicon(code, parse);
  const nouns = (await readLines(dataPath(`treebanks/${treebank}.conllu.gz`)))
    .map((line) => line.normalize("NFC").split("\t"))
    .filter(([, , lemma, tag]) => tag === "NOUN" && lemma !== "_")
    .map(([, form, lemma]) => [form, lemma].map((word) => word.toLocaleLowerCase("tr")));
  const stemOf = (form: string) =>
    toLetters(lexicon.read(withoutSandhi(form), ({ verb }) => (verb ? 0 : 1))?.stem ?? form);
  const percent = (stem: (form: string) => string) =>
    ((100 * nouns.filter(([form, lemma]) => stem(form) === lemma).length) / nouns.length).toFixed(1);
  console.log(
    `${treebank}: ${nouns.length} nouns, ${percent(stemOf)}% right, ${percent((form) => form)}% if left whole`,
  );
}

// How much of Flores dev the shipped dictionaries translate: node tools/dist/dictionaries/coverage.js
import { groupBy } from "@codeswitch/aligner/dictionary/entry";
import { shippedDictionary, shippedLanguages } from "@codeswitch/aligner/dictionary/shipped";
import { readLines } from "@codeswitch/base";
import { ENGLISH } from "@codeswitch/core/languages/language";
import { loadLanguage } from "@codeswitch/core/languages/load";
import { fold } from "@codeswitch/core/languages/words";
import { loadTokenizer } from "@codeswitch/core/tokenize/tokenizer";
import { dataPath } from "../data.js";
import { stemKey } from "./evidence.js";

async function readSide(code: string) {
  const language = await loadLanguage(code);
  const tokenize = await loadTokenizer(language);
  const lines = await readLines(dataPath("flores200/dev", `${code}.dev`));
  const sentences = lines.map((line) => tokenize(line.normalize("NFC")).tokens.map(({ text }) => fold(text)));
  return { language, sentences, stemOf: stemKey(language) };
}

/**
 * Of the source's content words, the percentages that have an entry, that have a translation in the other sentence,
 * and whose weightiest translation is there. Words are compared by stem.
 */
async function coverage(sourceCode: string, targetCode: string): Promise<string[]> {
  const [source, target] = [await readSide(sourceCode), await readSide(targetCode)];
  const ranked = [...(await shippedDictionary(sourceCode, targetCode))].sort((a, b) => b.weight - a.weight);
  const byForm = groupBy(ranked, (entry) => fold(entry.source));
  const byStem = groupBy(ranked, (entry) => source.stemOf(entry.source));
  const counts = { words: 0, listed: 0, found: 0, first: 0 };
  for (const [line, words] of source.sentences.entries()) {
    const present = new Set(target.sentences[line].map(target.stemOf));
    for (const word of words.filter((text) => /^\p{L}/u.test(text) && !source.language.functionWords?.has(text))) {
      const entries = [...(byForm.get(word) ?? []), ...(byStem.get(source.stemOf(word)) ?? [])];
      const hits = entries.map((entry) =>
        target
          .stemOf(entry.target)
          .split(" ")
          .every((stem) => present.has(stem)),
      );
      counts.words++;
      counts.listed += Number(hits.length > 0);
      counts.found += Number(hits.includes(true));
      counts.first += Number(hits[0] ?? false);
    }
  }
  return [counts.listed, counts.found, counts.first].map((count) => ((100 * count) / counts.words).toFixed(1));
}

console.log("| Language | Pairs | From English: listed | found | first | Into English: listed | found | first |");
console.log(`|${" --- |".repeat(8)}`);
for (const code of await shippedLanguages()) {
  const size = (await shippedDictionary(ENGLISH, code)).length.toLocaleString("en");
  const cells = [
    (await loadLanguage(code)).name,
    size,
    ...(await coverage(ENGLISH, code)),
    ...(await coverage(code, ENGLISH)),
  ];
  console.log(`| ${cells.join(" | ")} |`);
}

// Scores word-level language identification on real mixed speech: node tools/dist/bench/langid.js
// Every token is tagged; those whose gold tag is one of the two languages are scored.
import { identifyLanguage } from "@codeswitch/core/languages/codes";
import { loadLanguageIdentifier } from "@codeswitch/core/measure/identify";
import { openMixedText } from "@codeswitch/core/measure/inputs";
import { dataPath } from "../data.js";

const CORPORA = [
  ["Bangor Miami", ["en", "es"], ["Bangor-Miami/tagged.tsv.gz"]],
  ["SAGT", ["tr", "de"], ["train", "dev", "test"].map((part) => `Turkish_German-SAGT/${part}.conllu.gz`)],
  ["BUTR", ["tr", "en"], ["Turkish_English-BUTR/test.conllu.gz"]],
] as const;

for (const [name, pair, files] of CORPORA) {
  const langs = pair.map((lang) => identifyLanguage(lang).code);
  const { tagTokens } = await loadLanguageIdentifier({ langs });
  const scores = langs.map(() => ({ right: 0, all: 0 }));
  for (const file of files) {
    const { batches } = await openMixedText({ file: dataPath("code-switched", file), langs, tokenized: true });
    for await (const batch of batches) {
      for (const sentence of batch) {
        for (const [k, lang] of tagTokens(sentence.tokens).entries()) {
          const score = scores[langs.indexOf(sentence.langs[k])];
          if (score) score.all++;
          if (score && lang === sentence.langs[k]) score.right++;
        }
      }
    }
  }
  const percent = ({ right, all }: (typeof scores)[0]) => `${((100 * right) / all).toFixed(2)}% of ${all}`;
  const both = { right: scores[0].right + scores[1].right, all: scores[0].all + scores[1].all };
  console.log(
    `${name}: ${percent(both)} words (${langs.map((lang, k) => `${lang} ${percent(scores[k])}`).join(", ")})`,
  );
}

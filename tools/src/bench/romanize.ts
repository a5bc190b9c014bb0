// Scores the romanisers on Dakshina's running text and test lexicons: node tools/dist/bench/romanize.js [--dev]
import { readLines } from "@codeswitch/base";
import { loadLanguage } from "@codeswitch/core/languages/load";
import { loadRomanizer } from "@codeswitch/core/romanize/romanizer";
import anyAscii from "any-ascii";
import { dataPath } from "../data.js";

type Pairs = readonly (readonly string[])[];

async function readPairs(file: string): Promise<Pairs> {
  const rows = (await readLines(dataPath("romanization", file))).map((line) =>
    line.normalize("NFC").toLowerCase().split("\t"),
  );
  // Numbers and words that are already in Latin letters would be right for free.
  return rows.filter(([word, latin]) => latin && /^[\p{Lo}\p{M}\p{Cf}]+$/u.test(word));
}

/** The share of `words` whose spelling some person in `pairs` gave them. */
function attested(words: readonly string[], pairs: Pairs, spell: (word: string) => string): string {
  const given = new Set(pairs.map(([word, latin]) => `${word} ${latin}`));
  return (
    (100 * words.filter((word) => given.has(`${word} ${spell(word).toLowerCase()}`)).length) /
    words.length
  ).toFixed(1);
}

const development = process.argv.includes("--dev");
const table: Record<string, object> = {};
for (const name of ["hi", "bn", "gu", "ta"]) {
  const romanize = await loadRomanizer(await loadLanguage(name));
  const lexicon = await readPairs(`${name}.translit.sampled.${development ? "dev" : "test"}.tsv.gz`);
  const unseen = attested([...new Set(lexicon.map(([word]) => word))], lexicon, romanize);
  const text = development ? [] : await readPairs(`${name}.romanized.rejoined.aligned.cased_nopunct.tsv.gz`);
  const words = text.map(([word]) => word);
  table[name] = development
    ? { unseen }
    : {
        words: words.length,
        somePerson: attested(words, text, romanize),
        thisPerson: ((100 * text.filter(([word, latin]) => romanize(word) === latin).length) / text.length).toFixed(1),
        letterByLetter: attested(words, text, anyAscii),
        unseen,
      };
}
console.table(table);

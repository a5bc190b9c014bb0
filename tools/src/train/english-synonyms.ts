// Computes the synonyms that METEOR matches from WordNet 3.0: node tools/dist/train/english-synonyms.js
import { writeFile } from "node:fs/promises";
import { encodeStored, readLines } from "@codeswitch/base";
import { SYNONYMS, SYNONYMS_PATH } from "@codeswitch/eval/score/synonyms";
import { wordListPath } from "../dictionaries/evidence.js";

const rowsOf = async (name: string): Promise<string[][]> =>
  (await readLines(wordListPath("nltk_data/wordnet", name)))
    .filter((line) => /^\S/.test(line))
    .map((line) => line.trim().split(" "));

const entries = new Map<string, Set<string>>();
for (const [letter, part] of Object.entries({ n: "noun", v: "verb", a: "adj", r: "adv" })) {
  for (const [, , , count, ...rest] of await rowsOf(`data.${part}`)) {
    // Each word is followed by a sense number, and an adjective may have its position in brackets.
    const words = Array.from({ length: Number.parseInt(count, 16) }, (_, k) => rest[2 * k].replace(/\(.*\)$/, ""));
    // Phrases and words with a capital never equal a lower-case token.
    const synonyms = words.filter((word) => !/[_A-Z]/.test(word));
    for (const word of synonyms.length > 0 ? words : []) {
      const key = `${letter} ${word.toLowerCase()}`;
      if (!word.includes("_")) entries.set(key, new Set([...(entries.get(key) ?? []), ...synonyms]));
    }
  }
  for (const [form, ...bases] of await rowsOf(`${part}.exc`)) {
    if (!form.includes("_")) entries.set(`${letter}-${form}`, new Set(bases));
  }
}
const lines = [...entries].map(([key, words]) => `${key}\t${[...words].sort().join(" ")}`);
await writeFile(SYNONYMS_PATH, encodeStored(SYNONYMS, lines.sort().join("\n")));

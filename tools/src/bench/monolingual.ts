// Generation from monolingual Hindi on All-CS: does the learned model find the words that people switched, and does the
// synthetic text help a language model? Usage: monolingual.js [valid] measures on the validation set, for tuning.
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { readLines } from "@codeswitch/base";
import {
  type CodeSwitchedRecord,
  type GenerateOptions,
  generateCodeSwitched,
  learnSwitchModel,
} from "@codeswitch/core";
import { observePair } from "@codeswitch/core/habits/observe";
import { cleanLine } from "@codeswitch/core/read/clean";
import { comparePerplexity } from "@codeswitch/eval";
import { dataPath } from "../data.js";

const REAL_LINES = 2000;
const LANGUAGES = { matrixLang: "hi", embeddedLang: "en", tokenized: true };

const read = async (name: string): Promise<string[]> =>
  (await readLines(dataPath("code-switched", "All-CS", name))).map((line) => cleanLine(line, true));
const part = process.argv[2] ?? "test";
const [hindi, mixed, validation, testHindi, test] = await Promise.all(
  ["hi.train.gz", "en.train.gz", "en.valid", `hi.${part}`, `en.${part}`].map(read),
);
const real = mixed.slice(0, REAL_LINES);
// A Hindi sentence has about two code-switched forms, so the split is by sentence.
const seen = new Set([...hindi.slice(0, REAL_LINES), ...testHindi]);
const monolingual = [...new Set(hindi)].filter((line) => !seen.has(line));

const folder = await mkdtemp(join(tmpdir(), "codeswitch-"));
const [mixedFile, switchModel] = [join(folder, "real.txt"), join(folder, "switches.model")];
await writeFile(mixedFile, real.join("\n"));
await learnSwitchModel({ ...LANGUAGES, mixedFile, out: switchModel });

const METHODS: Record<string, Partial<GenerateOptions>> = {
  random: { method: "random" },
  dictionary: { method: "dictionary" },
  learned: { method: "dictionary", switchModel },
};

async function generate(lines: readonly string[], options: Partial<GenerateOptions>): Promise<CodeSwitchedRecord[]> {
  return (await generateCodeSwitched({ ...LANGUAGES, pairs: lines.map((matrix) => ({ matrix })), ...options })).records;
}

/** F1 over the Hindi words, and the F1 that random choice of as many words is expected to have. */
function findings(records: readonly CodeSwitchedRecord[]): { f1: number; chance: number } {
  const count = { words: 0, people: 0, ours: 0, both: 0 };
  for (const [line, { matrix, switches }] of records.entries()) {
    const theirs = test[line].split(" ").map((text) => ({ text, isEmbedded: /[a-z]/i.test(text) }));
    let offset = 0;
    for (const { word, isSwitched } of observePair(matrix.split(" "), theirs)) {
      // A helper verb inside a switch is kept, not switched.
      const isOurs = switches.some(
        (one) => offset >= one.matrix.start && offset < one.matrix.end && !one.text.split(" ").includes(word),
      );
      offset += word.length + 1;
      if (!/\p{sc=Devanagari}/u.test(word)) continue;
      count.words++;
      count.people += Number(isSwitched);
      count.ours += Number(isOurs);
      count.both += Number(isSwitched && isOurs);
    }
  }
  const f1 = (both: number): number => (2 * both) / (count.people + count.ours);
  return { f1: f1(count.both), chance: f1((count.people * count.ours) / count.words) };
}

const synthetic = [];
for (const [name, options] of Object.entries(METHODS)) {
  const { f1, chance } = findings(await generate(testHindi, options));
  console.log(`${name}: F1 ${f1.toFixed(3)}, chance ${chance.toFixed(3)}, ratio ${(f1 / chance).toFixed(2)}`);
  synthetic.push({ name, text: await generate(monolingual, options) });
}
await rm(folder, { recursive: true });

console.log(`${monolingual.length} monolingual sentences`);
for (const keepControl of [true, false]) {
  for (const languageAware of [false, true]) {
    const texts = { real, validation, test, control: monolingual, synthetic };
    const { rows } = await comparePerplexity({
      langs: ["hi", "en"],
      tokenized: true,
      lowercase: true,
      keepControl,
      languageAware,
      ...texts,
    });
    console.log(
      `\n${keepControl ? "Added to" : "In place of"} the control${languageAware ? ", language-aware model" : ""}`,
    );
    for (const { name, perplexity, switchPerplexity, change, changeInterval } of rows) {
      const figures = [perplexity, switchPerplexity, change, ...(changeInterval ?? [])];
      console.log(`| ${name} | ${figures.map((figure) => figure?.toFixed(1)).join(" | ")} |`);
    }
  }
}

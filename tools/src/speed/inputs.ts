import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { readLines } from "@codeswitch/base";
import { loadLanguage } from "@codeswitch/core";
import { loadTokenizer } from "@codeswitch/core/tokenize/tokenizer";
import { dataPath } from "../data.js";

export interface Input {
  readonly languages: readonly [string, string];
  /** The files of each side, which are put end to end and repeated or cut to `size` lines. */
  readonly files: readonly [readonly string[], readonly string[]];
  readonly size: number;
  readonly tokenized?: boolean;
  /** Commands that can read the Flores folder do. */
  readonly flores?: boolean;
}

const flores = (a: string, b: string, size = 2009): Input => {
  const filesOf = (code: string) => ["dev", "devtest"].map((split) => `flores200/${split}/${code}.${split}`);
  return { languages: [a, b], files: [filesOf(a), filesOf(b)], size, flores: size > 1 };
};

const parallel = (corpus: string, other: string, size: number): Input => {
  const filesOf = (code: string) => [`parallel/${corpus}.en-${other}.${code}.gz`];
  return { languages: ["en", other], files: [filesOf("en"), filesOf(other)], size, tokenized: corpus === "hansards" };
};

export const INPUTS: Readonly<Record<string, Input>> = {
  one: flores("eng_Latn", "deu_Latn", 1),
  "flores-en-zh": flores("eng_Latn", "zho_Hans"),
  "flores-de-tr": flores("deu_Latn", "tur_Latn"),
  "flores-fr-it": flores("fra_Latn", "ita_Latn"),
  "flores-ta-en": flores("tam_Taml", "eng_Latn"),
  "20k-zh": parallel("wmt-tests", "zh", 20_000),
  "40k-de": parallel("wmt-tests", "de", 40_000),
  "40k": parallel("hansards", "fr", 40_000),
  "100k": parallel("hansards", "fr", 100_000),
  "400k": parallel("hansards", "fr", 400_000),
  "2m": parallel("hansards", "fr", 2_000_000),
};

/** Writes the sides as `a.txt` and `b.txt`, and for the peers `bars.txt`, tokenised and in lower case. */
export async function writeInput(
  { languages, files, size, tokenized }: Input,
  folder: string,
  forPeers: boolean,
): Promise<void> {
  await mkdir(folder, { recursive: true });
  const sides: string[][] = [];
  for (const [side, name] of ["a.txt", "b.txt"].entries()) {
    const all = (await Promise.all(files[side].map((file) => readLines(dataPath(file))))).flat();
    const lines = Array.from({ length: size }, (_, k) => all[k % all.length]);
    await writeFile(join(folder, name), `${lines.join("\n")}\n`);
    if (!forPeers) continue;
    const tokenize = await loadTokenizer(await loadLanguage(languages[side]));
    const spaced = (line: string): string =>
      tokenized
        ? line
        : tokenize(line)
            .tokens.map(({ text }) => text)
            .join(" ");
    sides.push(lines.map((line) => spaced(line).toLowerCase() || "."));
  }
  if (forPeers)
    await writeFile(join(folder, "bars.txt"), sides[0].map((line, k) => `${line} ||| ${sides[1][k]}\n`).join(""));
}

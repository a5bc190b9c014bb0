// Writes the files that score romanised Hindi-English against HinGE's human sentences: node tools/dist/bench/hinge.js OUT
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { readLines } from "@codeswitch/base";
import { generateCodeSwitched } from "@codeswitch/core";
import { dataPath } from "../data.js";

interface Row {
  readonly english: string;
  readonly hindi: string;
  readonly human: readonly string[];
  readonly ruleBased: readonly { readonly text: string }[];
}

const [folder = "out/hinge"] = process.argv.slice(2);
const rows: Row[] = (await readLines(dataPath("code-switched/HinGE/hinge.jsonl"))).map((line) => JSON.parse(line));
const { records } = await generateCodeSwitched({
  matrixLang: "hi",
  embeddedLang: "en",
  pairs: rows.map(({ hindi, english }) => ({ matrix: hindi, embedded: english })),
  romanize: true,
});

const columns = {
  codeswitch: records.map(({ romanized = "" }) => romanized),
  "rule-based": rows.map(({ ruleBased }) => ruleBased[0].text),
  "human-1": rows.map(({ human }) => human[0]),
  "human-2": rows.map(({ human }) => human[1]),
};
await mkdir(folder, { recursive: true });
for (const [name, lines] of Object.entries(columns)) {
  const scored = lines.filter((_, k) => rows[k].human.length >= 2);
  await writeFile(join(folder, `${name}.txt`), scored.map((line) => `${line.replace(/\s+/g, " ")}\n`).join(""));
}

// Rebuilds dictionaries/CODE.tsv and the credits beside them: node tools/dist/dictionaries/build.js [CODE...]
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { SHIPPED_HEADER } from "@codeswitch/aligner/dictionary/shipped";
import { assetPath } from "@codeswitch/base";
import { loadLanguage } from "@codeswitch/core/languages/load";
import { cedict } from "./cedict.js";
import { cldr } from "./cldr.js";
import type { Evidence } from "./evidence.js";
import { learned } from "./learned.js";
import { merge } from "./merge.js";
import { wikdict } from "./wikdict.js";
import { wiktionary } from "./wordnet.js";
import { written } from "./written.js";

const LANGUAGES = "hin_Deva tur_Latn zho_Hans tam_Taml ben_Beng guj_Gujr ita_Latn spa_Latn deu_Latn fra_Latn";
/** Every pair costs start-up time. Chinese gets more, since its words share no stems or spellings with others. */
const mostPairs = (code: string) => (code === "zho_Hans" ? 50_000 : 32_000);
/** The order matters: the first to have a pair spells it, and the aligner learns with the help of all before it. */
const SOURCES = [written, cedict, wiktionary, wikdict, cldr, learned];

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    out: { type: "string", default: assetPath("dictionaries") },
    only: { type: "string", multiple: true },
    without: { type: "string", multiple: true, default: [] },
  },
});
const sources = SOURCES.filter(({ name }) => (values.only?.includes(name) ?? true) && !values.without.includes(name));

function formatRow({ english, foreign, wordClass, forward, backward }: Evidence): string {
  return [english, foreign, wordClass, Math.ceil(100 * forward), Math.ceil(100 * backward)].join("\t");
}

for (const code of positionals.length > 0 ? positionals : LANGUAGES.split(" ")) {
  const found: Evidence[][] = [];
  const credits: string[] = [];
  for (const source of sources) {
    const evidence = await source.read(code, found.flat());
    found.push(evidence);
    if (evidence.length > 0) credits.push(`- ${source.credit(code)}`);
  }
  const rows = (await merge(found.flat(), await loadLanguage(code), mostPairs(code))).map(formatRow).sort();
  await writeFile(join(values.out, `${code}.tsv`), `${[SHIPPED_HEADER, ...rows].join("\n")}\n`);
  const notice = [
    `# Sources and licence of ${code}.tsv`,
    "The file is under the Creative Commons Attribution-ShareAlike 4.0 licence " +
      "(https://creativecommons.org/licenses/by-sa/4.0/). Its pairs were selected, merged and weighted from:",
    credits.join("\n"),
  ];
  await writeFile(join(values.out, `${code}.md`), `${notice.join("\n\n")}\n`);
  console.error(`${code}: ${rows.length} pairs`);
}

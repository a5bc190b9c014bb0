// V1 on Flores devtest for English with each other language, in both directions, as rows of a Markdown table.
// Usage: languages.js OUT [CODE...] leaves the records in OUT/MATRIX-EMBEDDED. Without codes it takes all 203.
import { join } from "node:path";
import { loadLanguage, writeCodeSwitched } from "@codeswitch/core";
import { loadAnalyzer } from "@codeswitch/core/analyze/analyzer";
import { FLORES_CODES } from "@codeswitch/core/languages/flores";
import { ENGLISH } from "@codeswitch/core/languages/language";
import { dataPath } from "../data.js";

const [folder, ...given] = process.argv.slice(2);
const ANALYSES = { model: "model", given: "model", projection: "tagger", frequency: "projected" };

async function figures(matrixLang: string, embeddedLang: string): Promise<string[]> {
  const out = join(folder, `${matrixLang}-${embeddedLang}`);
  const options = { matrixLang, embeddedLang, flores: dataPath("flores200"), out, force: true, threads: 1 };
  const [{ mixed, cmi }] = (await writeCodeSwitched(options)).summary.variants;
  return [mixed.toFixed(1), cmi.toFixed(1)];
}

for (const code of given.length > 0 ? given : [...FLORES_CODES].filter((code) => code !== ENGLISH)) {
  const language = await loadLanguage(code);
  const profile = language.grammar ? "grammar" : language.functionWords ? "words" : "";
  const support = [`\`${code}\``, language.name, ANALYSES[(await loadAnalyzer(language)).origin], profile];
  console.log(`| ${[...support, ...(await figures(ENGLISH, code)), ...(await figures(code, ENGLISH))].join(" | ")} |`);
}

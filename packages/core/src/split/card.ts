import type { Manifest } from "../generate/manifest.js";
import type { LanguagePair } from "../languages/language.js";
import { sum } from "../measure/metrics.js";
import { SPLITS } from "./options.js";
import type { SplitSummary } from "./summary.js";

export interface CardSettings {
  readonly languages: LanguagePair;
  readonly flores?: string;
  readonly license?: string;
  readonly command?: string;
}

const FLORES_LICENSE = "cc-by-sa-4.0";

/** A fence longer than any in the text, so that paths and options stay text. */
function fenced(language: string, text: string): string {
  const fence = "`".repeat(Math.max(2, ...(text.match(/`+/g) ?? []).map((run) => run.length)) + 1);
  return `${fence}${language}\n${text}\n${fence}`;
}

function table(header: readonly string[], rows: readonly (readonly (string | number | null | undefined)[])[]): string {
  const lines = [header, header.map(() => "---"), ...rows];
  return lines.map((cells) => `| ${cells.map((cell) => cell ?? "n/a").join(" | ")} |`).join("\n");
}

function licenceText({ flores, license }: CardSettings): string {
  if (license) return `The records hold the source sentences, whose licence is ${license}.`;
  if (flores === undefined) {
    return "The records hold the source sentences, so the sources' licence applies. It was not stated when the set was made.";
  }
  return (
    "The sentences were read from a Flores folder. Flores (NLLB Team 2022) is under " +
    "[CC BY-SA 4.0](https://creativecommons.org/licenses/by-sa/4.0/), and so is what is made of it. " +
    "Its keepers ask that it not be re-hosted where crawlers can reach it."
  );
}

/** The YAML that Hugging Face reads. It refuses a split without rows, so those are not listed. */
function frontMatter({ bands }: SplitSummary, { languages, flores, license }: CardSettings): string {
  const filled = SPLITS.filter((split) => bands.some(({ splits }) => splits[split] > 0));
  const tags = [languages.matrix, languages.embedded].map(({ code }) => new Intl.Locale(code.slice(0, 3)).language);
  return [
    "---",
    `language: ${JSON.stringify([...new Set(tags)])}`,
    `license: ${JSON.stringify(license ?? (flores === undefined ? "unknown" : FLORES_LICENSE))}`,
    "annotations_creators: [machine-generated]",
    "task_categories: [translation, token-classification]",
    "tags: [code-switching, synthetic]",
    "configs:",
    "- config_name: default",
    "  data_files:",
    ...filled.flatMap((split) => [`  - split: ${split}`, `    path: ${split}.parquet`]),
    "---",
  ].join("\n");
}

/** The data set's README. */
export function cardOf({ summary, settings, inputs, versions }: Manifest<SplitSummary>, card: CardSettings): string {
  const { matrix, embedded } = card.languages;
  const { pairs, used, bands, leftOut, shortfalls } = summary;
  const nested = bands[0].level !== undefined;
  const figures = table(
    [nested ? "Level (band)" : "Band", ...SPLITS, "CMI", "I-index", "Noun share", "Confidence"],
    [
      ...bands.map(({ band, level, splits, cmi, iIndex, nounShare, confidence }) => [
        nested ? `${level} (${band})` : band,
        ...SPLITS.map((split) => splits[split]),
        ...[cmi, iIndex, nounShare, confidence],
      ]),
      ["all", ...SPLITS.map((split) => sum(bands.map(({ splits }) => splits[split]))), "", "", "", ""],
    ],
  );
  const omissions = Object.entries(leftOut).map(([reason, count]) => `${count} ${reason}`);
  const files = table(
    ["File", "Content"],
    [
      ["`SPLIT.jsonl`, `SPLIT.parquet`", "The records: sentence, sources, tokens, languages, switches and band"],
      ["`SPLIT.txt`", "The mixed sentences, one on each line"],
      ["`SPLIT.matrix.txt`, `SPLIT.embedded.txt`", "Their two sources, line by line"],
      ["`SPLIT.reference.txt`", "Their reference translations, or the matrix sentences where none were given"],
      [
        "`SPLIT.conll`",
        `Words with LinCE's tags: \`lang1\` (${matrix.name}), \`lang2\` (${embedded.name}), \`ne\`, \`other\``,
      ],
    ],
  );
  const call = `import { writeSplits } from "codeswitch";\n\nawait writeSplits(${JSON.stringify({ ...settings, out: "OUT" }, null, 2)});`;
  const sources = inputs.map(({ path, sha256 }) => `${sha256}  ${path}`).join("\n");
  return `${[
    frontMatter(summary, card),
    `# Synthetic ${matrix.name}-${embedded.name} code-switched text`,
    `${matrix.name} sentences (${matrix.code}) in which words and phrases are replaced by their ${embedded.name} ` +
      `translations (${embedded.code}). A program made the sentences and their tags, and no person has checked them.`,
    nested
      ? "Each sentence comes at every level of the code-mixing index (CMI), and a level's switches are kept in the next."
      : "Each sentence is in one band of the code-mixing index (CMI), which includes its lower edge but not its upper.",
    figures,
    `Confidence is the share of switches expected to be right. Of ${pairs} pairs, ${used} are used` +
      `${omissions.length > 0 ? `; left out are ${omissions.join(", ")}` : ""}. ` +
      "No source sentence, duplicate of one or Flores article is in two splits.",
    ...shortfalls,
    "## Files",
    files,
    "## Sources and licence",
    licenceText(card),
    sources ? `The inputs, with their SHA-256:\n\n${fenced("text", sources)}` : "The pairs were given in memory.",
    "## Rebuilding",
    `With codeswitch ${versions.codeswitch} and the same inputs, this gives the same records:`,
    card.command === undefined ? fenced("js", call) : fenced("sh", card.command),
  ].join("\n\n")}\n`;
}

import { InputError, inputName } from "@codeswitch/base";
import type { Format } from "../options.js";
import { commonest } from "./table.js";

export interface Layout {
  readonly delimiter: string;
  /** Whether CSV's quoting applies. In plain TSV a quote is text, since sentences often begin with one. */
  readonly quoted: boolean;
}

const TSV: Layout = { delimiter: "\t", quoted: false };
const BARS: Layout = { delimiter: "|||", quoted: false };
const QUOTED_CELL = /(^|[,;\t]) *"[^"]*(?:""[^"]*)*"/gm;

/** The share of lines that a delimiter cuts into the commonest number of cells. */
function regularity(lines: readonly string[], delimiter: string): number {
  const widths = lines.map((line) => line.split(delimiter).length).filter((width) => width > 1);
  const usual = commonest(widths);
  return widths.filter((width) => width === usual).length / (lines.length || 1);
}

function bestCsv(lines: readonly string[]): Layout & { score: number } {
  const bare = lines.join("\n").replace(QUOTED_CELL, "$1x");
  const scored = [",", ";", "\t"].map((delimiter) => {
    // Punctuation has a space after it and a delimiter seldom does, which settles a tie.
    const spaced = bare.split(`${delimiter} `).length / bare.split(delimiter).length;
    return { delimiter, quoted: true, score: regularity(bare.split("\n"), delimiter), spaced };
  });
  return scored.sort((a, b) => b.score - a.score || a.spaced - b.spaced)[0];
}

/** R and some spreadsheets quote every text cell of a TSV file. */
function tabLayout(lines: readonly string[]): Layout {
  const texts = lines.flatMap((line) => line.split("\t")).filter((cell) => /\p{L}/u.test(cell));
  return {
    delimiter: "\t",
    quoted: lines.length > 1 && texts.length > 0 && texts.every((cell) => /^".*"$/s.test(cell)),
  };
}

function isJsonRecord(line: string): boolean {
  try {
    return typeof JSON.parse(line) === "object";
  } catch {
    return false;
  }
}

/** Tells the layout from a file's first lines that are not blank. Its name counts only where they leave doubt. */
export function detectLayout(path: string, lines: readonly string[], format?: Format): Layout | "jsonl" {
  if (format === "jsonl") return format;
  if (format !== undefined) return format === "csv" ? bestCsv(lines) : format === "bars" ? BARS : TSV;

  const extension = /\.(\w+)(?:\.gz)?$/.exec(path.toLowerCase())?.[1] ?? "";
  const [first = ""] = lines;
  if (/^(jsonl?|ndjson)$/.test(extension) || /^\s*\{\s*"/.test(first) || isJsonRecord(first)) return "jsonl";
  if (extension === "parquet") throw new InputError(`${inputName(path)} is not a Parquet file. Copy or make it again.`);

  const share = (mark: string) => lines.filter((line) => line.includes(mark)).length / (lines.length || 1);
  const [tabs, bars] = [share("\t"), share("|||")];
  const csv = bestCsv(lines);
  if (bars >= 0.5 && (bars > tabs || (bars === tabs && extension !== "tsv"))) return BARS;
  if (extension === "csv" && csv.score > 0) return csv;
  if (tabs >= 0.5) return tabLayout(lines);
  // Prose has commas too, so a file that is not named .csv must look like one throughout.
  const unspaced = lines.filter((line) => line.replaceAll(`${csv.delimiter} `, "").includes(csv.delimiter));
  if (csv.score >= 0.6 && unspaced.length >= 0.6 * lines.length) return csv;
  return bars > tabs ? BARS : TSV;
}

import { didYouMean, InputError } from "@codeswitch/base";
import { namesRole, plainName } from "./column-names.js";
import { ROLES, type Role } from "./row.js";
import type { Table } from "./tables/table.js";

export type Column = string | number;

export function isNumbered(column: Column): boolean {
  return /^\d+$/.test(String(column));
}

function listed({ header, width }: Table): string {
  if (!header) return `It has ${width} ${width === 1 ? "column" : "columns"} and no header.`;
  return `Its columns are ${header
    .slice(0, 20)
    .map((name) => JSON.stringify(name.slice(0, 40)))
    .join(", ")}.`;
}

/** The position of a column given by its name, in any letter case, or by its number from 1. */
export function findColumn(table: Table, column: Column): number {
  const { header = [], width, name } = table;
  const asked = String(column);
  const ways = isNumbered(column)
    ? [(_: string, k: number) => k + 1 === Number(column)]
    : [
        (name: string) => name === asked,
        (name: string) => plainName(name) === plainName(asked),
        (name: string) => plainName(name.slice(name.indexOf(".") + 1)) === plainName(asked),
      ];
  for (const matches of ways) {
    const found = Array.from({ length: width }, (_, k) => k).filter((k) => matches(header[k] ?? "", k));
    if (found.length > 1) throw new InputError(`${name} has ${found.length} columns named "${asked}". Give a number.`);
    if (found.length === 1) return found[0];
  }
  const hint = isNumbered(column) ? "" : didYouMean(asked, header);
  throw new InputError(`${name} has no column "${asked}". ${listed(table)}${hint}`);
}

export interface ColumnRequest {
  readonly columns?: readonly Column[];
  readonly kept: readonly number[];
  /** The language of each text that is wanted. The embedded text may be missing if `monolingual`. */
  readonly codes: Partial<Record<Role, string>>;
  readonly monolingual: boolean;
  readonly languageOf: (name: string) => string | undefined;
}

/** Which column holds which text: as the user says, else by the header's languages or roles, else in order. */
export function chooseColumns(table: Table, request: ColumnRequest): Map<Role, number> {
  const { columns = [], codes, languageOf, monolingual, kept } = request;
  const { header = [], width, sample, name } = table;
  const all = Array.from({ length: width }, (_, k) => k);
  const values = (k: number) => sample.map((cells) => cells[k]).filter((cell) => cell != null && cell !== "");
  const texts = all.filter((k) => values(k).every((cell) => typeof cell !== "object"));
  const holds = (pattern: RegExp) => (k: number) =>
    values(k).some((cell) => typeof cell === "string" && pattern.test(cell));
  // Keys, labels and URLs are one ASCII word.
  const holdsSentences = holds(/\S\s+\S|[^\0-\x7f]/);
  const chosen = new Map<Role, number>(columns.map((column, k) => [ROLES[k], findColumn(table, column)]));
  const isFree = (k: number) => k !== chosen.get("matrix") && k !== chosen.get("embedded");

  // A column named "id" is Indonesian only if no other column is.
  const inLanguage = (code?: string) =>
    texts
      .filter((k) => code !== undefined && languageOf(header[k] ?? "") === code)
      .sort((a, b) => Number(plainName(header[a]) === "id") - Number(plainName(header[b]) === "id"));
  for (const role of ROLES.filter((open) => !chosen.has(open))) {
    const [found] = inLanguage(codes[role]).filter((k) => role === "reference" || isFree(k));
    if (found !== undefined) chosen.set(role, found);
  }
  // "source" may also say where a sentence comes from, and "target" be its label.
  const sentences = texts.filter(holdsSentences);
  for (const role of ROLES.filter((open) => !chosen.has(open))) {
    const found = (sentences.length >= 2 ? sentences : texts).filter(
      (k) => isFree(k) && namesRole(header[k] ?? "", role),
    );
    if (found.length === 1) chosen.set(role, found[0]);
  }

  const missing = (["matrix", "embedded"] as const).filter((role) => !chosen.has(role));
  if (missing.length === 0 || (monolingual && chosen.has("matrix"))) return checked(table, chosen);

  // Ever narrower guesses at which of the other columns hold sentences. The first to leave the right number wins.
  const taken = new Set(chosen.values());
  const isOtherLanguage = (k: number) => plainName(header[k] ?? "") !== "id" && languageOf(header[k] ?? "");
  const guesses = [
    (k: number) => !taken.has(k) && !isOtherLanguage(k) && plainName(header[k] ?? "") !== "id",
    (k: number) => !kept.includes(k),
    // Numbers and word links have no letter but the p of a possible link.
    holds(/[^\P{L}p]/u),
    holdsSentences,
  ];
  let candidates = texts;
  for (const guess of guesses) {
    candidates = candidates.filter(guess);
    if (candidates.length > missing.length) continue;
    if (candidates.length < (monolingual ? 1 : missing.length)) break;
    for (const [k, column] of candidates.entries()) chosen.set(missing[k], column);
    return checked(table, chosen);
  }
  if (width === 1) throw new InputError(`${name} ${whyOneColumn(String(sample[0]?.[0]))}`);
  const sought = missing.map((role) => `the ${role} text (${codes[role]})`).join(" and ");
  throw new InputError(`Cannot tell where ${name} holds ${sought}. ${listed(table)} Choose with option "columns".`);
}

function whyOneColumn(line: string): string {
  const mark = /\t|\|(?:[ "]{0,2}\|){0,5}/.exec(line)?.[0];
  if (mark === undefined) {
    return 'has only one column. Put a tab or ||| between the sides, or name its layout with option "format".';
  }
  if (mark === "\t" || mark === "|||") {
    return `has ${mark === "\t" ? "a tab" : mark} between the sides, which does not fit option "format". Leave that out.`;
  }
  return `has ${mark} where ||| should part the sides. Write three bars with nothing between them, or a tab.`;
}

function checked({ name }: Table, chosen: Map<Role, number>): Map<Role, number> {
  if (chosen.get("matrix") !== chosen.get("embedded")) return chosen;
  throw new InputError(`Both sides would be the same column of ${name}. Give two different ones in option "columns".`);
}

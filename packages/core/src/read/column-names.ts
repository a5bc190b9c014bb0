import { identifyLanguage } from "../languages/codes.js";
import { FLORES_CODES, floresNames } from "../languages/flores.js";
import { wordSet } from "../languages/words.js";
import type { Role } from "./row.js";

const ROLE_WORDS: Readonly<Record<Role, ReadonlySet<string>>> = {
  matrix: wordSet("matrix source src original input"),
  embedded: wordSet("embedded target tgt trg translation translated output"),
  english: new Set(),
  reference: wordSet("reference ref"),
};
/** Words that say only that a column holds text: `sentence_eng_Latn`, `Source text`. */
const TEXT_WORDS = wordSet("sentence sentences sent text texts segment string line utterance word words phrase");
const OTHER_WORDS = wordSet(`
  id idx index key no nr label labels tag category class score url domain topic split date note notes comment links
  alignment lang language col column a b l
`);

/** A name as it is compared: in lower case, with one space between its words. */
export function plainName(name: string): string {
  const spaced = name.normalize("NFC").replace(/(?<=\p{Ll})(?=\p{Lu}\p{Ll})/gu, " ");
  return (spaced.toLowerCase().match(/[\p{L}\p{M}]+|\d+/gu) ?? []).join(" ");
}

/** What remains of a name without the words for text, and without the object that holds the field. */
function core(name: string): string {
  const words = plainName(name.replace(/^[\w-]+\.(?=[\w-]+$)/, "")).split(" ");
  return words.filter((word) => !TEXT_WORDS.has(word)).join(" ");
}

export function namesRole(name: string, role: Role): boolean {
  return ROLE_WORDS[role].has(core(name));
}

function coded(name: string): string | undefined {
  if (!/^[a-z]{2,3}( [a-z]{2,5})?$/.test(name)) return undefined;
  try {
    return identifyLanguage(name.replace(" ", "_")).code;
  } catch {
    return undefined;
  }
}

/** Tells which of the `codes` a column's name stands for: `de`, `deu_Latn`, `text_de`, `German`, `Deutsch`. */
export function languageNamer(codes: readonly string[]): (name: string) => string | undefined {
  const asCodes = new Map<string, string | undefined>();
  let spelled: Map<string, string> | undefined;
  const spell = (code: string): [string, string][] => {
    const tag = new Intl.Locale(code.slice(0, 3)).language;
    const displayed = ["en", ...codes].map((reader) => new Intl.DisplayNames(reader.slice(0, 3), { type: "language" }));
    const names = [
      ...floresNames(code),
      identifyLanguage(code).name,
      ...displayed.map((names) => names.of(tag) ?? tag),
    ];
    return names.map((name) => [plainName(name), code]);
  };
  return (name) => {
    if (name.length > 60) return undefined;
    const words = core(name).split(" ");
    const bare = words.filter((word) => !ROLE_WORDS.matrix.has(word) && !ROLE_WORDS.embedded.has(word));
    const wanted = (bare.length > 0 ? bare : words).join(" ");
    if (wanted === "" || bare.length > 3) return undefined;
    if (!asCodes.has(wanted)) asCodes.set(wanted, coded(wanted));
    const code = asCodes.get(wanted);
    if (code !== undefined && codes.includes(code)) return code;
    spelled ??= new Map(codes.toReversed().flatMap(spell));
    return spelled.get(wanted) ?? (code !== undefined && FLORES_CODES.has(code) ? code : undefined);
  };
}

/** A header shows in its first cells, and asking what a cell means is slow. */
const TELLING_CELLS = 100;

/** Whether a row reads as column names: two different ones are known, or it has all that the user asked for. */
export function isHeaderRow(
  cells: readonly string[],
  asked: readonly string[],
  languageOf: (name: string) => string | undefined,
): boolean {
  const names = cells.map((cell) => plainName(cell.slice(0, 200)));
  if (asked.length > 0 && asked.every((name) => names.includes(plainName(name)))) return true;
  const isKnownWord = (word: string) =>
    /^\d$/.test(word) || [TEXT_WORDS, OTHER_WORDS, ...Object.values(ROLE_WORDS)].some((words) => words.has(word));
  const meanings = names.slice(0, TELLING_CELLS).flatMap((name, k) => {
    // Closing punctuation marks a sentence, however short: "No."
    if (!/\p{L}{2}/u.test(name) || /[.!?]$/.test(cells[k].trim())) return [];
    return name.split(" ").every(isKnownWord) ? [name] : (languageOf(cells[k]) ?? []);
  });
  return new Set(meanings).size >= 2;
}

import { readdir, readFile } from "node:fs/promises";
import { assetPath, InputError } from "@codeswitch/base";
import { z } from "zod";
import { composeDictionaries } from "./compose.js";
import { type Dictionary, type DictionaryEntry, WORD_CLASSES } from "./entry.js";

const ENGLISH = "eng_Latn";
const CACHED_PAIRS = 12;

/** The first line of `dictionaries/CODE.tsv`. The weights are percentages: from English, then into English. */
export const SHIPPED_HEADER = "# codeswitch dictionary 1: English, translation, class, forward, backward";

const ROW = `([^\\t\\n]+)\\t([^\\t\\n]+)\\t(${WORD_CLASSES.join("|")}|)\\t(\\d+)\\t(\\d+)\\n`;
const fileSchema = z.string().startsWith(`${SHIPPED_HEADER}\n`);

const cache = new Map<string, Promise<Dictionary>>();

/**
 * The dictionary that ships for two Flores-200 codes. A pair without English is composed through it, and a pair
 * with no dictionary gets an empty one. Words have their usual capitals, and are mostly in dictionary form.
 */
export function shippedDictionary(sourceCode: string, targetCode: string): Promise<Dictionary> {
  const key = `${sourceCode} ${targetCode}`;
  let dictionary = cache.get(key);
  if (!dictionary) {
    if (cache.size >= CACHED_PAIRS) cache.delete([...cache.keys()][0]);
    dictionary = load(sourceCode, targetCode);
    cache.set(key, dictionary);
  }
  return dictionary;
}

/** The codes of the languages that have a dictionary with English. */
export async function shippedLanguages(): Promise<string[]> {
  const names = await readdir(assetPath("dictionaries"));
  return names.flatMap((name) => /^(\w+)\.tsv$/.exec(name)?.[1] ?? []).sort();
}

async function load(sourceCode: string, targetCode: string): Promise<Dictionary> {
  const known = [ENGLISH, ...(await shippedLanguages())];
  if (sourceCode === targetCode || !known.includes(sourceCode) || !known.includes(targetCode)) return [];
  if (sourceCode === ENGLISH) return readShipped(targetCode, true);
  if (targetCode === ENGLISH) return readShipped(sourceCode, false);
  const halves = await Promise.all([shippedDictionary(sourceCode, ENGLISH), shippedDictionary(ENGLISH, targetCode)]);
  return composeDictionaries(...halves);
}

/** These files are clean and read at every start, so one pattern checks and splits a row. */
async function readShipped(code: string, fromEnglish: boolean): Promise<Dictionary> {
  const path = assetPath("dictionaries", `${code}.tsv`);
  const text = await readFile(path, "utf8");
  const damaged = () => new InputError(`${path} is damaged or from another version. Install codeswitch again.`);
  if (!fileSchema.safeParse(text).success) throw damaged();
  const entries: DictionaryEntry[] = [];
  const row = new RegExp(ROW, "y");
  for (row.lastIndex = SHIPPED_HEADER.length + 1; row.lastIndex < text.length; ) {
    const cells = row.exec(text);
    if (!cells) throw damaged();
    const wordClass = WORD_CLASSES.find((name) => name === cells[3]);
    entries.push(
      fromEnglish
        ? { source: cells[1], target: cells[2], weight: Number(cells[4]) / 100, wordClass }
        : { source: cells[2], target: cells[1], weight: Number(cells[5]) / 100, wordClass },
    );
  }
  return entries;
}

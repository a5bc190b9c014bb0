import { existsSync } from "node:fs";
import { InputError, type ReadOptions, readLines } from "@codeswitch/base";
import { CEDICT_LINE, cedictEntries } from "./cedict.js";
import { DICTD_SUFFIX, readDictd } from "./dictd.js";
import type { Dictionary } from "./entry.js";
import { lineError, type NumberedLine, wordListEntries } from "./word-list.js";

/**
 * Reads a word list, CC-CEDICT or a FreeDict dictd database, in the direction that the file has.
 * `orientDictionary` turns it to suit a text.
 */
export async function readDictionary(path: string, options: ReadOptions = {}): Promise<Dictionary> {
  const dictionary = isDictd(path) ? await readDictd(path, options.signal) : await readList(path, options);
  if (dictionary.length === 0) {
    throw new InputError(`${path} has no dictionary entries. Each line needs a word, a tab and its translation.`);
  }
  return dictionary;
}

/** Plain word lists are called `.dict` too. */
function isDictd(path: string): boolean {
  return path.endsWith(".dict") ? existsSync(path.replace(DICTD_SUFFIX, ".index")) : DICTD_SUFFIX.test(path);
}

async function readList(path: string, options: ReadOptions): Promise<Dictionary> {
  const lines = (await readLines(path, options))
    .map((text, index) => ({ text: text.normalize("NFC"), number: index + 1 }))
    .filter(({ text }) => !/^\s*(?:#|$)/.test(text));
  return CEDICT_LINE.test(lines[0]?.text.trim() ?? "") ? readCedict(lines, path) : wordListEntries(lines, path);
}

/** Both spellings of a word become entries, so that one file serves simplified and traditional text. */
function readCedict(lines: readonly NumberedLine[], path: string): Dictionary {
  return lines.flatMap((line) => {
    const [, traditional, simplified, pinyin, definitions] = CEDICT_LINE.exec(line.text.trim()) ?? [];
    if (definitions === undefined) {
      const remedy = "Write it as TRADITIONAL SIMPLIFIED [pinyin] /definition/, or delete it.";
      throw lineError(path, line, `is not a CC-CEDICT entry like the lines before it. ${remedy}`);
    }
    const entries = cedictEntries(simplified, pinyin, definitions.split("/"));
    return traditional === simplified
      ? entries
      : [...entries, ...entries.map((entry) => ({ ...entry, source: traditional }))];
  });
}

import { faultAt, type Row } from "../analyze/formats/blocks.js";
import { TAGS } from "../sentence.js";
import { OTHER } from "./metrics.js";

/** A sentence with the file's own tags. */
export interface ColumnSentence {
  readonly tokens: string[];
  readonly langs: string[];
  readonly classes: (string | undefined)[];
}

const CLASSES = new Set<string>(TAGS);
const classOf = (label: string | undefined): string | undefined => (CLASSES.has(label ?? "") ? label : undefined);

/** A hash sign with a tag after it is a word or a hashtag. */
export const isComment = (text: string): boolean => text.startsWith("#") && !/^#\S*\t|^#\S+ +[\w-]+$/.test(text);

/** A word, its language and perhaps its part of speech on each line, as LinCE has them. */
export function parseTagged(path: string, rows: readonly Row[]): ColumnSentence {
  const sentence: ColumnSentence = { tokens: [], langs: [], classes: [] };
  for (const { text, line, hasTabs } of rows) {
    if (isComment(text)) continue;
    // The look-behind tries a run of spaces once, not again from each of them.
    const cells = text.split(hasTabs ? /(?<! ) *\t\s*/ : /\s+/);
    // A quoted tag shows that a spreadsheet quoted every cell.
    const fields = cells[1]?.startsWith('"') ? cells.map((cell) => cell.replace(/^"(.*)"$/, "$1")) : cells;
    if (fields.length < 2 || (!hasTabs && fields.length > 3)) {
      throw faultAt(path, line, `expected a word, a tab and its language, but found "${text.slice(0, 60)}".`);
    }
    sentence.tokens.push(fields[0].normalize());
    sentence.langs.push(fields[1]);
    sentence.classes.push(classOf(fields[2]));
  }
  return sentence;
}

/** Reads `Lang=` in the last column, and needs no tree. A token of several syntactic words counts once. */
export function parseConllu(path: string, rows: readonly Row[]): ColumnSentence {
  const sentence: ColumnSentence = { tokens: [], langs: [], classes: [] };
  let covered = 0;
  for (const { text, line } of rows) {
    if (text.startsWith("#")) continue;
    const fields = text.split("\t");
    const [, first, mark, last] = /^(\d+)(?:([-.])(\d+))?$/.exec(fields[0]) ?? [];
    if (fields.length !== 10 || first === undefined) {
      throw faultAt(path, line, `expected the ten columns of CoNLL-U, but found "${text.slice(0, 60)}".`);
    }
    if (mark === ".") continue;
    if (first === "1" && sentence.tokens.length > (covered > 1 ? 1 : 0)) {
      throw faultAt(path, line, "a new sentence starts here. Put a blank line after each sentence.");
    }
    const lang = /(?:^|\|)lang=([^|]+)/i.exec(fields[9])?.[1] ?? OTHER;
    if (Number(first) > covered) {
      sentence.tokens.push(fields[1].normalize());
      sentence.langs.push(lang);
      sentence.classes.push(classOf(fields[3]));
      covered = Number(last ?? first);
    } else {
      const token = sentence.tokens.length - 1;
      sentence.classes[token] ??= classOf(fields[3]);
      if (sentence.langs[token] === OTHER) sentence.langs[token] = lang;
    }
  }
  return sentence;
}

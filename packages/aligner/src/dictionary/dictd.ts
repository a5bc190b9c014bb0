import { isUtf8 } from "node:buffer";
import { existsSync } from "node:fs";
import { buffer } from "node:stream/consumers";
import { InputError, readBytes, readLines } from "@codeswitch/base";
import { type DictionaryEntry, senseWeight, wordClassNamed } from "./entry.js";

/** The three names that a dictd database's two files can have. */
export const DICTD_SUFFIX = /\.(?:index|dict|dict\.dz)$/;

const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const INDEX_LINE = /^([^\t]*)\t([A-Za-z\d+/]+)\t([A-Za-z\d+/]+)(?:\t|$)/;
const LABELS = /\([^()]*\)|\[[^[\]]*\]|<[^<>]*>|\{[^{}]*\}|(?:^| )\/+[^/ ][^/]*\/+(?= |,|$)/g;
/** The Ding dictionaries write a verb's object into the entry: "etw. kaufen", "buy sth.". */
const PLACEHOLDERS = /(?<![^ /])(?:sth|sb|etw|jd[mns]?)\.(?:'s)?\/?/g;
const LONGEST_PHRASE = 5;
const LINE_FEED = 10;

/**
 * Reads a FreeDict database, given either of its files. The index holds a headword, then the offset and length of its
 * article in base 64; the articles are in one text, which dictzip compresses as plain gzip.
 */
export async function readDictd(path: string, signal?: AbortSignal): Promise<DictionaryEntry[]> {
  const stem = path.replace(DICTD_SUFFIX, "");
  const indexPath = `${stem}.index`;
  const index = await readLines(indexPath, { signal, unicodeOnly: true });
  const articlesPath = existsSync(`${stem}.dict`) ? `${stem}.dict` : `${stem}.dict.dz`;
  const articles = await buffer(readBytes(articlesPath, { signal }));
  // Converting the file would move the offsets, so that is no remedy.
  if (!isUtf8(articles))
    throw new InputError(`${articlesPath} is not UTF-8 text. Use a UTF-8 edition of the database.`);
  const seen = new Set<number>();
  return index.flatMap((line, number) => {
    if (line.trim() === "") return [];
    const [, headword, ...numerals] = INDEX_LINE.exec(line.trimEnd()) ?? [];
    const [start, length] = numerals.map((text) =>
      [...text].reduce((sum, digit) => sum * 64 + DIGITS.indexOf(digit), 0),
    );
    // Articles are whole lines. Saving the text anew, as with CRLF, moves them away from their offsets.
    if (!(start + length <= articles.length) || (start > 0 && articles[start - 1] !== LINE_FEED)) {
      throw new InputError(
        `${indexPath}, line ${number + 1} does not point to an article. Install or copy both dictd files again, unchanged.`,
      );
    }
    if (/^00-?database/.test(headword) || seen.has(start)) return [];
    seen.add(start);
    return articleEntries(articles.toString("utf8", start, start + length));
  });
}

/**
 * An article opens with `headword /sound/ <class>`. Its translations are the next line, or the lines numbered from
 * "1."; all other lines are definitions, examples and cross-references.
 */
function articleEntries(article: string): DictionaryEntry[] {
  const [head, ...body] = article.split("\n").filter((line) => line.trim() !== "");
  if (body.length === 0) return [];
  const senses: string[] = [];
  for (const line of body) {
    const number = `${senses.length + 1}.`;
    if (line.startsWith(`${number} `) || line === number) senses.push(line.slice(number.length));
    else if (senses.length === 0) break;
  }
  if (senses.length === 0 && !/^\s+(?:"|\w+:)/.test(body[0])) senses.push(body[0]);

  const tags = /<([^<>]*)>\s*$/.exec(head)?.[1].split(/, */) ?? [];
  const wordClass = tags.map(wordClassNamed).find((found) => found !== undefined);
  // A sense may end in its first definition's number, or go on with idioms after a full stop.
  const targets = new Set(senses.flatMap((sense) => phrases(sense.replace(/ \d+\.$/, ""))));
  return phrases(head).flatMap((source) =>
    [...targets].map((target, rank) => ({ source, target, weight: senseWeight(rank), wordClass })),
  );
}

function phrases(text: string): string[] {
  const bare = text
    .replace(LABELS, " ")
    .replace(PLACEHOLDERS, " ")
    .replace(/(?<=\p{Ll}{3})\.(?: .*|\s*)$/u, "");
  return bare
    .split(/[,;]/)
    .map((phrase) =>
      phrase
        .replace(/[\s~]+/g, " ")
        .replaceAll("\u2010", "-")
        .replace(/^ ?(?:(?:[IVX]+|\d+)\. )+/, "")
        .trim()
        .normalize("NFC"),
    )
    .filter((phrase) => /\p{L}/u.test(phrase) && phrase.split(" ").length <= LONGEST_PHRASE);
}

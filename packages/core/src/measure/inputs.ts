import { Readable } from "node:stream";
import {
  InputError,
  inputName,
  pathOption,
  type ReadOptions,
  readBytes,
  readLineBatches,
  readText,
  UsageError,
} from "@codeswitch/base";
import { z } from "zod";
import { readBlocks } from "../analyze/formats/blocks.js";
import { peek } from "../read/peek.js";
import { isComment, parseConllu, parseTagged } from "./columns.js";
import { identifierOptions, loadIdentifier } from "./identify.js";
import { OTHER, type Tagged } from "./metrics.js";
import { groupOf, measuredRecord, parseRecords } from "./records.js";
import { tagReader } from "./tags.js";

export const TEXT_FORMATS = ["records", "tagged", "conllu", "text"] as const;

export type TextFormat = (typeof TEXT_FORMATS)[number];

/** How to read a file of mixed text. */
export const mixedTextOptions = {
  /** `-` is standard input. */
  file: pathOption,
  format: z.string().toLowerCase().pipe(z.enum(TEXT_FORMATS)).optional(),
  ...identifierOptions,
  /** The languages of plain text, or the tags that count as languages. */
  langs: identifierOptions.langs.optional(),
};

export type MixedTextSettings = z.output<z.ZodObject<typeof mixedTextOptions>>;

export interface MixedSentence extends Tagged {
  readonly tokens: readonly string[];
  /** A record's level, band or variant. */
  readonly group?: string;
}

export interface MixedText {
  readonly format: TextFormat;
  /** Where the words' languages come from. */
  readonly source: string;
  /** The languages as the sentences name them, if the options gave any. */
  readonly langs?: readonly string[];
  readonly batches: AsyncIterable<readonly MixedSentence[]>;
}

const SAMPLE_BYTES = 20_000;
const BATCH_SENTENCES = 200;

function detectFormat(sample: readonly string[]): TextFormat {
  const lines = sample.map((line) => line.trim()).filter((line) => /[^,;]/.test(line) && !isComment(line));
  const mostly = (pattern: RegExp) => lines.filter((line) => pattern.test(line)).length > lines.length / 2;
  if (/^\[?\{\s*(?:"|$)|^\[$/.test(lines[0] ?? "") || mostly(/^\{"/)) return "records";
  if (mostly(/^\d[-.\d]*(?:\t[^\t]*){9}$/)) return "conllu";
  // Lines of two words are a word and its tag if the second words are only a few that repeat. Saved as CSV they
  // must not pass for plain text either.
  const tags = lines.flatMap((line) => /^\S+(?:\s+|[,;]"?)([\w&+-]+)"?$/.exec(line)?.[1] ?? []);
  const repeats = tags.length > 0.9 * lines.length && new Set(tags).size <= tags.length / 3;
  return repeats || mostly(/^\S+ *\t\s*"?[\w&+-]+"?(?:\t|$)/) ? "tagged" : "text";
}

async function openingLines(head: readonly Uint8Array[], settings: MixedTextSettings): Promise<string[]> {
  let opening = "";
  // The loop ends before the decoder does, which would refuse a character that the last chunk cuts.
  let chunks = head.length;
  for await (const text of readText(settings.file, { ...settings, bytes: Readable.from(head) })) {
    opening += text;
    if (--chunks === 0) break;
  }
  return opening.slice(0, SAMPLE_BYTES).split(/\r?\n|\r/);
}

async function* columnBatches(path: string, format: TextFormat, reading: ReadOptions) {
  const parse = format === "conllu" ? parseConllu : parseTagged;
  let batch: MixedSentence[] = [];
  for await (const rows of readBlocks(path, reading)) {
    const sentence = parse(path, rows);
    if (sentence.tokens.length === 0 || batch.push(sentence) < BATCH_SENTENCES) continue;
    yield batch;
    batch = [];
  }
  yield batch;
}

async function* recordBatches(path: string, reading: ReadOptions) {
  for await (const records of parseRecords(measuredRecord, path, readLineBatches(path, reading))) {
    yield records.map((record): MixedSentence => ({ group: groupOf(record), ...record }));
  }
}

/** Turns the file's tags into languages, and refuses a file in which none is one. */
async function* withLanguages(batches: MixedText["batches"], { file, langs }: MixedTextSettings, format: TextFormat) {
  const languageOf = tagReader(langs);
  const unused = new Set<string>();
  let hasWords = false;
  for await (const batch of batches) {
    yield batch.map((sentence) => {
      const { matrixLang } = sentence;
      const read = sentence.langs.map(languageOf);
      hasWords ||= read.some((lang) => lang !== OTHER);
      if (!hasWords) for (const tag of sentence.langs) if (unused.size < 8) unused.add(tag.slice(0, 20));
      return { ...sentence, langs: read, matrixLang: matrixLang && languageOf(matrixLang) };
    });
  }
  if (hasWords || unused.size === 0) return;
  const tags = `Its tags are ${[...unused].join(", ")}. Name those that are languages with option "langs".`;
  const remedy = format === "conllu" && !langs ? "CoNLL-U gives a word's language as Lang= in the last column." : tags;
  throw new InputError(`No word of ${inputName(file)} is tagged as ${langs?.join(" or ") ?? "a language"}. ${remedy}`);
}

async function plainText(settings: MixedTextSettings, reading: ReadOptions): Promise<Omit<MixedText, "format">> {
  const { file, langs } = settings;
  if (!langs) {
    throw new UsageError(
      `${inputName(file)} reads as plain text, so name its two languages with option "langs". ` +
        'If it holds words and tags, set option "format" to tagged.',
    );
  }
  const identifier = await loadIdentifier({ ...settings, langs });
  async function* batches() {
    for await (const lines of readLineBatches(file, reading)) {
      yield lines.map(identifier.tagLine).filter(({ tokens }) => tokens.length > 0);
    }
  }
  return { source: identifier.source, langs: identifier.langs, batches: batches() };
}

/** Opens records, tagged words, CoNLL-U or plain text as sentences with a language for each token. */
export async function openMixedText(settings: MixedTextSettings, textLangs = settings.langs): Promise<MixedText> {
  const { file, langs } = settings;
  const stream = readBytes(file, settings);
  try {
    const [head, bytes] = await peek(stream, (chunks) => Buffer.concat(chunks).length > SAMPLE_BYTES);
    if (head.length === 0) throw new InputError(`${inputName(file)} has no sentences.`);
    const format = settings.format ?? detectFormat(await openingLines(head, settings));
    const reading = { ...settings, bytes };
    if (format === "text") return { format, ...(await plainText({ ...settings, langs: textLangs }, reading)) };
    if (settings.train) throw new UsageError(`Give option "train" only for plain text: ${inputName(file)} has tags.`);
    const batches = format === "records" ? recordBatches(file, reading) : columnBatches(file, format, reading);
    return { format, source: "given", langs, batches: withLanguages(batches, settings, format) };
  } catch (error) {
    await stream.return(undefined);
    throw error;
  }
}

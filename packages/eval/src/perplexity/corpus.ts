import { InputError, inputName } from "@codeswitch/base";
import { loadIdentifier } from "@codeswitch/core/measure/identify";
import { type MixedTextSettings, openMixedText } from "@codeswitch/core/measure/inputs";
import { tagReader } from "@codeswitch/core/measure/tags";
import { z } from "zod";
import { doubled } from "../pair-ids.js";

const tagged = z
  .object({ tokens: z.array(z.string()).readonly(), langs: z.array(z.string()).readonly() })
  .refine(({ tokens, langs }) => tokens.length === langs.length, "give each token one language");

/** The path of plain text, records, tagged words or CoNLL-U; or the lines or records themselves. */
export const textSchema = z.union(
  [z.string().min(1), z.array(z.string()).readonly(), z.array(tagged).readonly()],
  "expected a path, a list of lines or a list of records",
);

export type Text = z.output<typeof textSchema>;

/** A token's class is 0 or 1 for the two languages, or one of these. */
export const NEUTRAL = 2;
export const BOUNDARY = 3;
export const CLASSES = 4;

/** The word that ends every sentence. As a context, it stands for the start of the next. */
export const END = 0;

export const MAX_TOKENS = 50_000_000;

/** Sentences as one run of numbered words, each sentence closed by `END`. */
export interface Corpus {
  readonly words: Int32Array;
  readonly classes: Uint8Array;
}

export type Reading = Omit<MixedTextSettings, "file"> & { langs: string[]; lowercase: boolean };

async function* sentencesOf(text: Text, reading: Reading): AsyncGenerator<readonly z.output<typeof tagged>[]> {
  if (typeof text === "string") return yield* (await openMixedText({ ...reading, file: text })).batches;
  const identifier = typeof text[0] === "string" ? await loadIdentifier(reading) : undefined;
  yield identifier ? (text as string[]).map(identifier.tagLine) : (text as z.output<typeof tagged>[]);
}

/** Numbers the words in `ids`, which all texts of one comparison share. */
export async function readCorpus(
  name: string,
  text: Text,
  ids: Map<string, number>,
  reading: Reading,
): Promise<Corpus> {
  const source = typeof text === "string" ? inputName(text) : `The text "${name}"`;
  const languageOf = tagReader(reading.langs);
  let packed: Int32Array = new Int32Array(1024);
  let length = 0;
  const push = (word: number, kind: number): void => {
    if (length === packed.length) packed = doubled(packed);
    packed[length++] = word * CLASSES + kind;
  };
  for await (const sentences of sentencesOf(text, reading)) {
    for (const { tokens, langs } of sentences) {
      for (const [k, token] of tokens.entries()) {
        const word = (reading.lowercase ? token.toLowerCase() : token).normalize();
        if (!ids.has(word)) ids.set(word, ids.size + 1);
        const language = reading.langs.indexOf(languageOf(langs[k]));
        push(ids.get(word) as number, language < 0 ? NEUTRAL : language);
      }
      if (tokens.length > 0) push(END, BOUNDARY);
    }
    if (length > MAX_TOKENS) throw new InputError(`${source} is over the limit of 50 million tokens. Use part of it.`);
  }
  if (length === 0) throw new InputError(`${source} has no sentences.`);
  const used = packed.subarray(0, length);
  return { words: used.map((value) => value / CLASSES), classes: new Uint8Array(used.map((value) => value % CLASSES)) };
}

/** Calls `visit` with each sentence's range, which includes its `END`. */
export function forEachSentence({ words }: Corpus, visit: (start: number, end: number) => void): void {
  for (let start = 0; start < words.length; ) {
    const end = words.indexOf(END, start) + 1;
    visit(start, end);
    start = end;
  }
}

/** Marks each word whose language differs from that of the word before it. Neutral tokens are passed over. */
export function switchPointsOf({ classes }: Corpus): Uint8Array {
  let last = BOUNDARY;
  return classes.map((kind) => {
    const isSwitch = kind < NEUTRAL && last < NEUTRAL && kind !== last;
    if (kind !== NEUTRAL) last = kind;
    return Number(isSwitch);
  });
}

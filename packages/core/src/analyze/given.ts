import { InputError, inputName, type ReadOptions } from "@codeswitch/base";
import type { Analysis, Range, TokenizedText } from "../sentence.js";
import { faultAt } from "./formats/blocks.js";
import { type ConlluSentence, readConllu, withOneRoot } from "./formats/conllu.js";
import { type PlacedAnalysis, retokenize } from "./retokenize.js";

/** A user's analysis of one line. It is plain data, so it can be posted to a worker. */
export type GivenAnalysis = PlacedAnalysis;

export interface GivenReader {
  /** The analysis of the next line of the corpus. Call it for every line, in order; a blank one takes nothing. */
  readonly next: (cleanedLine: string, lineNumber: number) => Promise<GivenAnalysis>;
  /** Throws if the file has sentences left over. */
  readonly finish: () => Promise<void>;
  readonly close: () => Promise<void>;
}

/** What cleaning may add, drop or move. */
const IGNORED = /[\s\p{Cf}\p{Cc}"]/u;
const ALL_IGNORED = new RegExp(IGNORED, "gu");

/** Where `token` lies in `text`, if it comes next from `from`. A straight quote that cleaning removed has no width. */
function locate(text: string, from: number, token: string): Range | undefined {
  let end = from;
  const wanted = token.replace(ALL_IGNORED, "");
  while (end < text.length && IGNORED.test(text[end]) && !(text[end] === '"' && token.includes('"'))) end++;
  const start = end;
  if (text.startsWith(token, start)) return { start, end: start + token.length };
  for (let k = 0; k < wanted.length; k++, end++) {
    while (end < text.length && IGNORED.test(text[end])) end++;
    if (text[end] !== wanted[k]) return undefined;
  }
  return { start, end };
}

function joinSentences(sentences: readonly ConlluSentence[], places: readonly Range[]): GivenAnalysis {
  let length = 0;
  const shifted = sentences.map((sentence) => {
    length += sentence.words.length;
    return { ...sentence, offset: length - sentence.words.length };
  });
  return {
    places,
    tags: sentences.flatMap(({ tags }) => tags),
    lemmas: sentences.flatMap(({ lemmas }) => lemmas),
    ...withOneRoot(
      shifted.flatMap(({ heads, offset }) => heads.map((head) => (head < 0 ? -1 : head + offset))),
      sentences.flatMap(({ relations }) => relations),
    ),
    entities: shifted.flatMap(({ entities, offset }) =>
      entities.map(({ start, end, type }) => ({ start: start + offset, end: end + offset, type })),
    ),
  };
}

/** Streams a CoNLL-U file beside the lines that it analyses. A parser may have cut a line into several sentences. */
export function openGivenAnalyses(path: string, options: ReadOptions = {}): GivenReader {
  const file = readConllu(path, options);
  const remedy = "The file must analyse the same text, line by line and in order.";

  async function next(text: string, lineNumber: number): Promise<GivenAnalysis> {
    const sentences: ConlluSentence[] = [];
    const places: Range[] = [];
    const last = text.replace(ALL_IGNORED, " ").trimEnd().length || text.length;
    for (let position = 0; position < last; ) {
      const { value: sentence } = await file.next();
      if (!sentence) throw new InputError(`${inputName(path)} ends before input line ${lineNumber} does. ${remedy}`);
      for (const token of sentence.surface) {
        const place = locate(text, position, token.text);
        if (place === undefined) {
          const rest = text.slice(position, position + 30).trim();
          const found = `input line ${lineNumber} ${rest === "" ? "has ended" : `goes on with "${rest}"`}`;
          throw faultAt(path, sentence.line, `this sentence has "${token.text}" where ${found}. ${remedy}`);
        }
        for (let k = token.start; k < token.end; k++) places.push(place);
        position = place.end;
      }
      sentences.push(sentence);
    }
    return joinSentences(sentences, places);
  }

  async function finish(): Promise<void> {
    const { value: sentence } = await file.next();
    if (sentence) throw faultAt(path, sentence.line, `this sentence comes after the last input line. ${remedy}`);
  }

  return { next, finish, close: () => file.return(undefined).then(() => {}) };
}

/** The user's analysis on our tokens of the line, ready for `analyzePair`. */
export function fitGivenAnalysis(given: GivenAnalysis, { tokens }: TokenizedText): Analysis {
  return retokenize(given, tokens);
}

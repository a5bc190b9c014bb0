import { existsSync } from "node:fs";
import {
  encodingOption,
  InputError,
  parseOptions,
  pathOption,
  type ReadOptions,
  readLineBatches,
  readStored,
  runOptions,
  UsageError,
} from "@codeswitch/base";
import { z } from "zod";
import { sideOf } from "../join/sides.js";
import type { Language } from "../languages/language.js";
import { loadLanguage } from "../languages/load.js";
import { cleanLine } from "../read/clean.js";
import { lettersOf } from "../read/script-check.js";
import { loadTokenizer } from "../tokenize/tokenizer.js";
import { increase, OTHER } from "./metrics.js";
import { foldWord, WORD_COUNTS_FORMAT, wordCountsPath, wordModel } from "./spelling.js";

export interface Identifier {
  /** What tells the languages apart: `script`, `shipped` models or `trained` ones. */
  readonly source: "script" | "shipped" | "trained";
  /** The languages' Flores codes. */
  readonly langs: readonly string[];
  /** One of `langs` for each token, or `other`. */
  readonly tagTokens: (tokens: readonly string[]) => string[];
  readonly tagLine: (line: string) => { tokens: string[]; langs: string[] };
}

type WordModel = (word: string) => number;

/** The chance that a word's language differs from the word's before it. */
const SWITCH = 0.1;
const MAX_CACHED_WORDS = 200_000;
/** More text than this adds little to a model of spelling. */
const MAX_TRAINING_WORDS = 2_000_000;
const MAX_TRAINING_TYPES = 100_000;

const NO_TEXT = { text: "", tokens: [] };
/** Tokens without a letter, URLs, mentions and hashtags, as in records. */
export const isNeutral = (token: string): boolean =>
  sideOf(token, "matrix", { matrix: NO_TEXT, embedded: NO_TEXT }) === OTHER;

const isIn = (word: string, script: string): boolean => word.search(lettersOf(script) ?? /\p{L}/u) >= 0;

/** The folded words of some lines that are written in the language's script. */
export async function countWords(
  language: Language,
  batches: AsyncIterable<readonly string[]> | Iterable<readonly string[]>,
): Promise<Map<string, number>> {
  const tokenize = await loadTokenizer(language);
  const counts = new Map<string, number>();
  let words = 0;
  for await (const lines of batches) {
    for (const { text } of lines.flatMap((line) => tokenize(cleanLine(line)).tokens)) {
      if (isNeutral(text) || !isIn(text, language.script)) continue;
      increase(counts, foldWord(text));
      words++;
    }
    if (words > MAX_TRAINING_WORDS || counts.size > MAX_TRAINING_TYPES) break;
  }
  return counts;
}

async function trainedModel(language: Language, path: string, reading: ReadOptions): Promise<WordModel> {
  const counts = await countWords(language, readLineBatches(path, reading));
  if (counts.size > 0) return wordModel(counts);
  throw new InputError(
    `${path} has no words in the script of ${language.code}. Give the files in the order of option "langs". ` +
      `A code can name its script, as in ${language.code.slice(0, 3)}_Latn.`,
  );
}

/** One entry for each file in models/, so this is bounded. */
const shipped = new Map<string, Promise<WordModel>>();

async function readModel(path: string): Promise<WordModel> {
  const { words, counts } = await readStored(WORD_COUNTS_FORMAT, path);
  return wordModel(new Map(words.split("\n").map((word, k) => [word, counts[k]])));
}

function shippedModel(code: string): Promise<WordModel> | undefined {
  const path = wordCountsPath(code);
  if (!shipped.has(path) && existsSync(path)) shipped.set(path, readModel(path));
  return shipped.get(path);
}

/** The likeliest language of each word, given each word's log probability in each language. */
function viterbi(scores: readonly (readonly number[])[]): number[] {
  if (scores.length === 0) return [];
  const penalty = Math.log((1 - SWITCH) / SWITCH);
  let totals = scores[0];
  const origins = scores.slice(1).map((score) => {
    const before = totals;
    const leader = before.indexOf(Math.max(...before));
    const from = before.map((total, k) => (total >= before[leader] - penalty ? k : leader));
    totals = from.map((origin, k) => before[origin] - (origin === k ? 0 : penalty) + score[k]);
    return from;
  });
  const path = [totals.indexOf(Math.max(...totals))];
  for (const from of origins.reverse()) path.push(from[path[path.length - 1]]);
  return path.reverse();
}

/** One way in which a language is written. */
interface Writing {
  readonly language: number;
  readonly script: string;
  readonly code: string;
  model?: WordModel;
}

/** Scores a word in each language, by script alone where only one of the writings has that script. */
function scorer(writings: readonly Writing[], languages: number): (token: string) => number[] | null {
  const cache = new Map<string, number[] | null>();
  const score = (token: string): number[] | null => {
    if (isNeutral(token)) return null;
    // A stem with the other language's ending has the stem's language, so the first letter decides.
    const letter = /\p{L}/u.exec(token)?.[0] ?? "";
    const fitting = writings.filter(({ script }) => isIn(letter, script));
    if (fitting.length === 0) return null;
    const scores = new Array<number>(languages).fill(Number.NEGATIVE_INFINITY);
    for (const { language, model } of fitting)
      scores[language] = fitting.length > 1 && model ? model(foldWord(token)) : 0;
    return scores;
  };
  return (token) => {
    let scores = cache.get(token);
    if (scores === undefined) {
      scores = score(token);
      if (cache.size >= MAX_CACHED_WORDS) cache.clear();
      cache.set(token, scores);
    }
    return scores;
  };
}

/** Chinese, Japanese and Korean all have Han characters. */
const shareScript = (a: string, b: string): boolean => a === b || (isIn("中", a) && isIn("中", b));

export interface IdentifierSettings extends ReadOptions {
  readonly langs: readonly string[];
  readonly train?: readonly string[];
  readonly tokenized?: boolean;
}

export async function loadIdentifier(settings: IdentifierSettings): Promise<Identifier> {
  const { langs, train, tokenized, encoding, signal } = settings;
  const languages = await Promise.all(langs.map(loadLanguage));
  if (new Set(languages.map(({ code }) => code)).size < langs.length) {
    throw new UsageError('Name each language only once in option "langs".');
  }
  if (train && train.length !== langs.length) {
    throw new UsageError(`Give option "train" ${langs.length} files, one for each language, in the same order.`);
  }
  const own: Writing[] = languages.map(({ script, code }, language) => ({ language, script, code }));
  // A language with a romanised model may be typed in Latin letters, if its Latin rivals have models too.
  const canRomanize = own.every(({ script, code }) => script !== "Latn" || train || existsSync(wordCountsPath(code)));
  const typed: Writing[] = own
    .map(({ language, code }) => ({ language, script: "Latn", code: `${code.slice(0, 3)}_Latn` }))
    .filter(({ code }) => canRomanize && own.every((one) => one.code !== code) && existsSync(wordCountsPath(code)));
  const all = [...own, ...typed];
  for (const writing of all) {
    const rival = all.find((other) => other !== writing && shareScript(other.script, writing.script));
    if (!rival) continue;
    const { language, code } = writing;
    const path = own.includes(writing) ? train?.[language] : undefined;
    writing.model = await (path ? trainedModel(languages[language], path, { encoding, signal }) : shippedModel(code));
    if (writing.model) continue;
    throw new UsageError(
      `${code} shares its script with ${rival.code}, and no model of its words ships. ` +
        'Give a monolingual file for each language with option "train".',
    );
  }

  const [scoreOwn, scoreAll] = [own, all].map((writings) => scorer(writings, languages.length));
  const tagTokens = (tokens: readonly string[]): string[] => {
    // Who writes a language in its own script does not romanise it in the same line.
    const isTyped = typed.some(({ language }) => !tokens.some((token) => isIn(token, own[language].script)));
    const scores = tokens.map(isTyped ? scoreAll : scoreOwn);
    const path = viterbi(scores.filter((score) => score !== null));
    let word = 0;
    return scores.map((score) => (score ? languages[path[word++]].code : OTHER));
  };
  const script = languages.find((language) => language.script === "Hans")?.script ?? languages[0].script;
  const tokenize = await loadTokenizer({ ...languages[0], script }, { tokenized });
  return {
    source: all.every(({ model }) => !model) ? "script" : train ? "trained" : "shipped",
    langs: languages.map(({ code }) => code),
    tagTokens,
    tagLine(line) {
      const tokens = tokenize(cleanLine(line, tokenized)).tokens.map(({ text }) => text);
      return { tokens, langs: tagTokens(tokens) };
    },
  };
}

export const identifierOptions = {
  langs: z
    .array(z.string().min(1))
    .min(2, "name two languages")
    .refine((langs) => new Set(langs).size === langs.length, "name each language once"),
  /** A monolingual file for each of `langs`, to learn their words from instead of using the shipped models. */
  train: z.array(pathOption).optional(),
  tokenized: z.boolean().default(false),
  encoding: encodingOption,
  signal: runOptions.signal,
};

const identifierSchema = z.strictObject(identifierOptions);

export type IdentifierOptions = z.input<typeof identifierSchema>;

/** Loads what tells the language of each word of mixed text. */
export async function loadLanguageIdentifier(options: IdentifierOptions): Promise<Identifier> {
  return loadIdentifier(parseOptions(identifierSchema, options));
}

import { type Dictionary, orientDictionary, readDictionary } from "@codeswitch/aligner/dictionary/api";
import { entrySchema } from "@codeswitch/aligner/options";
import { pathOption, type ReadOptions, UsageError } from "@codeswitch/base";
import { z } from "zod";
import { ENGLISH, type LanguagePair } from "../languages/language.js";
import { loadLanguage } from "../languages/load.js";
import { type Access, type Corpus, type CorpusOptions, corpusOptions, openCorpus, type Row } from "../read/corpus.js";
import type { TokenizedPair } from "../sentence.js";
import { loadTokenizer } from "../tokenize/tokenizer.js";

const { matrixFile, embeddedFile, referenceFile, referenceLang, keep, ...inputOptions } = corpusOptions;

/** The input of a function that has a source and a target language. In `pairs`, `matrix` is the source side. */
export const sourceTargetOptions = {
  sourceLang: z.string(),
  targetLang: z.string(),
  ...inputOptions,
  sourceFile: matrixFile,
  targetFile: embeddedFile,
};

/** What the aligner learns from besides the input. */
export const learningOptions = {
  /** Word lists in either direction, as paths or as entries. */
  dictionaries: z
    .array(z.union([pathOption, z.array(entrySchema)], "expected a path, or a list of { source, target }"))
    .default([]),
  /** Files of more pairs, which are learned from and not put out. */
  train: z.array(pathOption).default([]),
};

type SourceTarget = z.output<z.ZodObject<typeof sourceTargetOptions>>;
export type Learning = z.output<z.ZodObject<typeof learningOptions>>;

export async function loadSourceTarget({
  sourceLang,
  targetLang,
}: Pick<SourceTarget, "sourceLang" | "targetLang">): Promise<LanguagePair> {
  return { matrix: await loadLanguage(sourceLang), embedded: await loadLanguage(targetLang) };
}

export function openSourceTarget(settings: SourceTarget, languages: LanguagePair, access?: Access): Promise<Corpus> {
  const { flores, pairs, sourceFile, targetFile } = settings;
  const inputs = [flores, pairs, sourceFile].filter((input) => input !== undefined);
  if (inputs.length !== 1 || (sourceFile === undefined) !== (targetFile === undefined)) {
    throw new UsageError(
      'Give one input: option "flores", option "pairs", or option "sourceFile" with option "targetFile".',
    );
  }
  return openCorpus({ ...settings, matrixFile: sourceFile, embeddedFile: targetFile }, languages, access);
}

/** English is kept only where it can serve as a bridge. */
export async function loadPairTokenizer(
  languages: LanguagePair,
  options: { tokenized: boolean },
): Promise<(row: Row) => TokenizedPair> {
  const sides = [languages.matrix, languages.embedded];
  const [matrix, embedded, english] = await Promise.all(
    [...sides, await loadLanguage(ENGLISH)].map((language) => loadTokenizer(language, options)),
  );
  const hasEnglish = sides.some(({ code }) => code === ENGLISH);
  return (row) => ({
    matrix: matrix(row.matrix),
    embedded: embedded(row.embedded),
    english: row.english && !hasEnglish ? english(row.english) : undefined,
  });
}

/** The pairs that only the aligner sees: the other Flores split, and the files of `train`. */
export async function* contextRows(
  corpus: Corpus,
  languages: LanguagePair,
  { train, tokenized, encoding, signal }: Pick<Learning, "train"> & CorpusOptions,
): AsyncGenerator<Row[]> {
  yield* corpus.context();
  for (const pairs of train) {
    const more = await openCorpus({ pairs, tokenized, encoding, signal }, languages, { once: true });
    try {
      yield* more.batches();
    } finally {
      await more.close();
    }
  }
}

/** Enough words of each language to tell which way a dictionary runs. */
const ORIENTING_WORDS = 20_000;

/** Reads the user's dictionaries, and turns each to run from the matrix to the embedded side of `pairs`. */
export async function readDictionaries(
  given: Learning["dictionaries"],
  pairs: Iterable<TokenizedPair>,
  { signal }: ReadOptions = {},
): Promise<Dictionary[]> {
  if (given.length === 0) return [];
  const words = { matrix: new Set<string>(), embedded: new Set<string>() };
  for (const pair of pairs) {
    for (const side of ["matrix", "embedded"] as const)
      for (const { text } of pair[side].tokens) words[side].add(text.toLowerCase());
    if (words.matrix.size > ORIENTING_WORDS) break;
  }
  // The corpus's encoding would garble a dictionary from elsewhere.
  const reading = { signal, unicodeOnly: true };
  const read = await Promise.all(given.map((one) => (typeof one === "string" ? readDictionary(one, reading) : one)));
  return read.map((dictionary) => orientDictionary(dictionary, words.matrix, words.embedded));
}

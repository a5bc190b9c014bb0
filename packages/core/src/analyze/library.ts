import { encodingOption, type Job, mapBatches, parseOptions, readLineBatches, runOptions } from "@codeswitch/base";
import { z } from "zod";
import { loadLanguage } from "../languages/load.js";
import { cleanLine } from "../read/clean.js";
import type { Sentence } from "../sentence.js";
import { loadTokenizer } from "../tokenize/tokenizer.js";
import { analyze, loadAnalyzer } from "./analyzer.js";
import { formatConllu } from "./formats/conllu.js";

const settings = {
  lang: z.string(),
  tokenized: z.boolean().default(false),
  /** A file from `trainAnalyzer`, used instead of the shipped model. */
  model: z.string().min(1).optional(),
};

const textOptions = z.strictObject(settings);
const fileOptions = z.strictObject({
  ...settings,
  ...runOptions,
  file: z.string().min(1),
  encoding: encodingOption,
  onWarning: z.custom<(message: string) => void>((value) => typeof value === "function").optional(),
});

export type TextAnalyzerOptions = z.input<typeof textOptions>;
export type AnalyzeFileOptions = z.input<typeof fileOptions>;
type Settings = z.output<typeof textOptions>;

/** Returns a function that cleans, tokenises and analyses one sentence. */
export async function loadTextAnalyzer(options: TextAnalyzerOptions): Promise<(sentence: string) => Sentence> {
  const { lang, tokenized, model } = parseOptions(textOptions, options);
  const language = await loadLanguage(lang);
  const [tokenize, analyzer] = await Promise.all([
    loadTokenizer(language, { tokenized }),
    loadAnalyzer(language, { model }),
  ]);
  return (sentence) => {
    const { text, tokens } = tokenize(cleanLine(sentence, tokenized));
    const words = tokens.map((token) => token.text);
    return { text, tokens, ...analyze(analyzer, words), origin: analyzer.origin };
  };
}

interface Batch {
  readonly firstLine: number;
  readonly lines: readonly string[];
}

export const conlluJob: Job<Settings, Batch, string> = {
  module: import.meta.url,
  name: "conlluJob",
  smallJob: 12,
  async setUp(state) {
    const analyzeText = await loadTextAnalyzer(state);
    return ({ firstLine, lines }) =>
      lines
        .map((line, k) => {
          const sentence = analyzeText(line);
          return sentence.tokens.length === 0 ? "" : formatConllu(firstLine + k, sentence, sentence);
        })
        .join("");
  },
};

/** Analyses a file with a sentence on each line, and yields CoNLL-U in pieces. `sent_id` is the line's number. */
export async function* analyzeFile(options: AnalyzeFileOptions): AsyncGenerator<string> {
  const { lang, tokenized, model, file, encoding, onWarning, ...run } = parseOptions(fileOptions, options);
  const language = await loadLanguage(lang);
  if ((await loadAnalyzer(language, { model })).origin === "frequency") {
    onWarning?.(
      `There is no model for ${language.name}, so this analysis is a rough guess. Train one, and give it as option "model".`,
    );
  }
  async function* batches(): AsyncGenerator<Batch> {
    let done = 0;
    for await (const lines of readLineBatches(file, { encoding, signal: run.signal })) {
      yield { firstLine: done + 1, lines };
      done += lines.length;
      run.onProgress?.({ stage: "analysing", done });
    }
  }
  yield* mapBatches(conlluJob, { lang, tokenized, model }, batches(), run);
}

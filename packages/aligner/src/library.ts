import {
  encodeStored,
  parseOptions,
  readStored,
  runOptions,
  type StoredFormat,
  writeOutputFile,
} from "@codeswitch/base";
import { z } from "zod";
import { type Aligner, fitAligner, linkTokens, restoreAligner, symmetrizeTokens, type TokenPair } from "./aligner.js";
import { type Link, type LinkMatrix, linksFrom, THRESHOLD } from "./links.js";
import { modelSchema } from "./model.js";
import { checkChoice, choiceOptions, entrySchema, methodOption } from "./options.js";
import { SETTINGS } from "./settings.js";

const side = z.union(
  [z.array(z.string()).readonly(), z.string().transform((text) => text.split(" ").filter(Boolean))],
  "expected a list of tokens, or a text with spaces between them",
);
const pairSchema = z.object({ source: side, target: side });
const dictionariesSchema = z.array(z.array(entrySchema).readonly()).readonly();

const trainSchema = z.strictObject({
  pairs: z.array(pairSchema).readonly(),
  method: methodOption.default("refined"),
  /** From the source language to the target language. */
  dictionaries: dictionariesSchema.default([]),
  ...runOptions,
});

const choiceSchema = z.strictObject(choiceOptions);
const saveSchema = z.strictObject({ force: z.boolean().default(false) });
const fileSchema = z.object({ model: modelSchema, dictionaries: dictionariesSchema });

type Saved = z.output<typeof fileSchema>;

const FORMAT: StoredFormat<Saved> = { kind: "token-aligner", version: 1, schema: fileSchema };

export type SentencePair = z.input<typeof pairSchema>;
export type TrainAlignerOptions = z.input<typeof trainSchema>;
export type AlignOptions = z.input<typeof choiceSchema>;

/** A trained word aligner. What it makes of a pair depends on that pair alone. */
export interface WordAligner {
  align(pair: SentencePair, options?: AlignOptions): Link[];
  probabilities(pair: SentencePair): LinkMatrix;
  save(path: string, options?: z.input<typeof saveSchema>): Promise<void>;
}

function tokensOf(pair: SentencePair): TokenPair {
  const { source, target } = parseOptions(pairSchema, pair);
  return [source, target];
}

function wrap(aligner: Aligner, dictionaries: Saved["dictionaries"]): WordAligner {
  return {
    align(pair, options = {}) {
      const choice = parseOptions(choiceSchema, options);
      checkChoice(choice);
      if (choice.symmetrize) return symmetrizeTokens(aligner, tokensOf(pair), choice.symmetrize);
      return linksFrom(linkTokens(aligner, tokensOf(pair)), choice.threshold ?? THRESHOLD);
    },
    probabilities: (pair) => linkTokens(aligner, tokensOf(pair)),
    save: async (path, options = {}) =>
      writeOutputFile(path, parseOptions(saveSchema, options), (append) =>
        append(encodeStored(FORMAT, { model: aligner.model, dictionaries })),
      ),
  };
}

/** Learns to align the words of two languages from tokenised pairs. It knows no language but by its dictionaries. */
export async function trainAligner(options: TrainAlignerOptions): Promise<WordAligner> {
  const { pairs, method, dictionaries, ...run } = parseOptions(trainSchema, options);
  const tokens = pairs.map(({ source, target }): TokenPair => [source, target]);
  return wrap(await fitAligner(tokens, { hints: [{}, {}], dictionaries }, run, SETTINGS[method]), dictionaries);
}

export async function loadAligner(path: string): Promise<WordAligner> {
  const { model, dictionaries } = await readStored(FORMAT, path);
  return wrap(restoreAligner(model, { hints: [{}, {}], dictionaries }), dictionaries);
}

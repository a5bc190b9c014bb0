import type { Dictionary } from "@codeswitch/aligner";
import {
  type Aligner,
  fitAligner,
  type Knowledge,
  linkTokens,
  restoreAligner,
  type TokenPair,
} from "@codeswitch/aligner/aligner";
import { shippedDictionary } from "@codeswitch/aligner/dictionary/shipped";
import { modelSchema } from "@codeswitch/aligner/model";
import { entrySchema } from "@codeswitch/aligner/options";
import { type Method, SETTINGS } from "@codeswitch/aligner/settings";
import type { Run } from "@codeswitch/base";
import { z } from "zod";
import { ENGLISH, type Language, type LanguagePair } from "../languages/language.js";
import { loadLanguage } from "../languages/load.js";
import { type LinkedPair, type Side, type TokenizedPair, wordsOf } from "../sentence.js";
import { bridgeLinks } from "./bridge.js";

/** A linker as plain data, for model files and worker threads. */
export const linkerSchema = z.object({
  /** The user's dictionaries, matrix to embedded. */
  dictionaries: z.array(z.array(entrySchema).readonly()).readonly(),
  shippedDictionaries: z.boolean(),
  direct: modelSchema,
  english: z.object({ matrix: modelSchema, embedded: modelSchema }).optional(),
});

export type LinkerState = z.output<typeof linkerSchema>;

export interface Linker extends Pick<LinkerState, "dictionaries" | "shippedDictionaries"> {
  readonly direct: Aligner;
  /** From English to each side, where the training pairs had English. */
  readonly english?: Readonly<Record<Side, Aligner>>;
}

export interface LinkerOptions extends Run {
  readonly dictionaries: readonly Dictionary[];
  /** False leaves out the dictionaries that ship. */
  readonly shippedDictionaries?: boolean;
  readonly alignmentMethod?: Method;
}

async function knowledgeOf(
  source: Language,
  target: Language,
  shipped: boolean,
  own: readonly Dictionary[] = [],
): Promise<Knowledge> {
  return {
    hints: [source, target],
    dictionaries: shipped ? [...own, await shippedDictionary(source.code, target.code)] : own,
  };
}

/**
 * Learns to link the words of a language pair. The order of `pairs` and their repeats make no difference.
 * Where they have English, they are walked three times.
 */
export async function fitLinker(
  pairs: Iterable<TokenizedPair>,
  languages: LanguagePair,
  options: LinkerOptions,
): Promise<Linker> {
  const { dictionaries, shippedDictionaries = true, alignmentMethod = "refined" } = options;
  let hasEnglish = false;
  function* tokensOf(source: "matrix" | "english", target: Side): Generator<TokenPair> {
    for (const pair of pairs) {
      hasEnglish ||= pair.english !== undefined;
      if (pair[source]) yield [wordsOf(pair[source]), wordsOf(pair[target])];
    }
  }
  const fit = (tokens: Iterable<TokenPair>, knowledge: Knowledge) =>
    fitAligner(tokens, knowledge, options, SETTINGS[alignmentMethod]);
  const knowledge = await knowledgeOf(languages.matrix, languages.embedded, shippedDictionaries, dictionaries);
  const linker = { dictionaries, shippedDictionaries, direct: await fit(tokensOf("matrix", "embedded"), knowledge) };
  if (!hasEnglish) return linker;
  const fromEnglish = async (side: Side) =>
    fit(
      tokensOf("english", side),
      await knowledgeOf(await loadLanguage(ENGLISH), languages[side], shippedDictionaries),
    );
  return { ...linker, english: { matrix: await fromEnglish("matrix"), embedded: await fromEnglish("embedded") } };
}

/** The result depends only on the linker and this pair. */
export function linkPair(linker: Linker, pair: TokenizedPair): LinkedPair {
  const [matrix, embedded] = [wordsOf(pair.matrix), wordsOf(pair.embedded)];
  const links = linkTokens(linker.direct, [matrix, embedded]);
  const linked = {
    matrix: pair.matrix,
    embedded: pair.embedded,
    english: pair.english,
    links,
    englishLinks: undefined,
  };
  if (!pair.english || !linker.english) return linked;
  const english = wordsOf(pair.english);
  const englishLinks = {
    matrix: linkTokens(linker.english.matrix, [english, matrix]),
    embedded: linkTokens(linker.english.embedded, [english, embedded]),
  };
  return { ...linked, links: bridgeLinks(links, englishLinks.matrix, englishLinks.embedded), englishLinks };
}

export function linkerState({ dictionaries, shippedDictionaries, direct, english }: Linker): LinkerState {
  const bridge = english && { english: { matrix: english.matrix.model, embedded: english.embedded.model } };
  return { dictionaries, shippedDictionaries, direct: direct.model, ...bridge };
}

export async function restoreLinker(state: LinkerState, languages: LanguagePair): Promise<Linker> {
  const { dictionaries, shippedDictionaries, english: models } = state;
  const knowledge = await knowledgeOf(languages.matrix, languages.embedded, shippedDictionaries, dictionaries);
  const linker = { dictionaries, shippedDictionaries, direct: restoreAligner(state.direct, knowledge) };
  if (!models) return linker;
  const fromEnglish = async (side: Side) =>
    restoreAligner(models[side], await knowledgeOf(await loadLanguage(ENGLISH), languages[side], shippedDictionaries));
  return { ...linker, english: { matrix: await fromEnglish("matrix"), embedded: await fromEnglish("embedded") } };
}

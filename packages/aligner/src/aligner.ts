import { hashText, type Run } from "@codeswitch/base";
import type { Dictionary } from "./dictionary/entry.js";
import { findEvidence } from "./evidence.js";
import { type LanguageHints, VIEWS } from "./forms.js";
import { keysOf, openGlossary } from "./glossary.js";
import { inferLinks } from "./infer.js";
import type { LinkMatrix } from "./links.js";
import type { Model } from "./model.js";
import { train } from "./train.js";
import { Vocabulary } from "./vocabulary.js";
import { type Both, both } from "./words.js";

export type TokenPair = Both<readonly string[]>;

/** What an aligner knows besides its training text. */
export interface Knowledge {
  readonly hints: Both<LanguageHints>;
  readonly dictionaries: readonly Dictionary[];
}

export interface Aligner {
  readonly model: Model;
  readonly vocabularies: Both<Vocabulary>;
}

function openVocabularies(keys: Model["keys"], { hints, dictionaries }: Knowledge): Both<Vocabulary> {
  return [
    new Vocabulary(keys[0], hints[0], openGlossary(dictionaries, ...hints)),
    new Vocabulary(keys[1], hints[1], (form) => keysOf(form, hints[1])),
  ];
}

export function restoreAligner(model: Model, knowledge: Knowledge): Aligner {
  return { model, vocabularies: openVocabularies(model.keys, knowledge) };
}

/** Each distinct pair once, in an order that depends on the text alone. */
function canonical(pairs: readonly TokenPair[]): TokenPair[] {
  const usable = pairs.filter(([source, target]) => source.length > 0 && target.length > 0);
  const distinct = new Map(usable.map((pair) => [`${pair[0].join(" ")}\n${pair[1].join(" ")}`, pair]));
  return Array.from(distinct, ([text, pair]) => ({ text, pair, hash: hashText(text) }))
    .sort((a, b) => a.hash - b.hash || (a.text < b.text ? -1 : 1))
    .map(({ pair }) => pair);
}

export async function fitAligner(pairs: readonly TokenPair[], knowledge: Knowledge, run: Run): Promise<Aligner> {
  run.signal?.throwIfAborted();
  const vocabularies = openVocabularies(
    both(() => Array.from({ length: VIEWS }, () => [])),
    knowledge,
  );
  for (const vocabulary of vocabularies) vocabulary.growing = true;
  const words = canonical(pairs).map((pair) =>
    both((side) => pair[side].map((token) => vocabularies[side].word(token))),
  );
  for (const vocabulary of vocabularies) vocabulary.growing = false;
  const keys = both((side) => vocabularies[side].keys());
  const parameters = train(
    words,
    both((side) => keys[side].map((list) => list.length)),
  );
  return { model: { keys, parameters }, vocabularies };
}

export function linkTokens({ model, vocabularies }: Aligner, tokens: TokenPair): LinkMatrix {
  const pair = both((side) => tokens[side].map((token) => vocabularies[side].word(token)));
  const [rows, columns] = [pair[0].length, pair[1].length];
  const values = new Float32Array(rows * columns);
  if (values.length === 0) return { rows, columns, values };
  const [bySource, byTarget] = inferLinks(model.parameters, "hmm", pair, findEvidence(pair));
  for (let i = 0; i < rows; i++) {
    for (let j = 0; j < columns; j++)
      values[i * columns + j] = (bySource[i * columns + j] + byTarget[j * rows + i]) / 2;
  }
  return { rows, columns, values };
}

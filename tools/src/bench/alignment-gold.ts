import type { Knowledge, TokenPair } from "@codeswitch/aligner/aligner";
import { shippedDictionary } from "@codeswitch/aligner/dictionary/shipped";
import { loadLanguage } from "@codeswitch/core/languages/load";
import { readGold } from "../gold.js";

/** A pair, with its links by cell `i * columns + j`: 1 for a sure link and 0.5 for a possible one. */
export interface Labelled {
  readonly pair: TokenPair;
  readonly truth: ReadonlyMap<number, number>;
}

export async function readLabelled(language: string): Promise<Labelled[]> {
  return (await readGold(language)).map((row) => {
    const pair = [row.english.split(" "), row.other.split(" ")] as const;
    const links = row.links.toSorted((a, b) => Number(a.sure) - Number(b.sure));
    return {
      pair,
      truth: new Map(links.map(({ english, other, sure }) => [english * pair[1].length + other, sure ? 1 : 0.5])),
    };
  });
}

/** All that ships for English and a language, or only what an unknown language would get. */
export async function knowledgeFor(language: string, isKnown: boolean): Promise<Knowledge> {
  const [english, other] = [await loadLanguage("en"), await loadLanguage(language)];
  if (!isKnown) return { hints: [english, {}], dictionaries: [] };
  return { hints: [english, other], dictionaries: [await shippedDictionary(english.code, other.code)] };
}

/** Alignment error rate in percent (Och and Ney 2003): 1 - (|A ∩ S| + |A ∩ P|) / (|A| + |S|), over the labelled rows. */
export function errorRate(
  rows: readonly Labelled[],
  cellsOf: (row: Labelled, index: number) => Iterable<number>,
): number {
  let [hits, all] = [0, 0];
  for (const [index, row] of rows.entries()) {
    if (row.truth.size === 0) continue;
    for (const value of row.truth.values()) if (value === 1) all++;
    for (const cell of cellsOf(row, index)) {
      hits += 2 * (row.truth.get(cell) ?? 0);
      all++;
    }
  }
  return 100 * (1 - hits / all);
}

export const cellsFrom = (values: Float32Array, threshold: number): number[] =>
  [...values.keys()].filter((cell) => values[cell] >= threshold);

export const meanOf = (values: readonly number[]): number => values.reduce((sum, value) => sum + value) / values.length;

import { type Aligner, linkTokens, type TokenPair } from "./aligner.js";
import { formOf } from "./forms.js";

/** Two words that a corpus links, in lower case. */
export interface LexiconEntry {
  readonly source: string;
  readonly target: string;
  /** The expected number of links between them. */
  readonly count: number;
  /** The share of the source word's occurrences that link to the target word. */
  readonly forward: number;
  /** The share of the target word's occurrences that link to the source word. */
  readonly reverse: number;
}

/** Links less likely than this are not counted. */
const FLOOR = 0.3;

/** The word pairs that an aligner links in a corpus, the most often linked first. */
export function learnedLexicon(aligner: Aligner, pairs: Iterable<TokenPair>): LexiconEntry[] {
  const occurrences = [new Map<string, number>(), new Map<string, number>()];
  const counts = new Map<string, Map<string, number>>();
  for (const pair of pairs) {
    const forms = pair.map((tokens) => tokens.map(formOf));
    for (const [side, seen] of occurrences.entries())
      for (const form of forms[side]) seen.set(form, (seen.get(form) ?? 0) + 1);
    const { columns, values } = linkTokens(aligner, pair);
    for (let cell = 0; cell < values.length; cell++) {
      if (values[cell] < FLOOR) continue;
      const [source, target] = [forms[0][Math.floor(cell / columns)], forms[1][cell % columns]];
      const row = counts.get(source) ?? new Map<string, number>();
      counts.set(source, row.set(target, (row.get(target) ?? 0) + values[cell]));
    }
  }
  const share = (count: number, side: number, form: string) => Math.min(1, count / (occurrences[side].get(form) ?? 1));
  return [...counts]
    .flatMap(([source, row]) =>
      Array.from(row, ([target, count]) => ({
        source,
        target,
        count,
        forward: share(count, 0, source),
        reverse: share(count, 1, target),
      })),
    )
    .sort((a, b) => b.count - a.count);
}

import type { TerTokenizing, TokenizerName } from "./tokens.js";

export interface MetricSettings extends TerTokenizing {
  readonly tokenize: TokenizerName;
  readonly lowercase: boolean;
  /** Whether ROUGE-L and METEOR match English stems, and METEOR synonyms too. */
  readonly stem: boolean;
}

/** `sentences` is a hypothesis and then its references. */
export type Measure = (sentences: readonly string[]) => readonly number[];

/** A metric measures each sentence with `width` numbers, and scores a corpus in percent from their sums. */
export interface Metric {
  readonly width: number;
  readonly setUp: (settings: MetricSettings) => Measure | Promise<Measure>;
  readonly score: (sums: ArrayLike<number>) => number;
  /** The settings that the score depends on, in sacreBLEU's notation. */
  readonly signature: (settings: MetricSettings) => string;
}

export const yesNo = (flag: boolean): string => (flag ? "yes" : "no");

export const cased = (line: string, { lowercase }: MetricSettings): string => (lowercase ? line.toLowerCase() : line);

/** A metric that averages over the sentences each one's score against its best reference. */
export function meanOfBest<Token>(
  tokensOf: (line: string) => Token,
  score: (hypothesis: Token, reference: Token) => number,
): Measure {
  return (sentences) => {
    const [hypothesis, ...references] = sentences.map((line) => tokensOf(line));
    return [Math.max(...references.map((reference) => score(hypothesis, reference))), 1];
  };
}

export const MEAN: Pick<Metric, "width" | "score"> = { width: 2, score: (sums) => (100 * sums[0]) / sums[1] };

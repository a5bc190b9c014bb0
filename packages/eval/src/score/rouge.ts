import { MEAN, type Metric, meanOfBest, yesNo } from "./metric.js";
import { porterStem } from "./porter.js";
import { numbered, rougeTokens } from "./tokens.js";

function longestCommonSubsequence(a: readonly number[], b: readonly number[]): number {
  const row = new Array<number>(b.length + 1).fill(0);
  for (const word of a) {
    for (let j = 1, diagonal = 0; j <= b.length; j++) {
      const above = row[j];
      row[j] = word === b[j - 1] ? diagonal + 1 : Math.max(above, row[j - 1]);
      diagonal = above;
    }
  }
  return row[b.length];
}

/** ROUGE-L (Lin 2004) as F1: twice the longest common subsequence over the two lengths. */
export const rougeL: Metric = {
  ...MEAN,
  setUp: ({ tokenize, stem }) =>
    meanOfBest(
      (line) => rougeTokens(line, tokenize).map((word) => (stem && word.length > 3 ? porterStem(word) : word)),
      (...pair) => {
        const [a, b] = numbered(pair);
        return (2 * longestCommonSubsequence(a, b)) / (a.length + b.length || 1);
      },
    ),
  signature: ({ tokenize, stem }) => `case:lc|tok:${tokenize}|punct:no|stem:${yesNo(stem)}`,
};

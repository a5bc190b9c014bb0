import { type Expression, type Protection, protectedTokens } from "../join/protect.js";
import type { Side } from "../sentence.js";
import type { PairReading } from "./reading.js";

const SURE_LINK = 0.8;

/** What each sentence keeps unswitched or whole. */
export function protectionOf({ matrix, embedded, links: { columns, values } }: PairReading): Record<Side, Protection> {
  const own = protectedTokens(matrix.sentence, matrix.language);
  const partnerOf = (i: number): number => values.subarray(i * columns, (i + 1) * columns).indexOf(matrix.best[i]);
  // Without a treebank, any two nouns side by side pass for a compound. Translations that stand apart disprove that.
  const isGuessed = matrix.sentence.origin === "projection" || matrix.sentence.origin === "frequency";
  const isDisproved = ({ kind, tokens: [a, b] }: Expression): boolean =>
    kind === "compound" &&
    Math.min(matrix.best[a], matrix.best[b]) >= SURE_LINK &&
    Math.abs(partnerOf(a) - partnerOf(b)) > 1;
  return {
    matrix: isGuessed ? { ...own, expressions: own.expressions.filter((one) => !isDisproved(one)) } : own,
    embedded: protectedTokens(embedded.sentence, embedded.language),
  };
}

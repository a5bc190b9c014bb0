import type { StoredFormat } from "@codeswitch/base";
import { z } from "zod";
import { fold } from "../languages/words.js";
import type { Range, Sentence } from "../sentence.js";
import { keyOf, type Lexicon, senseOf } from "../spans/lexicon.js";

/** Where a community switches, and to which words. Counts are fractions where a word's origin is uncertain. */
export const habitsSchema = z.object({
  matrixLang: z.string(),
  embeddedLang: z.string(),
  /** Logistic regression over `contextOf`. */
  weights: z.map(z.string(), z.number()),
  /** People wrote their loans without capitals, as in chat and transcripts. */
  isLowerCase: z.boolean(),
  /** How often each matrix word was kept. */
  kept: z.map(z.string(), z.number()),
  /** How often each was switched to each loan. */
  loans: z.map(z.string(), z.map(z.string(), z.number())),
});

export type Habits = z.output<typeof habitsSchema>;

export const HABITS_FORMAT: StoredFormat<Habits> = { kind: "switch-model", version: 1, schema: habitsSchema };

/** What the context says counts as much as this many occurrences of the word itself. */
const PRIOR_COUNT = 2;

/** All about a token but the word itself. */
export function contextOf({ tokens, tags }: Pick<Sentence, "tokens" | "tags">, k: number): string[] {
  const word = (at: number): string => (tokens[at] ? fold(tokens[at].text) : "");
  return [
    "bias",
    `tag ${tags[k]}`,
    `tags before ${tags[k - 1]} ${tags[k]}`,
    `tags after ${tags[k]} ${tags[k + 1]}`,
    `before ${word(k - 1)}`,
    `after ${word(k + 1)}`,
    `length ${Math.min(9, tokens[k].text.length)}`,
    `ending ${word(k).slice(-1)} ${tags[k]}`,
  ];
}

export function chanceIn<Feature>(context: readonly Feature[], weightOf: (feature: Feature) => number): number {
  return 1 / (1 + Math.exp(-context.reduce((sum, feature) => sum + weightOf(feature), 0)));
}

const sumOf = (counts?: ReadonlyMap<string, number>): number =>
  [...(counts?.values() ?? [])].reduce((a, b) => a + b, 0);

/** The log odds that people would switch a span: the sum over its words. */
export function appealOf({ weights, kept, loans }: Habits, sentence: Sentence, { start, end }: Range): number {
  let sum = 0;
  for (let k = start; k < end; k++) {
    const key = keyOf(sentence.tokens[k].text);
    const prior = chanceIn(contextOf(sentence, k), (feature) => weights.get(feature) ?? 0);
    sum += Math.log((sumOf(loans.get(key)) + PRIOR_COUNT * prior) / ((kept.get(key) ?? 0) + PRIOR_COUNT * (1 - prior)));
  }
  return sum;
}

/** The lexicon with the loans that people chose, which outweigh the dictionary's once they are seen about twice. */
export function withLoans(lexicon: Lexicon, { loans }: Habits): Lexicon {
  return (text, lemma) => {
    const found = lexicon(text, lemma);
    const seen = loans.get(keyOf(text));
    if (!seen) return found;
    const listed = new Set(found.senses.map((sense) => fold(sense.text)));
    const senses = [
      ...found.senses.map((sense) => ({ ...sense, weight: sense.weight + (seen.get(fold(sense.text)) ?? 0) })),
      ...[...seen].filter(([loan]) => !listed.has(loan)).map(([loan, count]) => senseOf(loan, count)),
    ];
    return { senses, isExact: found.isExact || sumOf(seen) >= 1 };
  };
}

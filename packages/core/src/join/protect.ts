import type { Language } from "../languages/language.js";
import { measuresOf } from "../languages/measures.js";
import { fold } from "../languages/words.js";
import type { Range, Sentence } from "../sentence.js";
import { holds } from "../spans/range.js";

/** Tokens that switch together or not at all. */
export interface Expression {
  readonly kind: "fixed" | "compound" | "particle";
  /** In text order. A particle may stand apart from its verb. */
  readonly tokens: readonly number[];
}

export interface Protection {
  /** For each token, whether it is part of a date, a sum of money or a quantity. */
  readonly quantities: readonly boolean[];
  readonly expressions: readonly Expression[];
}

const KINDS: ReadonlyMap<string, Expression["kind"]> = new Map([
  ["fixed", "fixed"],
  ["compound", "compound"],
  ["compound:prt", "particle"],
]);

const NUMERIC = /^[\p{Nd}\p{Sc}%‰°]/u;

function findQuantities({ tokens, tags }: Sentence, words: readonly string[], language: Language): boolean[] {
  const { calendar, units } = measuresOf(language);
  let afterNumber = false;
  return tokens.map(({ text }, k) => {
    afterNumber = tags[k] === "NUM" || NUMERIC.test(text) || (afterNumber && units.has(words[k]));
    return afterNumber || calendar.has(text);
  });
}

function findExpressions(sentence: Sentence, words: readonly string[], { expressions }: Language): Expression[] {
  const { lemmas, heads, relations } = sentence;
  const found: Expression[] = [];
  for (let k = 0; k < words.length; k++) {
    const kind = KINDS.get(relations[k]);
    if (kind && heads[k] >= 0 && (kind !== "compound" || Math.abs(heads[k] - k) === 1)) {
      found.push({ kind, tokens: [Math.min(k, heads[k]), Math.max(k, heads[k])] });
    }
    for (const first of lemmas[k] === words[k] ? [words[k]] : [words[k], lemmas[k]]) {
      for (const listed of expressions?.get(first) ?? []) {
        if (listed.every((word, n) => word === words[k + n] || word === lemmas[k + n])) {
          found.push({ kind: "fixed", tokens: listed.map((_, n) => k + n) });
        }
      }
    }
  }
  return found;
}

/** What a sentence keeps unswitched, and what it keeps whole. */
export function protectedTokens(sentence: Sentence, language: Language): Protection {
  const words = sentence.tokens.map(({ text }) => fold(text));
  return {
    quantities: findQuantities(sentence, words, language),
    expressions: findExpressions(sentence, words, language),
  };
}

/** The first expression that has tokens both inside and outside a range. */
export function splitExpression({ expressions }: Protection, range: Range): Expression | undefined {
  return expressions.find(({ tokens }) => tokens.some((k) => holds(range, k) !== holds(range, tokens[0])));
}

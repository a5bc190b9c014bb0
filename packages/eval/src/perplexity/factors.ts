import { CLASSES, END } from "./corpus.js";
import { type Event, type Events, KneserNey } from "./kneser-ney.js";
import type { Vocabulary } from "./vocabulary.js";

/** One step of predicting a word. The word's probability is the product of its factors. */
export interface Factor {
  readonly name: "language" | "word";
  readonly outcomeOf: (word: number) => number;
  /** How many outcomes share the probability that is left for unseen ones. */
  readonly outcomes: (word: number) => number;
  /** A symbol that stands in the context before the earlier words, from the word and the one before it. */
  readonly lead?: (word: number, previous: number) => number;
  /** 1 if that symbol is never forgotten. */
  readonly kept: 0 | 1;
}

/** p(w | h), or in the language-aware form p(language of w | h) p(w | that language, h). */
export function factorsOf({ classOf, sizes, size }: Vocabulary, languageAware: boolean): Factor[] {
  if (!languageAware) return [{ name: "word", outcomeOf: (word) => word, outcomes: () => size, kept: 0 }];
  return [
    {
      name: "language",
      outcomeOf: (word) => classOf[word],
      outcomes: () => CLASSES,
      // After a word that it has never seen, the model still knows that word's language.
      lead: (_, previous) => classOf[previous],
      kept: 0,
    },
    {
      name: "word",
      outcomeOf: (word) => word,
      outcomes: (word) => sizes[classOf[word]],
      lead: (word) => classOf[word],
      kept: 1,
    },
  ];
}

function eventsOf({ outcomeOf, lead }: Factor, words: Int32Array, order: number): Events {
  return (visit) => {
    const event: Event = { outcome: 0, context: new Int32Array(order), depth: 0 };
    for (let k = 0; k < words.length; k++) {
      event.outcome = outcomeOf(words[k]);
      event.depth = 0;
      if (lead) event.context[event.depth++] = lead(words[k], k > 0 ? words[k - 1] : END);
      for (let back = 1; back < order; back++) {
        const earlier = back <= k ? words[k - back] : END;
        event.context[event.depth++] = earlier;
        if (earlier === END) break;
      }
      visit(event);
    }
  };
}

/** Trains a model of one factor, and returns what gives its probability at each word of another text. */
export function trainFactor(factor: Factor, training: Int32Array, order: number): (words: Int32Array) => Float64Array {
  const model = new KneserNey(eventsOf(factor, training, order), factor.kept);
  return (words) => {
    const probabilities = new Float64Array(words.length);
    let k = 0;
    eventsOf(
      factor,
      words,
      order,
    )((event) => {
      probabilities[k] = model.probability(event, factor.outcomes(words[k]));
      k++;
    });
    return probabilities;
  };
}

import { USUAL_LINK_RATE } from "./infer.js";
import { MAX_WORDS } from "./kernel.js";
import type { Model } from "./model.js";
import { both, type Word } from "./words.js";

const perWord = () => new Float32Array(MAX_WORDS);

/** What the classifiers ask about each word of the pair at hand. None of it names a language. */
export const traits = both(() => ({
  /** 1 for a function word, 0 for any other. Without a list, it goes by frequency. */
  grammatical: perWord(),
  /** 1 for a word with a meaning of its own: neither a function word nor punctuation. */
  content: perWord(),
  /** 1 / √occurrences. */
  rarity: perWord(),
  linkRate: perWord(),
  /** The log of its length over the language's mean. */
  size: perWord(),
  /** The log of how much more often than others it opens a stretch of text, and closes one. "The" never closes one. */
  opens: perWord(),
  closes: perWord(),
}));

/** One function word makes up about this share of a text, or more. */
const FREQUENT = 1 / 500;

export function findTraits({ usage, parameters }: Model, side: number, words: readonly Word[]): void {
  const { tokens, letters, stretches, occurrences, opens, closes } = usage[side];
  const own = traits[side];
  const frequent = Math.max(10, tokens * FREQUENT);
  const meanLength = (letters + 50) / (tokens + 10);
  const edgeRate = (stretches + 1) / (tokens + 10);
  for (let k = 0; k < words.length; k++) {
    const { views, punctuation, functionWord } = words[k];
    const word = views[0];
    const count = word < 0 ? 1 : occurrences[word];
    const grammatical = functionWord === undefined ? count ** 2 / (count ** 2 + frequent ** 2) : Number(functionWord);
    own.grammatical[k] = punctuation ? 0 : grammatical;
    own.content[k] = punctuation ? 0 : 1 - grammatical;
    own.rarity[k] = 1 / Math.sqrt(count);
    own.linkRate[k] = word < 0 ? USUAL_LINK_RATE : parameters.sides[side].linkRates[word];
    own.size[k] = Math.log((words[k].letters.length + 1) / (meanLength + 1));
    own.opens[k] = Math.log(((word < 0 ? 0 : opens[word]) / edgeRate + 3) / (count + 3) + 0.05);
    own.closes[k] = Math.log(((word < 0 ? 0 : closes[word]) / edgeRate + 3) / (count + 3) + 0.05);
  }
}

import { createRequire } from "node:module";

type Stem = (word: string) => string;

const require = createRequire(import.meta.url);

/** The stemmers' time grows with the square of a word's length, and nothing longer than this is inflected. */
const MAX_WORD_LENGTH = 64;

function guarded(stemmer: { stem: Stem }): Stem {
  return (word) => (word.length <= MAX_WORD_LENGTH && stemmer.stem(word)) || word;
}

/** One of natural's Porter stemmers, by its file's suffix. The package's index would load every other part of it too. */
export function porterStemmer(suffix: "" | `_${string}`): Stem {
  return guarded(require(`natural/lib/natural/stemmers/porter_stemmer${suffix}.js`));
}

/** A Snowball stemmer, for the languages that natural lacks. */
export function snowballStemmer(algorithm: string): Stem {
  return guarded(require("snowball-stemmers").newStemmer(algorithm));
}

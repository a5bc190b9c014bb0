import { createRequire } from "node:module";

type Stem = (word: string) => string;

const require = createRequire(import.meta.url);

/** One of natural's Porter stemmers, by its file's suffix. The package's index would load every other part of it too. */
export function porterStemmer(suffix: "" | `_${string}`): Stem {
  const stemmer: { stem: Stem } = require(`natural/lib/natural/stemmers/porter_stemmer${suffix}.js`);
  return (word) => stemmer.stem(word) || word;
}

/** A Snowball stemmer, for the languages that natural lacks. */
export function snowballStemmer(algorithm: string): Stem {
  const stemmer: { stem: Stem } = require("snowball-stemmers").newStemmer(algorithm);
  return (word) => stemmer.stem(word) || word;
}

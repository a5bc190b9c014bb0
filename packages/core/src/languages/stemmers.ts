import { createRequire } from "node:module";

type Stem = (word: string) => string;

const require = createRequire(import.meta.url);

/** The stemmers' time grows with the square of a word's length, and nothing longer than this is inflected. */
const MAX_WORD_LENGTH = 64;

const MAX_REMEMBERED_WORDS = 100_000;

/** A stem costs about 10 µs, and the aligner, the dictionaries and the tagger all ask for the same ones. */
function guarded(stemmer: { stem: Stem }): Stem {
  const known = new Map<string, string>();
  return (word) => {
    if (word.length > MAX_WORD_LENGTH) return word;
    let stem = known.get(word);
    if (stem === undefined) {
      if (known.size >= MAX_REMEMBERED_WORDS) known.clear();
      stem = stemmer.stem(word) || word;
      known.set(word, stem);
    }
    return stem;
  };
}

/** One of natural's Porter stemmers, by its file's suffix. The package's index would load every other part of it too. */
export function porterStemmer(suffix: "" | `_${string}`): Stem {
  return guarded(require(`natural/lib/natural/stemmers/porter_stemmer${suffix}.js`));
}

/** A Snowball stemmer, for the languages that natural lacks. */
export function snowballStemmer(algorithm: string): Stem {
  return guarded(require("snowball-stemmers").newStemmer(algorithm));
}

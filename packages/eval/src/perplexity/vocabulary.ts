import { BOUNDARY, CLASSES, type Corpus, END, NEUTRAL } from "./corpus.js";

/** The words of all training texts together, and a stand-in for any other word. */
export interface Vocabulary {
  /** Each word's class. A word has only one, so that both forms of the model predict the same things. */
  readonly classOf: Uint8Array;
  /** How many words each class has. */
  readonly sizes: readonly number[];
  readonly size: number;
  /** The stand-ins are numbered from here: one in all, or one for each class in the language-aware form. */
  readonly firstUnknown: number;
  /** A held-out text's words, with stand-ins for those outside the vocabulary. */
  readonly restrict: (corpus: Corpus) => Int32Array;
}

/** `highest` is the highest number of a word in any text. The first of `training` to have a word decides its class. */
export function vocabularyOf(training: readonly Corpus[], highest: number, languageAware: boolean): Vocabulary {
  const firstUnknown = highest + 1;
  const unknownClasses = languageAware ? [0, 1, NEUTRAL] : [NEUTRAL];
  const classOf = new Uint8Array(firstUnknown + unknownClasses.length).fill(CLASSES);
  classOf.set(unknownClasses, firstUnknown);
  classOf[END] = BOUNDARY;
  for (const { words, classes } of training) {
    const votes = new Int32Array(firstUnknown * CLASSES);
    for (let k = 0; k < words.length; k++) votes[words[k] * CLASSES + classes[k]]++;
    for (let word = 1; word < firstUnknown; word++) {
      if (classOf[word] !== CLASSES) continue;
      const own = votes.subarray(word * CLASSES, (word + 1) * CLASSES);
      const most = Math.max(...own);
      if (most > 0) classOf[word] = own.indexOf(most);
    }
  }
  const sizes = Array.from({ length: CLASSES }, (_, kind) => classOf.filter((own) => own === kind).length);
  return {
    classOf,
    sizes,
    size: sizes.reduce((a, b) => a + b),
    firstUnknown,
    restrict: ({ words, classes }) =>
      words.map((word, k) => (classOf[word] === CLASSES ? firstUnknown + (languageAware ? classes[k] : 0) : word)),
  };
}

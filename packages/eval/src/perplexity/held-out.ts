import { InputError, mix } from "@codeswitch/base";
import { joinHashes } from "@codeswitch/core/measure/keys";
import { type Corpus, forEachSentence } from "./corpus.js";

/** Shorter sentences, such as "thank you", repeat by chance. */
const TELLING_LENGTH = 6;

function keyOf(words: Int32Array, start: number, end: number): number {
  let [high, low] = [1, 2];
  for (let k = start; k < end; k++) {
    high = mix(high + words[k]);
    low = mix(low ^ high);
  }
  return joinHashes(high, low);
}

/** Parts a tenth of the different sentences from the rest. Copies of a sentence stay on one side. */
export function holdOut(corpus: Corpus): [rest: Corpus, heldOut: Corpus] {
  const sides = new Map<number, number>();
  const sideAt = new Uint8Array(corpus.words.length);
  forEachSentence(corpus, (start, end) => {
    const key = keyOf(corpus.words, start, end);
    if (!sides.has(key)) sides.set(key, Number(sides.size % 10 === 9));
    sideAt.fill(sides.get(key) as number, start, end);
  });
  if (sides.size < 10) {
    throw new InputError(`The real text has too few sentences to hold a tenth out. Give option "validation".`);
  }
  const part = (side: number): Corpus => ({
    words: corpus.words.filter((_, k) => sideAt[k] === side),
    classes: corpus.classes.filter((_, k) => sideAt[k] === side),
  });
  return [part(0), part(1)];
}

/** Returns what counts the longer sentences of `heldOut` that a training text has too. */
export function leakCounter(heldOut: Corpus): (training: Corpus) => number {
  const keys: number[] = [];
  forEachSentence(heldOut, (start, end) => end - start > TELLING_LENGTH && keys.push(keyOf(heldOut.words, start, end)));
  return (training) => {
    const unseen = new Set(keys);
    forEachSentence(training, (start, end) => unseen.delete(keyOf(training.words, start, end)));
    return keys.filter((key) => !unseen.has(key)).length;
  };
}

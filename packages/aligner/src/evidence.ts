import { formLikeness, LEAST_MATCH, SHELVES } from "./glossary.js";
import { MAX_WORDS, padded } from "./kernel.js";
import { soundLikeness } from "./sounds.js";
import type { Word, WordPair } from "./words.js";

/** What speaks for links before any training: a strength from 0 to 1 for each cell `i * padded(columns) + j`. */
export const cognate = new Float32Array(MAX_WORDS ** 2);
export const listed = new Float32Array(MAX_WORDS ** 2);

/** Of a source word that occurs more often than this, the text says more than a dictionary can. */
const WELL_KNOWN = 150;

let touched: number[] = [];
const signatures = new Int32Array(MAX_WORDS);
const firstOnShelf = new Int32Array(SHELVES).fill(-1);
const nextOnShelf = new Int32Array(8 * MAX_WORDS);

function raise(strengths: Float32Array, cell: number, strength: number): void {
  if (strength <= strengths[cell]) return;
  if (cognate[cell] === 0 && listed[cell] === 0) touched.push(cell);
  strengths[cell] = strength;
}

function findCognates([source, target]: WordPair, stride: number): void {
  const columns = target.length;
  for (let j = 0; j < columns; j++) signatures[j] = target[j].signature;
  for (let i = 0; i < source.length; i++) {
    const word = source[i];
    const { signature } = word;
    for (let j = 0; j < columns; j++) {
      const shared = signature & signatures[j];
      if ((shared & (shared - 1)) === 0 && signature !== signatures[j]) continue;
      const same = word.form === target[j].form;
      raise(cognate, i * stride + j, same ? (word.punctuation ? 0.3 : 1) : soundLikeness(word, target[j]));
    }
  }
}

function holdsPhrase(words: readonly Word[], start: number, phrase: readonly string[]): boolean {
  if (start < 0 || start + phrase.length > words.length) return false;
  return phrase.every((listed, k) => formLikeness(listed, words[start + k].form, words[start + k].stem) >= LEAST_MATCH);
}

function findListed([source, target]: WordPair, stride: number, occurrences: Int32Array): void {
  for (let j = 0; j < target.length; j++) {
    const { shelves } = target[j];
    for (let k = 0; k < shelves.length; k++) {
      nextOnShelf[8 * j + k] = firstOnShelf[shelves[k]];
      firstOnShelf[shelves[k]] = 8 * j + k;
    }
  }
  for (let i = 0; i < source.length; i++) {
    const { glosses, shelves, views } = source[i];
    if (views[0] >= 0 && occurrences[views[0]] > WELL_KNOWN) continue;
    for (let n = 0; n < shelves.length; n++) {
      for (let link = firstOnShelf[shelves[n]]; link >= 0; link = nextOnShelf[link]) {
        const gloss = glosses[n];
        const { phrase } = gloss;
        const start = i - (phrase?.place ?? 0);
        if (phrase && !holdsPhrase(source, start, phrase.words)) break;
        const j = link >> 3;
        const strength = gloss.weight * formLikeness(gloss.form, target[j].form, target[j].stem);
        for (let k = 0; k < (phrase?.words.length ?? 1); k++) raise(listed, (start + k) * stride + j, strength);
      }
    }
  }
  for (const { shelves } of target) for (const shelf of shelves) firstOnShelf[shelf] = -1;
}

/** Fills `cognate` and `listed`, which hold until the next call, and returns the cells that have either. */
export function findEvidence(pair: WordPair, occurrences: Int32Array): readonly number[] {
  for (const cell of touched) cognate[cell] = listed[cell] = 0;
  touched = [];
  const stride = padded(pair[1].length);
  findCognates(pair, stride);
  findListed(pair, stride, occurrences);
  return touched;
}

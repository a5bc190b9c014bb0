import type { DictionaryEntry } from "@codeswitch/aligner";
import type { AlignedPair } from "../align/print.js";
import { fold } from "../languages/words.js";

export interface LearnedEntry extends DictionaryEntry {
  /** The share of the source word's occurrences that are linked to the target word. */
  readonly weight: number;
  /** How many times the two are linked. */
  readonly count: number;
}

/** Leaves out punctuation and numbers, and with them whatever a spreadsheet would take for a formula. */
const WORD = /^(?:\p{N}+-?)?\p{L}/u;

interface Word {
  count: number;
  /** How the word is first written inside a sentence, unless it is ever in lower case. */
  spelling: string;
  seenInside: boolean;
  readonly links: Map<Word, number>;
}

function wordsIn(tokens: readonly string[], vocabulary: Map<string, Word>): (Word | undefined)[] {
  return tokens.map((text, position) => {
    if (!WORD.test(text)) return undefined;
    const form = fold(text);
    let word = vocabulary.get(form);
    if (!word) {
      // The copies let go of the chunk of input that a token is a slice of.
      word = { count: 0, spelling: structuredClone(text), seenInside: position > 0, links: new Map() };
      vocabulary.set(structuredClone(form), word);
    } else if (text !== word.spelling && (text === text.toLowerCase() || (position > 0 && !word.seenInside))) {
      word.spelling = structuredClone(text);
    }
    word.seenInside ||= position > 0;
    word.count++;
    return word;
  });
}

/** Counts the links between the words of a corpus, whatever their capitals. */
export class LinkTally {
  readonly #sources = new Map<string, Word>();
  readonly #targets = new Map<string, Word>();

  add(pair: AlignedPair): void {
    const sources = wordsIn(pair.source, this.#sources);
    const targets = wordsIn(pair.target, this.#targets);
    for (const link of pair.links) {
      const [source, target] = [sources[link.source], targets[link.target]];
      if (source && target) source.links.set(target, (source.links.get(target) ?? 0) + 1);
    }
  }

  /** The commonest source words first, each with its commonest translation first. */
  entries(minCount: number, minWeight: number): LearnedEntry[] {
    const byCount = (a: [Word, number], b: [Word, number]) => b[1] - a[1] || (a[0].spelling < b[0].spelling ? -1 : 1);
    return Array.from(this.#sources.values(), (word): [Word, number] => [word, word.count])
      .sort(byCount)
      .flatMap(([source]) =>
        [...source.links].sort(byCount).flatMap(([target, count]) => {
          const weight = Math.min(1, count / source.count);
          if (count < minCount || weight < minWeight) return [];
          return { source: source.spelling, target: target.spelling, weight: Number(weight.toPrecision(3)), count };
        }),
      );
  }
}

import { hashText } from "@codeswitch/base";
import type { Dictionary } from "./dictionary/entry.js";
import { formOf, type LanguageHints, VIEWS, viewsOf } from "./forms.js";
import { glossesOf, shelvesOf } from "./glossary.js";
import { soundOf } from "./sounds.js";
import type { Both, Word } from "./words.js";

/** What an aligner knows besides its training text. */
export interface Knowledge {
  readonly hints: Both<LanguageHints>;
  readonly dictionaries: readonly Dictionary[];
}

const REMEMBERED = 100_000;
const RECENT = 1 << 14;
const NONE: readonly never[] = [];

/** Turns one language's tokens into words. */
export class Vocabulary {
  private readonly numbers: Map<string, number>[];
  private readonly byForm = new Map<string, Word>();
  private readonly recent = new Array<Word | undefined>(RECENT);
  private readonly recentChecks = new Int32Array(2 * RECENT);

  /** `keys` lists the keys of each view that are already numbered. */
  constructor(
    private readonly side: 0 | 1,
    private readonly knowledge: Knowledge,
    keys?: readonly (readonly string[])[],
  ) {
    this.numbers = Array.from(
      { length: VIEWS },
      (_, view) => new Map(keys?.[view].map((key, number) => [key, number])),
    );
  }

  /** How many words it has met. */
  get size(): number {
    return this.byForm.size;
  }

  keys(): string[][] {
    return this.numbers.map((numbers) => [...numbers.keys()]);
  }

  /** Gives a word of the training text its numbers. */
  learn({ form, stem, views }: Word): void {
    viewsOf(form, stem).forEach((key, view) => {
      const numbers = this.numbers[view];
      const known = numbers.get(key);
      views[view] = known ?? numbers.size;
      if (known === undefined) numbers.set(key, numbers.size);
    });
  }

  /** Bounds the memory that a stream of new words takes. Words from before may not be learned afterwards. */
  trim(): void {
    if (this.byForm.size > REMEMBERED + this.numbers[0].size) this.byForm.clear();
  }

  /** A Map is slow to hash a fresh string, so a cache that goes by 64 bits of our own hash stands in front of it. */
  words(tokens: readonly string[]): Word[] {
    const { recent, recentChecks } = this;
    const words = new Array<Word>(tokens.length);
    for (let k = 0; k < tokens.length; k++) {
      const token = tokens[k];
      let first = 0x811c9dc5 | 0;
      let second = token.length;
      for (let n = 0; n < token.length; n++) {
        const code = token.charCodeAt(n);
        first = Math.imul(first ^ code, 0x01000193);
        second = Math.imul((second << 13) + (second >>> 19) + code, 0x85ebca6b);
      }
      const slot = (first ^ (second >>> 16)) & (RECENT - 1);
      let word = recent[slot];
      if (word === undefined || recentChecks[2 * slot] !== first || recentChecks[2 * slot + 1] !== second) {
        word = recent[slot] = this.meet(token);
        recentChecks[2 * slot] = first;
        recentChecks[2 * slot + 1] = second;
      }
      words[k] = word;
    }
    return words;
  }

  private meet(token: string): Word {
    const form = formOf(token);
    let word = this.byForm.get(form);
    if (word === undefined) {
      // A long token may be a slice of a large block of input, which must not be kept alive.
      word = this.describe(form.length < 13 ? form : structuredClone(form));
      this.byForm.set(word.form, word);
    }
    return word;
  }

  private numbersOf(form: string, stem: string): number[] {
    const views = [-1, -1, -1];
    // While the training text is read, nothing has a number yet.
    if (this.numbers[0].size === 0) return views;
    viewsOf(form, stem).forEach((key, view) => {
      views[view] = this.numbers[view].get(key) ?? -1;
    });
    return views;
  }

  private describe(form: string): Word {
    const { hints, dictionaries } = this.knowledge;
    const stem = hints[this.side].stem?.(form) || form;
    const { letters, skeleton, signature, isLatin } = soundOf(form);
    const glosses = this.side === 0 ? glossesOf(form, stem, dictionaries, hints) : NONE;
    return {
      form,
      stem,
      views: this.numbersOf(form, stem),
      hash: hashText(form) >> 1,
      letters,
      skeleton,
      isLatin,
      // Words without consonants can still be spelled alike.
      signature: signature || 1 << (hashText(letters || form) & 31),
      punctuation: !/[\p{L}\p{N}]/u.test(form),
      functionWord: hints[this.side].functionWords?.has(form),
      glosses,
      shelves: this.side === 1 ? shelvesOf(form, stem) : glosses.map(({ shelf }) => shelf),
    };
  }
}

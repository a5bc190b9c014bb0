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
const NONE: readonly never[] = [];

/** Turns one language's tokens into words. */
export class Vocabulary {
  private readonly numbers: Map<string, number>[];
  private readonly byToken = new Map<string, Word>();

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

  keys(): string[][] {
    return this.numbers.map((numbers) => [...numbers.keys()]);
  }

  /** Gives a word of the training text its numbers. */
  learn({ form, stem, views }: Word): void {
    for (const [view, key] of viewsOf(form, stem).entries()) {
      const numbers = this.numbers[view];
      views[view] = numbers.get(key) ?? numbers.size;
      numbers.set(key, views[view]);
    }
  }

  /** Bounds the memory that a stream of new words takes. Words from before may not be learned afterwards. */
  trim(): void {
    if (this.byToken.size > REMEMBERED + 2 * this.numbers[0].size) this.byToken.clear();
  }

  words(tokens: readonly string[]): Word[] {
    return tokens.map((token) => this.byToken.get(token) ?? this.meet(token));
  }

  private meet(token: string): Word {
    // A token is often a slice of a large block of input, which must not be kept alive.
    const own = token.length < 13 ? token : structuredClone(token);
    const form = formOf(own);
    const word = this.byToken.get(form) ?? this.describe(form);
    this.byToken.set(own, word).set(form, word);
    return word;
  }

  private describe(form: string): Word {
    const { hints, dictionaries } = this.knowledge;
    const stem = hints[this.side].stem?.(form) || form;
    const { letters, skeleton, signature } = soundOf(form);
    return {
      form,
      stem,
      views: viewsOf(form, stem).map((key, view) => this.numbers[view].get(key) ?? -1),
      hash: hashText(form) >> 1,
      letters,
      skeleton,
      // Words without consonants can still be spelled alike.
      signature: signature || 1 << (hashText(letters || form) & 31),
      punctuation: !/[\p{L}\p{N}]/u.test(form),
      functionWord: hints[this.side].functionWords?.has(form),
      glosses: this.side === 0 ? glossesOf(form, stem, dictionaries, ...hints) : NONE,
      shelves: this.side === 1 ? shelvesOf(form, stem) : NONE,
    };
  }
}

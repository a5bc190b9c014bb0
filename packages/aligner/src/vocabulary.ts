import { formOf, type LanguageHints, viewsOf } from "./forms.js";
import type { Glosses } from "./glossary.js";
import { soundOf } from "./sounds.js";
import type { Word } from "./words.js";

const REMEMBERED = 200_000;

/** Turns one language's tokens into words. */
export class Vocabulary {
  private readonly numbers: Map<string, number>[];
  private readonly byToken = new Map<string, Word>();
  /** While true, new words are numbered. */
  growing = false;

  constructor(
    keys: readonly (readonly string[])[],
    private readonly hints: LanguageHints,
    private readonly gloss: (form: string) => Glosses,
  ) {
    this.numbers = keys.map((list) => new Map(list.map((key, number) => [key, number])));
  }

  /** Each view's keys, in the order of their numbers. */
  keys(): string[][] {
    return this.numbers.map((numbers) => [...numbers.keys()]);
  }

  word(token: string): Word {
    let word = this.byToken.get(token);
    if (word) return word;
    if (this.byToken.size >= REMEMBERED && !this.growing) this.byToken.clear();
    const form = formOf(token);
    word = this.byToken.get(form) ?? this.describe(form);
    this.byToken.set(token, word).set(form, word);
    return word;
  }

  private describe(form: string): Word {
    const views = viewsOf(form, this.hints).map((key, view) => {
      const numbers = this.numbers[view];
      if (this.growing && !numbers.has(key)) numbers.set(key, numbers.size);
      return numbers.get(key) ?? -1;
    });
    return { form, views, sound: soundOf(form), punctuation: !/[\p{L}\p{N}]/u.test(form), glosses: this.gloss(form) };
  }
}

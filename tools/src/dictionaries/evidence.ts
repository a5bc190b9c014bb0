import { resolve } from "node:path";
import type { WordClass } from "@codeswitch/aligner/dictionary/entry";
import type { Language } from "@codeswitch/core/languages/language";
import { fold } from "@codeswitch/core/languages/words";

/** What one source says of one pair. A score of 1 means "surely the usual translation". */
export interface Evidence {
  readonly english: string;
  readonly foreign: string;
  readonly wordClass?: WordClass;
  /** The score of `foreign` as a translation of `english`. */
  readonly forward: number;
  /** The score of `english` as a translation of `foreign`. */
  readonly backward: number;
}

export interface Source {
  /** The name that `--only` and `--without` know it by. */
  readonly name: string;
  /** The Markdown line that gives its origin and licence, for a language that it has words for. */
  credit(code: string): string;
  /** `known` is what the sources before this one have given. */
  read(code: string, known: readonly Evidence[]): Promise<Evidence[]>;
}

export class Tally<Key = string> extends Map<Key, number> {
  add(key: Key, amount = 1): void {
    this.set(key, this.of(key) + amount);
  }

  raise(key: Key, value: number): void {
    this.set(key, Math.max(this.of(key), value));
  }

  of(key: Key): number {
    return this.get(key) ?? 0;
  }

  /** The keys, largest first. */
  ranked(): Key[] {
    return [...this.keys()].sort((a, b) => this.of(b) - this.of(a));
  }
}

/** Remembers what a reader gave for each name, since several languages share files. */
export function once<Value>(read: (name: string) => Promise<Value>): (name?: string) => Promise<Value> {
  const values = new Map<string, Promise<Value>>();
  return (name = "") => values.get(name) ?? (values.set(name, read(name)).get(name) as Promise<Value>);
}

/** A path in the folder where `dictionaries/fetch-sources.sh` unpacks the packages that hold word pairs. */
export function wordListPath(...names: string[]): string {
  return resolve(process.env.CODESWITCH_WORD_LISTS ?? "../word-lists", ...names);
}

/** Returns the key under which the inflected forms of a word or phrase meet. */
export function stemKey({ stem = (word) => word }: Language): (phrase: string) => string {
  const keys = new Map<string, string>();
  return (phrase) => {
    if (!keys.has(phrase))
      keys.set(
        phrase,
        fold(phrase)
          .split(" ")
          .map((word) => stem(word))
          .join(" "),
      );
    return keys.get(phrase) as string;
  };
}

/** The two-letter code that corpora and CLDR give a Flores-200 language. */
export const shortCode = (code: string): string => new Intl.Locale(code.slice(0, 3)).language;

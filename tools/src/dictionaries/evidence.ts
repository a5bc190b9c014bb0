import { resolve } from "node:path";
import type { WordClass } from "@codeswitch/aligner/dictionary/entry";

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
  read(code: string): Promise<Evidence[]>;
}

/** A path in the folder where `tools/fetch-word-lists.sh` unpacks the packages that hold word pairs. */
export function wordListPath(...names: string[]): string {
  return resolve(process.env.CODESWITCH_WORD_LISTS ?? "../word-lists", ...names);
}

/** One way to part a word. Suffixes have the names that their language's profile gives them, innermost first. */
export interface Reading {
  readonly stem: string;
  readonly suffixes: readonly string[];
  readonly verb?: boolean;
}

/** Lists every reading that a word's spelling allows, likely or not. */
export type Parser = (word: string) => Reading[];

export interface Suffix {
  readonly name: string;
  readonly spelling: string;
  /** What the rest of the word may be without the suffix: nothing if the suffix cannot follow it. */
  readonly restore: (rest: string) => readonly string[];
}

/** A suffix that leaves its stem as it is, and follows only what `after` matches. */
export function plainSuffix(name: string, spelling: string, after = /./): Suffix {
  return { name, spelling, restore: (rest) => (after.test(rest) ? [rest] : []) };
}

/** A parser that takes at most one suffix of each layer off a word, outermost layer first. */
export function peeler(...layers: (readonly Suffix[])[]): Parser {
  return (word) => {
    const readings: Reading[] = [{ stem: word, suffixes: [] }];
    for (const layer of layers) {
      for (const { stem, suffixes } of [...readings]) {
        for (const { name, spelling, restore } of layer) {
          if (stem.length < spelling.length + 2 || !stem.endsWith(spelling)) continue;
          for (const inner of restore(stem.slice(0, -spelling.length))) {
            readings.push({ stem: inner, suffixes: [name, ...suffixes] });
          }
        }
      }
    }
    return readings;
  };
}

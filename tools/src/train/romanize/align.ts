import anyAscii from "any-ascii";

export interface Example {
  readonly letters: readonly string[];
  readonly latin: string;
  /** How many people gave this spelling. */
  readonly count: number;
}

const LONGEST_CHUNK = 3;
const ROUNDS = 4;

type Chance = (letter: string, chunk: string) => number;

/** Before any counts: a chunk is likely if it starts as the letter's plain transliteration does. */
const firstGuess: Chance = (letter, chunk) => {
  const plain = anyAscii(letter).toLowerCase();
  if (chunk === plain) return 1;
  if (chunk === "") return 0.1;
  const sameClass =
    /^[aeiou]+$/.test(chunk) === /^[aeiou]/.test(plain) && (/^[aeiou]/.test(plain) || !/[aeiou]/.test(chunk));
  return (chunk[0] === plain[0] ? 0.5 : 0.05) * (sameClass ? 1 : 0.02) * 0.3 ** chunk.length;
};

/** The likeliest way to cut the spelling into one chunk for each letter (Viterbi), if there is one. */
function cut({ letters, latin }: Example, chance: Chance): string[] | undefined {
  let best: ({ chance: number; chunks: string[] } | undefined)[] = [{ chance: 1, chunks: [] }];
  for (const letter of letters) {
    const next: typeof best = [];
    best.forEach((path, start) => {
      for (let end = start; path && end <= Math.min(latin.length, start + LONGEST_CHUNK); end++) {
        const chunk = latin.slice(start, end);
        const total = path.chance * chance(letter, chunk);
        if (total > (next[end]?.chance ?? 0)) next[end] = { chance: total, chunks: [...path.chunks, chunk] };
      }
    });
    best = next;
  }
  return best[latin.length]?.chunks;
}

export interface Alignment {
  readonly chunks: readonly (readonly string[] | undefined)[];
  /** How often each letter was typed as each chunk. */
  readonly counts: ReadonlyMap<string, ReadonlyMap<string, number>>;
}

/** Hard expectation maximisation: cut every spelling, count the chunks, and cut again by the counts. */
export function align(examples: readonly Example[]): Alignment {
  let chance = firstGuess;
  for (let round = 1; ; round++) {
    const counts = new Map<string, Map<string, number>>();
    const chunks = examples.map((example) => cut(example, chance));
    examples.forEach(({ letters, count }, e) => {
      chunks[e]?.forEach((chunk, k) => {
        const row = counts.get(letters[k]) ?? new Map<string, number>();
        counts.set(letters[k], row.set(chunk, (row.get(chunk) ?? 0) + count));
      });
    });
    if (round === ROUNDS) return { chunks, counts };
    // Every path takes one chunk for each letter, so the counts need no normalising.
    chance = (letter, chunk) => counts.get(letter)?.get(chunk) ?? 0.01;
  }
}

import { assetPath, readStored, type StoredFormat } from "@codeswitch/base";
import { z } from "zod";
import type { Parser, Reading } from "./reading.js";

/** How many of a corpus's distinct words have each stem, each chain of suffixes, and each last two letters of a stem. */
export type StemCounts = Readonly<Record<"stems" | "endings" | "rhymes", Map<string, number>>>;

export const stemKey = ({ stem, verb }: Reading): string => (verb ? `${stem}-` : stem);
export const endingKey = ({ suffixes, verb }: Reading): string => (verb ? "-" : "") + suffixes.join("+");
export const rhymeKey = ({ stem, verb }: Reading): string => stem.slice(-2) + (verb ? "-" : "");

const LETTER_CHANCE = 1 / 7;
/** Foreign names end in letters that no native stem does. */
const RHYME_FLOOR = 10;

/**
 * weight = (count(stem) + count(rhyme) × LETTER_CHANCE^length) × √count(ending).
 * The rhyme's term stands in for stems that the corpus lacks. The root flattens the endings' counts, in which words
 * that never inflect swell the empty ending. `own` is a count to leave out of the stem's.
 */
export function weigh(counts: StemCounts, reading: Reading, own = 0): number {
  const seen = Math.max(0, (counts.stems.get(stemKey(reading)) ?? 0) - own);
  const rhyme = (counts.rhymes.get(rhymeKey(reading)) ?? 0) + RHYME_FLOOR;
  const ending = (counts.endings.get(endingKey(reading)) ?? 0) + 0.5 ** reading.suffixes.length;
  // Short stems are mostly known, so an unknown one is no likelier for being shorter still.
  return (seen + rhyme * LETTER_CHANCE ** Math.max(4, reading.stem.length)) * Math.sqrt(ending);
}

const table = z.object({ keys: z.string(), counts: z.instanceof(Float32Array) });

/** Keys are joined by line feeds, which loads several times faster than a map. */
export const STEMS_FORMAT: StoredFormat<Record<keyof StemCounts, z.infer<typeof table>>> = {
  kind: "stems",
  version: 1,
  schema: z.object({ stems: table, endings: table, rhymes: table }),
};

export const stemsPath = (code: string): string => assetPath("models", `stems-${code}.bin`);

export interface WeighedReading extends Reading {
  readonly weight: number;
}

export interface Lexicon {
  /** A word's likeliest reading, after each weight is multiplied by `bias`. A bias of 0 rules a reading out. */
  readonly read: (word: string, bias?: (reading: Reading) => number) => WeighedReading | undefined;
  /** How many distinct words of the corpus have the reading's stem. */
  readonly forms: (reading: Reading) => number;
}

const MAX_CACHED_WORDS = 50_000;
const LONGEST_WORD = 60;

export async function loadLexicon(code: string, parse: Parser): Promise<Lexicon> {
  const stored = await readStored(STEMS_FORMAT, stemsPath(code));
  const toMap = ({ keys, counts }: z.infer<typeof table>) =>
    new Map(keys.split("\n").map((key, k) => [key, counts[k]]));
  const counts = { stems: toMap(stored.stems), endings: toMap(stored.endings), rhymes: toMap(stored.rhymes) };
  const cache = new Map<string, WeighedReading[]>();

  function read(word: string, bias: (reading: Reading) => number = () => 1): WeighedReading | undefined {
    if (word.length > LONGEST_WORD) return undefined;
    let readings = cache.get(word);
    if (readings === undefined) {
      readings = parse(word).map((reading) => ({ weight: weigh(counts, reading), ...reading }));
      if (cache.size >= MAX_CACHED_WORDS) cache.clear();
      cache.set(word, readings);
    }
    let best: WeighedReading | undefined;
    let most = 0;
    for (const reading of readings) {
      const weight = reading.weight * bias(reading);
      if (weight > most) [best, most] = [reading, weight];
    }
    return best;
  }

  return { read, forms: (reading) => counts.stems.get(stemKey(reading)) ?? 0 };
}

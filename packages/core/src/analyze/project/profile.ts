import { z } from "zod";
import type { Language } from "../../languages/language.js";
import { fold } from "../../languages/words.js";
import { TAGS, type Tag } from "../../sentence.js";
import type { Evidence } from "./evidence.js";
import { USUAL_ORDER, type WordOrder, wordOrderSchema } from "./tree.js";

/** What a corpus shows of a language that has no model. */
export const corpusProfileSchema = z
  .object({
    /** Words, beginnings and endings, as `cluesOf` writes them. */
    clues: z.array(z.string()),
    /** For each clue and tag, the summed shares of their links, in units of 1 / `UNIT`. */
    counts: z.instanceof(Uint32Array),
    order: wordOrderSchema,
  })
  .refine(({ clues, counts }) => counts.length === clues.length * TAGS.length);

export type CorpusProfile = z.output<typeof corpusProfileSchema>;

export interface Observation {
  readonly words: readonly string[];
  readonly evidence?: Evidence;
}

interface Tally {
  seen: number;
  readonly counts: number[];
}

/** Whole numbers add up alike in any order. */
export const UNIT = 16;
/** Without links, a word that makes up this much of the text, and is seen a few times, counts as a function word. */
const FUNCTION_WORD_RATE = 0.002;

/** From the vaguest to the surest: two endings, the stem and the word. */
export function cluesOf(word: string, { stem }: Language): string[] {
  const ending = (length: number) => `-${word.slice(-length)}`;
  return [ending(2), ending(4), `+${stem ? stem(word) : word.slice(0, 5)}`, `=${word}`];
}

/** The tag that spelling alone settles. */
export function evidentTag(word: string): Tag | undefined {
  if (/\p{L}/u.test(word)) return /^(?:https?:|www\.|[@#].)|.@./.test(word) ? "X" : undefined;
  return /\p{N}/u.test(word) ? "NUM" : /[\p{S}%]/u.test(word) ? "SYM" : "PUNCT";
}

const ORDER_OF = new Map<string, keyof WordOrder>([
  ["case", "postpositions"],
  ["amod", "adjectiveFirst"],
  ["compound", "modifierFirst"],
  ["nmod", "modifierFirst"],
  ["obj", "verbFinal"],
]);

function observedOrder(observations: readonly Observation[]): WordOrder {
  const votes = { postpositions: 0, adjectiveFirst: 0, modifierFirst: 0, verbFinal: 0 };
  for (const { evidence } of observations) {
    if (evidence === undefined) continue;
    const { counterparts, analysis } = evidence;
    for (const [k, other] of counterparts.entries()) {
      const kind = other < 0 ? undefined : ORDER_OF.get(analysis.relations[other]);
      const head = kind === undefined ? -1 : counterparts.indexOf(analysis.heads[other]);
      if (kind !== undefined && head >= 0) votes[kind] += k < head === (kind !== "postpositions") ? 1 : -1;
    }
  }
  const decide = (kind: keyof WordOrder) => (votes[kind] === 0 ? USUAL_ORDER[kind] : votes[kind] > 0);
  return {
    postpositions: decide("postpositions"),
    adjectiveFirst: decide("adjectiveFirst"),
    modifierFirst: decide("modifierFirst"),
    verbFinal: decide("verbFinal"),
  };
}

export function profileCorpus(observations: readonly Observation[], language: Language): CorpusProfile {
  const words = new Map<string, Tally>();
  const spellings = new Map<string, Tally | null>();
  let total = 0;
  for (const { words: sentence, evidence } of observations) {
    for (const [k, text] of sentence.entries()) {
      let word = spellings.get(text);
      if (word === undefined) {
        word = evidentTag(text) ? null : (words.get(fold(text)) ?? { seen: 0, counts: TAGS.map(() => 0) });
        if (word) words.set(fold(text), word);
        spellings.set(text, word);
      }
      if (word === null) continue;
      word.seen++;
      total++;
      for (let tag = 0; evidence && tag < TAGS.length; tag++) {
        word.counts[tag] += (UNIT * evidence.shares[k * TAGS.length + tag] + 0.5) | 0;
      }
    }
  }
  const table = new Map<string, number[]>();
  for (const [word, { seen, counts }] of words) {
    const linked = counts.reduce((sum, count) => sum + count);
    const frequent = seen >= 5 && seen > FUNCTION_WORD_RATE * total;
    // A frequent word that finds no counterpart does grammatical work that the other language does without.
    if (frequent && linked < 0.3 * UNIT * seen) counts[TAGS.indexOf("PART")] += Math.round(0.3 * UNIT * seen) - linked;
    for (const clue of cluesOf(word, language)) {
      // Beginnings and endings serve rare words, so each word has about one vote in them.
      const divisor = clue[0] === "=" ? 1 : seen;
      const sums = table.get(clue) ?? TAGS.map(() => 0);
      for (let tag = 0; tag < TAGS.length; tag++) sums[tag] += (counts[tag] / divisor + 0.5) | 0;
      table.set(clue, sums);
    }
  }
  const clues = [...table.keys()].sort();
  const counts = new Uint32Array(clues.length * TAGS.length);
  for (const [k, clue] of clues.entries()) counts.set(table.get(clue) as number[], k * TAGS.length);
  return { clues, counts, order: observedOrder(observations) };
}

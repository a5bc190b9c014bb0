import { z } from "zod";
import type { Language } from "../../languages/language.js";
import { fold } from "../../languages/words.js";
import { TAGS, type Tag } from "../../sentence.js";
import { CLOSED_TAGS, type Evidence } from "./evidence.js";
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

/** Whole numbers add up alike in any order. */
const UNIT = 16;
/** Without links, a word that makes up this much of the text, and is seen a few times, counts as a function word. */
const FUNCTION_WORD_RATE = 0.002;
const MAX_CACHED_WORDS = 50_000;

/** From the vaguest to the surest: two endings, the stem and the word. */
function cluesOf(word: string, { stem }: Language): string[] {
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
      const kind = ORDER_OF.get(analysis.relations[other]);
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
  const words = new Map<string, { seen: number; counts: number[] }>();
  let total = 0;
  for (const { words: sentence, evidence } of observations) {
    for (const [k, text] of sentence.entries()) {
      if (evidentTag(text)) continue;
      const word = words.get(fold(text)) ?? { seen: 0, counts: TAGS.map(() => 0) };
      if (word.seen++ === 0) words.set(fold(text), word);
      total++;
      for (let tag = 0; evidence && tag < TAGS.length; tag++) {
        word.counts[tag] += Math.round(UNIT * evidence.shares[k * TAGS.length + tag]);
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
      for (let tag = 0; tag < TAGS.length; tag++) sums[tag] += Math.round(counts[tag] / divisor);
      table.set(clue, sums);
    }
  }
  const clues = [...table.keys()].sort();
  const counts = new Uint32Array(clues.length * TAGS.length);
  for (const [k, clue] of clues.entries()) counts.set(table.get(clue) as number[], k * TAGS.length);
  return { clues, counts, order: observedOrder(observations) };
}

const byTag = (values: Partial<Record<Tag, number>>, rest: number) => TAGS.map((tag) => values[tag] ?? rest);

const PRIOR = byTag({ NOUN: 0.45, VERB: 0.2, ADJ: 0.12, ADV: 0.05, PROPN: 0.05, ADP: 0.03 }, 0.01);
const NEVER = { PUNCT: 0, SYM: 0, X: 0.1, INTJ: 0.1 };
const closed = (value: number) => Object.fromEntries([...CLOSED_TAGS].map((tag) => [tag, value]));
const PLAUSIBLE = {
  functionWord: byTag({ ...closed(1), ADV: 0.3, VERB: 0.1, ...NEVER }, 0.01),
  otherWord: byTag({ ...closed(0.25), ...NEVER }, 1),
  unlisted: byTag(NEVER, 1),
};
/** How many links' worth of trust each level of clues puts in the level before it. */
const SMOOTHING = 1.2;
/** The weight of a word's links in this sentence against that of all its occurrences. */
const OWN_LINKS = 0.7;

/** Tags the words of a language without a model, from their links and from what the corpus shows. */
export class ProjectedTagger {
  private readonly rows: Map<string, number>;
  private readonly known = new Map<string, { expected: number[]; plausible: number[] }>();

  constructor(
    private readonly language: Language,
    readonly profile?: CorpusProfile,
  ) {
    this.rows = new Map(profile?.clues.map((clue, row) => [clue, row * TAGS.length]));
  }

  /** For each word, a score for each tag. A word's scores sum to 1. */
  weigh(words: readonly string[], evidence?: Evidence): number[][] {
    return words.map((text, k) => {
      const evident = evidentTag(text);
      if (evident) return byTag({ [evident]: 1 }, 0);
      const { expected, plausible } = this.expect(fold(text));
      const scores = expected.map(
        (share, tag) => (share + OWN_LINKS * (evidence?.shares[k * TAGS.length + tag] ?? 0)) * plausible[tag],
      );
      const name = TAGS.indexOf("PROPN");
      if (k > 0 && /^\p{Lu}/u.test(text)) scores[name] += 0.45 * plausible[name];
      else if (/^\p{Ll}/u.test(text)) {
        scores[TAGS.indexOf("NOUN")] += 0.7 * scores[name];
        scores[name] *= 0.3;
      }
      const total = scores.reduce((sum, score) => sum + score);
      return scores.map((score) => score / total);
    });
  }

  /** p(tag | clue) = (count(tag, clue) + s × p(tag | vaguer clue)) ÷ (count(clue) + s), from clue to clue. */
  private expect(word: string) {
    let entry = this.known.get(word);
    if (entry !== undefined) return entry;
    let expected = PRIOR;
    for (const clue of cluesOf(word, this.language)) {
      const row = this.rows.get(clue);
      if (row === undefined || this.profile === undefined) continue;
      const { counts } = this.profile;
      const sums = expected.map((share, tag) => counts[row + tag] / UNIT + SMOOTHING * share);
      const total = sums.reduce((sum, count) => sum + count);
      expected = sums.map((count) => count / total);
    }
    const listed = this.language.functionWords?.has(word);
    entry = {
      expected,
      plausible: PLAUSIBLE[listed === undefined ? "unlisted" : listed ? "functionWord" : "otherWord"],
    };
    if (this.known.size >= MAX_CACHED_WORDS) this.known.clear();
    this.known.set(word, entry);
    return entry;
  }
}

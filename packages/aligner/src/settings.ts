import { z } from "zod";
import { ATTACH_WEIGHTS, LINK_WEIGHTS } from "./weights.js";

export const METHODS = ["refined", "hmm", "ibm2", "ibm1"] as const;

export type Method = (typeof METHODS)[number];

const number = z.number().min(0).max(1000);

/** What all languages share. A model keeps its settings, so it links the same way when the defaults change. */
export const settingsSchema = z.object({
  /** How a word's position bears on its link. */
  positions: z.enum(["ibm1", "ibm2", "hmm"]),
  /** Rounds of EM with Model 1 or 2, and then with `positions`. */
  firstRounds: number.int(),
  laterRounds: number.int(),
  /** How fast the first rounds, and Model 2, discount links away from the diagonal. At 0 they are Model 1. */
  tension: number,
  /** A link counts as the product of its two posteriors, to this power. */
  agreement: number,
  /** The power of each view in the lexical score: the whole word, five letters of its stem, and three. */
  views: z.array(number).min(1).max(3),
  /** How much of a link's own weight is left out of its word pair's count. */
  leaveOut: z.number().min(0).max(1),
  /** The weight, in links, of the belief that a word may link to any other. */
  smoothing: number.positive(),
  /** The weight of leaving a word unlinked. */
  unlinked: number.positive(),
  /** How many frequent words have jump weights of their own. */
  jumpWords: z.int().min(0).max(255),
  /** Jump probabilities are raised to this power, since EM makes them too sharp. */
  jumpPower: z.number().min(0).max(1),
  /** Log factors of a link's score: for like sounds, for a dictionary's entry, and against joining word and mark. */
  cognate: z.number().min(0).max(12),
  dictionary: z.number().min(0).max(12),
  punctuation: z.number().min(0).max(12),
  /** The number of occurrences at which the first two have lost about a third of their weight. */
  priorFading: number.positive(),
  /** The weights of the two classifiers that refine links. Without the first, a link has its mean posterior. */
  linkWeights: z.array(z.number()).length(LINK_WEIGHTS.length).optional(),
  attachWeights: z.array(z.number()).length(ATTACH_WEIGHTS.length).optional(),
});

export type Settings = z.output<typeof settingsSchema>;

const HMM: Settings = {
  positions: "hmm",
  firstRounds: 3,
  laterRounds: 4,
  tension: 1,
  agreement: 0.7,
  views: [0.3, 0.5, 0.4],
  leaveOut: 0.95,
  smoothing: 1,
  unlinked: 0.3,
  jumpWords: 100,
  jumpPower: 0.85,
  cognate: 7,
  dictionary: 8,
  punctuation: 4,
  priorFading: 5,
};

/** Whole words, with no priors and nothing left out. */
const PLAIN: Settings = { ...HMM, views: [1], leaveOut: 0, agreement: 0.5, cognate: 0, dictionary: 0, punctuation: 0 };

export const SETTINGS: Readonly<Record<Method, Settings>> = {
  refined: { ...HMM, linkWeights: LINK_WEIGHTS, attachWeights: ATTACH_WEIGHTS },
  hmm: HMM,
  ibm2: { ...PLAIN, positions: "ibm2", tension: 4 },
  ibm1: { ...PLAIN, positions: "ibm1", tension: 0 },
};

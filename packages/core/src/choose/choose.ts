import { mix } from "@codeswitch/base";
import { z } from "zod";
import type { Candidate } from "../spans/candidate.js";
import { overlap } from "../spans/range.js";
import { chooseLike, likenessSchema } from "./like.js";
import { menuOf, type Selection, type Stock, switchesOf } from "./menu.js";

/** The dials that `calibrate` sets so that a corpus meets its target. */
export const calibrationSchema = z.object({
  /** The CMI towards which each sentence is pulled. */
  aim: z.number(),
  /** The cost of each squared CMI point away from the aim, for each word of the sentence. */
  pull: z.number(),
  /** How much cheaper a noun is than an adjective or verb. */
  nounBonus: z.number(),
  /** Takes the place of `aim` where a real corpus is to be matched. */
  like: likenessSchema.optional(),
});

export type Calibration = z.infer<typeof calibrationSchema>;

// Costs are in expected wrong switches.
/** A sentence is left unmixed only if the target is too low for one switch in every line. */
const UNMIXED = 3;
/** For each earlier sample of the same pair that has the switch. */
const REPEATED = 0.25;

/** Each candidate's cost with its class's bonus and seeded logistic noise. */
export function costs(nounBonus: number, seed: number): (candidate: Candidate) => number {
  const salt = mix(seed);
  const byKind = { noun: -nounBonus / 2, adjective: nounBonus / 2, verb: nounBonus / 2, entity: 0, other: 0 };
  return ({ cost, spread, kind, key }) => {
    const uniform = (mix(key ^ salt) + 0.5) / 2 ** 32;
    return cost + byKind[kind] + spread * Math.log(uniform / (1 - uniform));
  };
}

/** The selection that best trades its own cost against its distance from the aim. */
export function nearest(
  menu: readonly Selection[],
  { aim, pull }: Pick<Calibration, "aim" | "pull">,
  words: number,
): Selection {
  let best = menu[0];
  let least = Number.POSITIVE_INFINITY;
  for (const selection of menu) {
    const total = selection.cost + pull * words * (selection.cmi - aim) ** 2 + (selection.added === 0 ? UNMIXED : 0);
    if (total < least) [best, least] = [selection, total];
  }
  return best;
}

/** Up to `samples` different sets of switches for one sentence, the best first. */
export function choose(stock: Stock, calibration: Calibration, seed: number, samples = 1): Candidate[][] {
  const { nounBonus, like } = calibration;
  const costOf = costs(nounBonus, seed);
  if (like) return chooseLike(stock, like, costOf, seed, samples);
  const first = switchesOf(nearest(menuOf(stock, costOf), calibration, stock.words));
  const chosen = [first];
  const uses = new Map<Candidate, number>();
  let latest = first;
  for (let tries = 4 * samples; tries > 0 && chosen.length < samples && first.length > 0; tries--) {
    for (const candidate of latest) uses.set(candidate, (uses.get(candidate) ?? 0) + 1);
    const menu = menuOf(stock, (candidate) => costOf(candidate) + REPEATED * (uses.get(candidate) ?? 0));
    latest = switchesOf(nearest(menu.slice(1), calibration, stock.words));
    const isSame = (other: Candidate[]): boolean =>
      other.length === latest.length && other.every((candidate, k) => candidate === latest[k]);
    if (!chosen.some(isSame)) chosen.push(latest);
  }
  return chosen;
}

/** Every switch that a rule found, the cheaper of two that overlap. */
export function chooseAll({ candidates }: Stock): Candidate[] {
  const chosen: Candidate[] = [];
  for (const candidate of candidates.toSorted((a, b) => a.cost - b.cost)) {
    if (!chosen.some((other) => overlap(other.matrix, candidate.matrix))) chosen.push(candidate);
  }
  return chosen.sort((a, b) => a.matrix.start - b.matrix.start);
}

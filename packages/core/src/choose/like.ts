import { mix } from "@codeswitch/base";
import { z } from "zod";
import { matrixSides, type TextPair, type TokenSide } from "../join/sides.js";
import { CMI_BINS, cmiBin, LENGTH_BINS, lengthBin, type MixingProfile, Profiler } from "../measure/like.js";
import type { Candidate } from "../spans/candidate.js";
import { menuOf, type Selection, type Stock, switchesOf } from "./menu.js";

/** The dials that make generated sentences mix as a real corpus does. */
export const likenessSchema = z.object({
  /** The log odds with which a sentence takes each bin of CMI, among those that it can reach. */
  odds: z.array(z.number()).length(CMI_BINS),
  /** What is added to a switch's cost, by how many embedded words it brings. */
  lengthCosts: z.array(z.number()).length(LENGTH_BINS),
});

export type Likeness = z.output<typeof likenessSchema>;

type CostOf = (candidate: Candidate) => number;

/** A set of switches with its bin of CMI, and the luck of that bin in this sentence. */
interface Option {
  readonly selection: Selection;
  readonly bin: number;
  readonly luck: number;
}

function optionsOf(stock: Stock, costOf: CostOf, lengthCosts: readonly number[], seed: number): Option[] {
  // A candidate's key is a hash of the sentence.
  const salt = mix((stock.candidates[0]?.key ?? 0) ^ mix(seed + 1));
  return menuOf(stock, (candidate) => costOf(candidate) + lengthCosts[lengthBin(candidate.added)]).map((selection) => {
    const bin = cmiBin(selection.cmi);
    const uniform = (mix(salt + bin) + 0.5) / 2 ** 32;
    return { selection, bin, luck: -Math.log(-Math.log(uniform)) };
  });
}

/** With Gumbel noise as the luck, the largest sum is a draw by the odds. Within a bin the fewest words win. */
function draw(options: readonly Option[], odds: readonly number[]): Option {
  return options.reduce((best, one) => (odds[one.bin] + one.luck > odds[best.bin] + best.luck ? one : best));
}

/** Up to `samples` different sets of switches for one sentence, each a draw of its own. */
export function chooseLike(
  stock: Stock,
  { odds, lengthCosts }: Likeness,
  costOf: CostOf,
  seed: number,
  samples = 1,
): Candidate[][] {
  const drawn = new Map<number, Selection>();
  for (let tries = 0; tries < 4 * samples && drawn.size < samples; tries++) {
    const { selection } = draw(optionsOf(stock, costOf, lengthCosts, seed + tries * 0x9e3779b9), odds);
    drawn.set(selection.added, selection);
  }
  return [...drawn.values()].map(switchesOf);
}

const ODDS_ROUNDS = 40;
const LENGTH_ROUNDS = 20;
const LENGTH_STEP = 0.2;
/** A length may cost this many expected wrong switches at most, so that likeness does not buy doubtful switches. */
const MAX_LENGTH_COST = 1;

const clamp = (value: number, limit: number): number => Math.max(-limit, Math.min(limit, value));

/** How many times larger one share is than another, as a logarithm that stays finite at zero. */
const logRatio = (wanted: number, found: number): number => Math.log((wanted + 0.002) / (found + 0.002));

/** Moves what a bin cannot get, because too few sentences reach it, to the next lower one. That keeps the mean near. */
function reachable(menus: readonly (readonly Option[])[], wanted: readonly number[]): number[] {
  const shareWith = (test: (option: Option) => boolean): number =>
    menus.filter((options) => options.some(test)).length / (menus.length || 1);
  const shares = [...wanted];
  let above = 0;
  for (let bin = CMI_BINS - 1; bin > 0; bin--) {
    const most = Math.min(
      shareWith((one) => one.bin === bin),
      shareWith((one) => one.bin >= bin) - above,
    );
    const owed = Math.max(0, shares[bin] - most);
    shares[bin] -= owed;
    shares[bin - 1] += owed;
    above += shares[bin];
  }
  return shares;
}

/** Iterative proportional fitting, in steps that shrink because the draws of a finite sample move in jumps. */
function fitOdds(menus: readonly (readonly Option[])[], wanted: readonly number[], odds: number[]): void {
  for (let round = 0; round < ODDS_ROUNDS; round++) {
    const found = wanted.map(() => 0);
    for (const options of menus) found[draw(options, odds).bin] += 1 / menus.length;
    for (const bin of odds.keys()) odds[bin] += (1 - round / ODDS_ROUNDS) * logRatio(wanted[bin], found[bin]);
  }
}

function sidesAfter(sides: readonly TokenSide[], selection: Selection): TokenSide[] {
  const after = [...sides];
  for (const { matrix, sides: put } of switchesOf(selection).reverse()) {
    after.splice(matrix.start, matrix.end - matrix.start, ...put);
  }
  return after;
}

/** Sets the dials so that these sentences take on the profile's distributions of CMI and of span length. */
export function calibrateLike(
  stocks: readonly (Stock & { readonly pair: TextPair })[],
  wanted: MixingProfile,
  costOf: CostOf,
  seed: number,
): Likeness {
  const sides = stocks.map(({ pair }) => matrixSides(pair));
  const odds = wanted.cmis.map((share) => Math.log(share + 1e-9));
  let lengthCosts = wanted.lengths.map(() => 0);
  for (let round = 1; ; round++) {
    const menus = stocks.map((stock) => optionsOf(stock, costOf, lengthCosts, seed));
    fitOdds(menus, reachable(menus, wanted.cmis), odds);
    if (round === LENGTH_ROUNDS) return { odds, lengthCosts };
    // Switches side by side make one span, so the lengths are measured on the sentences as they would come out.
    const profiler = new Profiler();
    for (const [k, options] of menus.entries()) profiler.add(sidesAfter(sides[k], draw(options, odds).selection));
    const { lengths } = profiler.profile();
    const step = LENGTH_STEP * (1 - round / LENGTH_ROUNDS) ** 2;
    lengthCosts = lengthCosts.map((cost, bin) =>
      clamp(cost - step * clamp(logRatio(wanted.lengths[bin], lengths[bin]), 1), MAX_LENGTH_COST),
    );
  }
}

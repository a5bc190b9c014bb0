import { pathOption, UsageError } from "@codeswitch/base";
import { z } from "zod";
import { switchingOptions, targetOptions } from "../generate/options.js";

export const SPLITS = ["train", "validation", "test"] as const;

export type SplitName = (typeof SPLITS)[number];

/** The CMI from `low` up to but not including `high`. */
export interface Band {
  readonly name: string;
  readonly low: number;
  readonly high: number;
  /** The CMI that its sentences are steered to. */
  readonly aim: number;
}

/** Two languages cannot mix more than half and half. */
const MAX_CMI = 50;
const MAX_BANDS = 25;
/** A sentence counts as being at a level within this many points of it. */
const LEVEL_REACH = 5;

export const inBand = ({ low, high }: Band, cmi: number): boolean => cmi >= low && (cmi < high || high === MAX_CMI);

const bandOf = (low: number, high: number, aim = (low + high) / 2): Band => ({
  name: `${low}-${high}`,
  low,
  high,
  aim,
});

const edgesOf = (band: string): number[] => band.split(/[-–]/).map(Number);

const bandText = z
  .string()
  .regex(/^\d+(?:\.\d+)?[-–]\d+(?:\.\d+)?$/, { error: "expected a range such as 15-25", abort: true })
  .refine((band) => edgesOf(band)[0] < edgesOf(band)[1], "put the lower CMI first")
  .refine((band) => edgesOf(band)[1] <= MAX_CMI, `the CMI of two languages ends at ${MAX_CMI}`);

export const splitSchema = z.strictObject({
  ...switchingOptions,
  /** Each sentence goes into one of these ranges of CMI. */
  bands: z.array(bandText).min(1, "name a band").max(MAX_BANDS).optional(),
  /** Each sentence comes at each of these CMIs. */
  levels: z.array(z.number().min(0).max(MAX_CMI)).min(1, "name a level").max(MAX_BANDS).optional(),
  /** How many sentences each band gets, or one number for all. By default the bands share the corpus equally. */
  counts: z.array(z.int().min(1)).min(1, "give a count").optional(),
  /** The shares of train, validation and test. */
  ratios: z
    .array(z.number().min(0))
    .length(3, "give three numbers, for train, validation and test")
    .refine((ratios) => ratios.some((ratio) => ratio > 0), "one must be above 0")
    .default([80, 10, 10]),
  nounShare: targetOptions.nounShare,
});

export const writeSplitsSchema = splitSchema.extend({
  out: pathOption,
  force: z.boolean().default(false),
  /** The licence of the source text, as Hugging Face names it. */
  license: z
    .string()
    .toLowerCase()
    .regex(/^[\w.+-]+$/, "expected a name such as cc-by-4.0")
    .optional(),
  /** The command that rebuilds the set, for its card. By default the card shows the library call. */
  command: z.string().optional(),
});

export type SplitSettings = z.output<typeof splitSchema>;
export type SplitOptions = z.input<typeof splitSchema>;
export type WriteSplitsOptions = z.input<typeof writeSplitsSchema>;

/** What the options ask for, with the bands from low to high. */
export interface Design {
  readonly bands: readonly Band[];
  /** Whether the bands are levels, each sentence coming in all of them. */
  readonly nested: boolean;
  /** For each band. */
  readonly counts?: readonly number[];
}

function levelBands(levels: readonly number[]): Band[] {
  const sorted = [...new Set(levels)].sort((a, b) => a - b);
  const edge = (level: number, neighbour: number | undefined, furthest: number): number => {
    const middle = neighbour === undefined ? furthest : (level + neighbour) / 2;
    const nearer = Math.abs(middle - level) < LEVEL_REACH ? middle : furthest;
    return Number(Math.min(MAX_CMI, Math.max(0, nearer)).toFixed(6));
  };
  return sorted.map((level, k) =>
    bandOf(edge(level, sorted[k - 1], level - LEVEL_REACH), edge(level, sorted[k + 1], level + LEVEL_REACH), level),
  );
}

export function designOf({ bands, levels, counts }: SplitSettings): Design {
  if (levels && !bands) {
    if (counts && counts.length > 1)
      throw new UsageError('All levels hold the same sentences: give option "counts" one number.');
    const nested = levelBands(levels);
    return { bands: nested, nested: true, counts: counts && nested.map(() => counts[0]) };
  }
  if (!bands || levels) {
    throw new UsageError('Give either option "bands", such as 5-15 15-25 25-35, or option "levels", such as 10 20 30.');
  }
  if (counts && counts.length > 1 && counts.length !== bands.length) {
    throw new UsageError(`Give option "counts" one number for all bands, or one for each of the ${bands.length}.`);
  }
  const sorted = bands
    .map(edgesOf)
    .map(([low, high], k) => ({ band: bandOf(low, high), count: counts?.[k] ?? counts?.[0] ?? 0 }))
    .sort((a, b) => a.band.low - b.band.low);
  const clash = sorted.findIndex(({ band }, k) => k > 0 && band.low < sorted[k - 1].band.high);
  if (clash > 0) {
    throw new UsageError(
      `The bands ${sorted[clash - 1].band.name} and ${sorted[clash].band.name} overlap. Let one end where the next begins.`,
    );
  }
  return { bands: sorted.map(({ band }) => band), nested: false, counts: counts && sorted.map(({ count }) => count) };
}

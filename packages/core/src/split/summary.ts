import { round } from "../generate/record.js";
import { Mixing, sum } from "../measure/metrics.js";
import type { Allotment, Omission } from "./allot.js";
import type { SplitRecord } from "./offers.js";
import { type Design, SPLITS, type SplitName } from "./options.js";

export interface BandSummary {
  readonly band: string;
  readonly level?: number;
  readonly wanted: number;
  readonly records: number;
  readonly splits: Readonly<Record<SplitName, number>>;
  readonly cmi: number | null;
  readonly iIndex: number | null;
  readonly nounShare: number | null;
  /** The switches' mean confidence. */
  readonly confidence: number | null;
}

export interface SplitSummary {
  readonly matrixLang: string;
  readonly embeddedLang: string;
  /** The pairs that were read, and how many of them are in a split. */
  readonly pairs: number;
  readonly used: number;
  readonly leftOut: Partial<Record<Omission, number>>;
  readonly bands: readonly BandSummary[];
  /** One sentence for each band that could not be filled and each split that stayed empty. */
  readonly shortfalls: readonly string[];
  readonly repairs: Readonly<Record<string, number>>;
  readonly warnings: readonly string[];
}

/** Counts the records as they are put out. */
export class BandTally {
  private readonly mixing = new Mixing();
  private readonly splits = { train: 0, validation: 0, test: 0 };
  private confidence = 0;

  add(record: SplitRecord, split: SplitName): void {
    this.mixing.add(record);
    this.splits[split]++;
    for (const { confidence } of record.switches) this.confidence += confidence;
  }

  figures(): Omit<BandSummary, "band" | "level" | "wanted"> {
    const { sentences, cmi, iIndex, nounShare } = this.mixing.metrics();
    const switches = sum(this.mixing.kinds.values());
    return {
      records: sentences,
      splits: this.splits,
      cmi: sentences > 0 ? round(cmi, 2) : null,
      iIndex: iIndex && round(iIndex, 3),
      nounShare: nounShare && round(nounShare, 3),
      confidence: switches > 0 ? round(this.confidence / switches, 3) : null,
    };
  }
}

export function bandSummaries(design: Design, { wanted }: Allotment, tallies: readonly BandTally[]): BandSummary[] {
  return design.bands.map(({ name, aim }, k) => ({
    band: name,
    ...(design.nested && { level: aim }),
    wanted: wanted[k],
    ...tallies[k].figures(),
  }));
}

export function shortfallsOf(
  bands: readonly BandSummary[],
  { reachable }: Allotment,
  ratios: readonly number[],
): string[] {
  const unfilled = bands.flatMap(({ band, level, wanted, records }, k) => {
    if (records >= wanted || (level !== undefined && k > 0)) return [];
    if (level !== undefined) return `Each level has ${records} of ${wanted} sentences: no more reach them all.`;
    const shared = reachable[k] > records ? `, and other bands need ${reachable[k] - records} of those` : "";
    return `Band ${band} has ${records} of ${wanted} sentences: ${reachable[k]} can reach it with sure switches${shared}.`;
  });
  const empty = SPLITS.filter((split, k) => ratios[k] > 0 && bands.every(({ splits }) => splits[split] === 0));
  return [
    ...unfilled,
    ...empty.map((split) => `The ${split} split is empty: there are too few sentences or articles.`),
  ];
}

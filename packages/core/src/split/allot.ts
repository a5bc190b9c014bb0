import type { Status } from "../generate/record.js";
import { KeySet } from "../measure/keys.js";
import { increase } from "../measure/metrics.js";
import { fillBands, NONE } from "./bands.js";
import { dealGroups } from "./deal.js";
import type { Offer } from "./offers.js";
import type { Design } from "./options.js";

/** Why a pair is in no split. */
export type Omission = Exclude<Status, "mixed"> | "duplicate" | "out-of-reach" | "surplus";

export interface Allotment {
  /** By the pair's position in the input: its band or NONE, and its split. With levels, band 0 stands for all. */
  readonly bandOf: Int8Array;
  readonly splitOf: Int8Array;
  /** For each band, how many sentences it should have had, and how many could go into it. */
  readonly wanted: readonly number[];
  readonly reachable: readonly number[];
  readonly leftOut: ReadonlyMap<Omission, number>;
}

/** Keeps a few numbers of each pair as the corpus goes by, and then decides where each goes. */
export class Register {
  private readonly seen = new KeySet();
  private readonly reach: number[] = [];
  private readonly groups: number[] = [];
  private readonly lots: number[] = [];
  private readonly leftOut = new Map<Omission, number>();

  get size(): number {
    return this.reach.length;
  }

  add({ reach, obstacle, keys, group, lot }: Offer): void {
    const isDuplicate = keys.some((key) => this.seen.has(key));
    const omission = obstacle ?? (isDuplicate ? "duplicate" : reach === 0 ? "out-of-reach" : undefined);
    if (omission) increase(this.leftOut, omission as Omission);
    else for (const key of keys) this.seen.add(key);
    this.reach.push(omission ? 0 : reach);
    this.groups.push(group);
    this.lots.push(lot);
  }

  allot({ bands, nested, counts }: Design, ratios: readonly number[]): Allotment {
    const { reach, groups, lots } = this;
    const order = [...reach.keys()].filter((pair) => reach[pair] !== 0).sort((a, b) => lots[a] - lots[b]);
    const slots = nested ? 1 : bands.length;
    const share = Math.max(1, Math.floor(order.length / slots));
    const wanted = bands.map((_, band) => counts?.[band] ?? share);
    const bandOf = fillBands(reach, order, wanted.slice(0, slots));
    const placed = order.filter((pair) => bandOf[pair] !== NONE);

    const members = new Map<number, number[]>();
    for (const pair of placed) {
      const pairs = members.get(groups[pair]);
      if (pairs) pairs.push(pair);
      else members.set(groups[pair], [pair]);
    }
    const grouped = [...members.values()];
    const dealt = dealGroups(
      grouped.map((pairs) => pairs.map((pair) => bandOf[pair])),
      slots,
      ratios,
    );
    const splitOf = new Int8Array(reach.length).fill(NONE);
    for (const [group, pairs] of grouped.entries()) for (const pair of pairs) splitOf[pair] = dealt[group];

    const leftOut = new Map(this.leftOut);
    if (placed.length < order.length) leftOut.set("surplus", order.length - placed.length);
    const reachable = bands.map((_, band) => order.filter((pair) => nested || reach[pair] & (1 << band)).length);
    return { bandOf, splitOf, wanted, reachable, leftOut };
  }
}

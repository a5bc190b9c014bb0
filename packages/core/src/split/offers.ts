import { deflateRawSync, inflateRawSync } from "node:zlib";
import { hashText } from "@codeswitch/base";
import { costs } from "../choose/choose.js";
import { menuOf, type Selection, type Stock, switchesOf } from "../choose/menu.js";
import { modelJob } from "../generate/job.js";
import type { Kit } from "../generate/kit.js";
import type { Prepared } from "../generate/prepare.js";
import { type CodeSwitchedRecord, recordOf, type Status } from "../generate/record.js";
import { keyOf } from "../measure/keys.js";
import type { Candidate } from "../spans/candidate.js";
import { type Band, type Design, inBand } from "./options.js";

export interface SplitRecord extends CodeSwitchedRecord {
  /** Such as `15-25`: `cmi` is at least the first number and below the second. */
  readonly band: string;
  /** With option `levels`, the level that the band lies around. */
  readonly level?: number;
}

export interface Steering extends Design {
  readonly nounBonus: number;
  readonly seed: number;
}

/** What the choice of bands and splits needs to know of a pair. */
export interface Offer {
  /** Bit k is set if the pair can go into band k. With levels, bit 0 says that it reaches them all. */
  readonly reach: number;
  readonly obstacle?: Status;
  /** Its sentences' keys, which their duplicates share. */
  readonly keys: readonly number[];
  /** The key of its article, or else of itself. */
  readonly group: number;
  /** Its place in the seeded order. */
  readonly lot: number;
}

export interface OfferBatch {
  readonly offers: readonly Offer[];
  /** The records of every pair in every band, which differ so little that they pack well. */
  readonly packed: Uint8Array;
  /** The fields that any of them has. */
  readonly fields: ReadonlySet<string>;
  /** Whether any pair's word classes are guessed from frequencies. */
  readonly isGuessed: boolean;
}

/** The cost of each squared CMI point off the aim. It is so high that cost only decides between two that are about as near. */
const PULL = 0.1;

function closest(menu: readonly Selection[], band: Band): Selection | undefined {
  const total = ({ cost, cmi }: Selection): number => cost + PULL * (cmi - band.aim) ** 2;
  const fitting = menu.filter(({ cmi }) => inBand(band, cmi));
  return fitting.length > 0 ? fitting.reduce((best, one) => (total(one) < total(best) ? one : best)) : undefined;
}

/** The switches that put a sentence into each band, where there are any. Each level keeps those of the one below. */
export function steer(stock: Stock, { bands, nested, nounBonus, seed }: Steering): (Candidate[] | undefined)[] {
  const costOf = costs(nounBonus, seed);
  if (!nested) {
    const menu = menuOf(stock, costOf);
    return bands.map((band) => closest(menu, band)).map((selection) => selection && switchesOf(selection));
  }
  /** Each level's switches, taken from a menu that depends on the level chosen before it. */
  const chain = (order: readonly Band[], menuAfter: (before?: Candidate[]) => Selection[]) => {
    const levels: Candidate[][] = [];
    for (const band of order) {
      const selection = closest(menuAfter(levels.at(-1)), band);
      if (!selection) return undefined;
      levels.push(switchesOf(selection));
    }
    return levels;
  };
  // Building up starts with the surest switches, but a word can block the phrase that the top level needs.
  return (
    chain(bands, (lower) => menuOf(stock, costOf, lower)) ??
    chain(bands.toReversed(), (upper) =>
      menuOf({ ...stock, candidates: upper ?? stock.candidates }, costOf),
    )?.reverse() ??
    bands.map(() => undefined)
  );
}

/** Sentences that differ only in case, spacing or punctuation are duplicates. */
function sentenceKey(text: string): number {
  return keyOf(
    text
      .normalize("NFKC")
      .toLowerCase()
      .replace(/[^\p{L}\p{M}\p{N}]+/gu, ""),
  );
}

function offersOf(kit: Kit, steering: Steering, rows: Iterable<Prepared>): OfferBatch {
  const { bands, nested, seed } = steering;
  const offers: Offer[] = [];
  const lines: string[] = [];
  const fields = new Set<string>();
  let isGuessed = false;
  for (const prepared of rows) {
    isGuessed ||= "origin" in prepared.pair.matrix && prepared.pair.matrix.origin === "frequency";
    const { matrix, embedded, reference, article } = prepared.row;
    const keys = [matrix, ...[embedded, reference ?? ""].filter(Boolean)].map(sentenceKey);
    const obstacle = prepared.obstacle ?? (embedded && keys[0] === keys[1] ? "identical" : undefined);
    const choices = obstacle ? bands.map(() => undefined) : steer(prepared, steering);
    let reach = 0;
    for (const [k, chosen] of choices.entries()) {
      const record: SplitRecord | undefined = chosen && {
        ...recordOf(kit, prepared, chosen, { variant: "v1" }),
        band: bands[k].name,
        ...(nested && { level: bands[k].aim }),
      };
      lines.push(record ? JSON.stringify(record) : "");
      if (!record) continue;
      reach |= nested ? 1 : 1 << k;
      for (const field in record) fields.add(field);
    }
    offers.push({ reach, obstacle, keys, group: article ? keyOf(article) : keys[0], lot: hashText(matrix, seed) });
  }
  // The copy lets go of zlib's larger buffer, which would otherwise travel between threads with it.
  return { offers, fields, isGuessed, packed: new Uint8Array(deflateRawSync(lines.join("\n"), { level: 1 })) };
}

/** A line of JSON for each pair and band, empty where the pair does not reach the band. */
export const unpack = (packed: Uint8Array): string[] => inflateRawSync(packed).toString().split("\n");

export const offerJob = modelJob(import.meta.url, "offerJob", offersOf);

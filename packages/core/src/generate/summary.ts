import { type Target, TOLERANCE } from "../choose/calibrate.js";
import { increase, spansOf } from "../measure/metrics.js";
import type { Candidate } from "../spans/candidate.js";
import { overlap } from "../spans/range.js";
import type { Prepared } from "./prepare.js";
import { type CodeSwitchedRecord, type KindCounts, noCounts, nounRatios, round, type Status } from "./record.js";
import type { Variant } from "./variants.js";

/** Whole numbers by name, so that the tallies of batches add up exactly in any grouping. */
export type Tally = Map<string, number>;

export function addTally(sum: Tally, part: Tally): void {
  for (const [name, amount] of part) increase(sum, name, amount);
}

/** The counts whose names start with `group/`, the largest first. */
export function groupOf(tally: Tally, group: string): Record<string, number> {
  const entries = [...tally].filter(([name]) => name.startsWith(`${group}/`));
  entries.sort((a, b) => b[1] - a[1] || (a[0] < b[0] ? -1 : 1));
  return Object.fromEntries(entries.map(([name, amount]) => [name.slice(group.length + 1), amount]));
}

export interface VariantSummary {
  readonly variant: Variant;
  /** `null` where a rule is applied in full. */
  readonly target: Target | null;
  readonly records: number;
  /** The percentage of records with a switch. */
  readonly mixed: number;
  readonly cmi: number;
  /** The share of neighbouring words that differ in language. */
  readonly iIndex: number;
  readonly nounShare: number | null;
  readonly nounToVerb: number | null;
  readonly counts: KindCounts;
  /** The switches' mean confidence, which is the share of them expected to be right. */
  readonly confidence: number | null;
  readonly statuses: Partial<Record<Status, number>>;
  /** Switches that could have been made besides: sure ones by kind, and the number of doubtful ones. */
  readonly unused: KindCounts & { readonly doubtful: number };
  /** One sentence for each target that was missed, saying by how much and why. */
  readonly shortfalls: readonly string[];
}

export interface Summary {
  readonly matrixLang: string;
  readonly embeddedLang: string;
  readonly pairs: number;
  readonly variants: readonly VariantSummary[];
  /** How many spans each reason kept from switching, in any variant. */
  readonly refusals: Readonly<Record<string, number>>;
  /** How many lines of the input needed each repair. */
  readonly repairs: Readonly<Record<string, number>>;
  readonly warnings: readonly string[];
}

export function tallyRecord(
  tally: Tally,
  record: CodeSwitchedRecord,
  prepared: Prepared,
  chosen: readonly Candidate[],
): void {
  increase(tally, "records");
  increase(tally, "cmi", Math.round(100 * record.cmi));
  increase(tally, `status/${record.status}`);
  for (const [k, { length }] of spansOf(record.langs).entries()) {
    increase(tally, "neighbours", k > 0 ? length : length - 1);
    if (k > 0) increase(tally, "switchPoints");
  }
  let room = prepared.words;
  for (const { kind, confidence, added, removed } of chosen) {
    increase(tally, `kind/${kind}`);
    increase(tally, "confidence", Math.round(1000 * confidence));
    room -= added + removed;
  }
  const taken = chosen.map(({ matrix }) => matrix);
  for (const { matrix, kind, added, removed } of prepared.candidates) {
    if (added + removed > room || taken.some((range) => overlap(range, matrix))) continue;
    taken.push(matrix);
    room -= added + removed;
    increase(tally, `unused/${kind}`);
  }
  for (const { span, reason } of prepared.refusals) {
    if (reason !== "doubtful" || taken.some((range) => overlap(range, span))) continue;
    taken.push(span);
    increase(tally, "unused/doubtful");
  }
}

/** Below this many switches, one more or fewer moves the figures by more than the tolerance. */
const FEW_SWITCHES = 100;

function shortfallsOf(summary: Omit<VariantSummary, "shortfalls">, switches: number): string[] {
  const { target, cmi, iIndex, nounShare, unused, records } = summary;
  if (!target || records === 0) return [];
  const reasonFor = (what: string, left: number): string => {
    if (left <= switches / 100) {
      const rest = left === 0 ? `no sure ${what} remain` : `all but ${left} sure ${what} are made`;
      return `${rest}; the ${unused.doubtful} other candidates are doubtful`;
    }
    if (switches < FEW_SWITCHES) return "there are too few sentences to come closer";
    return `${left} sure ${what} are unused, as the calibration fits other text or they would move the other figure`;
  };
  const shortfalls: string[] = [];
  if (cmi < target.cmi - TOLERANCE.cmi) {
    const left = unused.entity + unused.noun + unused.adjective + unused.verb + unused.other;
    shortfalls.push(`CMI is ${round(target.cmi - cmi, 1)} under ${target.cmi}: ${reasonFor("switches", left)}.`);
  } else if (cmi > target.cmi + TOLERANCE.cmi) {
    const reason =
      switches < FEW_SWITCHES ? "there are too few sentences to come closer" : "the calibration fits other text";
    shortfalls.push(`CMI is ${round(cmi - target.cmi, 1)} over ${target.cmi}: ${reason}.`);
  }
  const excess = nounShare === null || target.nounShare === undefined ? 0 : nounShare - target.nounShare;
  if (Math.abs(excess) > TOLERANCE.nounShare) {
    const [side, reason] =
      excess > 0
        ? ["over", reasonFor("adjective or verb switches", unused.adjective + unused.verb)]
        : ["under", reasonFor("noun switches", unused.noun)];
    shortfalls.push(`The noun share is ${round(Math.abs(excess), 3)} ${side} ${target.nounShare}: ${reason}.`);
  }
  if (target.like && Math.abs(iIndex - target.like.iIndex) > TOLERANCE.iIndex) {
    shortfalls.push(
      `The I-index is ${iIndex} and the real corpus's is ${round(target.like.iIndex, 3)}: these sentences do not offer spans of its lengths.`,
    );
  }
  return shortfalls;
}

export function summarize(variant: Variant, target: Target | undefined, tally: Tally): VariantSummary {
  const sum = (name: string): number => tally.get(name) ?? 0;
  const records = sum("records");
  const counts = { ...noCounts(), ...groupOf(tally, "kind") };
  const switches = Object.values(counts).reduce((a, b) => a + b);
  const summary = {
    variant,
    target: target ?? null,
    records,
    mixed: round((100 * sum("status/mixed")) / (records || 1), 1),
    cmi: round(sum("cmi") / 100 / (records || 1), 2),
    iIndex: round(sum("switchPoints") / (sum("neighbours") || 1), 3),
    ...nounRatios(counts),
    counts,
    confidence: switches > 0 ? round(sum("confidence") / 1000 / switches, 3) : null,
    statuses: groupOf(tally, "status"),
    unused: { ...noCounts(), doubtful: 0, ...groupOf(tally, "unused") },
  };
  return { ...summary, shortfalls: shortfallsOf(summary, switches) };
}

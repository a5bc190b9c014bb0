import type { Job } from "@codeswitch/base";
import { increase } from "../measure/metrics.js";
import type { Row } from "../read/row.js";
import { type Plan, switchesFor } from "./goals.js";
import type { Kit, TextSettings } from "./kit.js";
import { type Model, restoreKit } from "./model.js";
import { type Prepared, prepare } from "./prepare.js";
import { recordOf } from "./record.js";
import { type Tally, tallyRecord } from "./summary.js";

/** A batch of rows as text, which crosses between threads far faster than records do. */
export interface Output {
  /** For each goal and row, the row's records as JSON Lines. */
  readonly records: readonly (readonly string[])[];
  /** For each goal, one line of text for each row. */
  readonly texts: readonly string[];
  readonly tallies: readonly Tally[];
  /** What does not depend on the goal. */
  readonly shared: Tally;
  /** For each row that was aligned, how much it looks like a translation: under 0.5 if it was taken for none. */
  readonly scores: readonly (number | undefined)[];
}

/** Chooses, splices and measures. Taking the rows one at a time lets each be collected young. */
export function outputOf(kit: Kit, plan: Plan, rows: Iterable<Prepared>): Output {
  const records = plan.goals.map((): string[] => []);
  const texts = plan.goals.map(() => "");
  const tallies = plan.goals.map((): Tally => new Map());
  const shared: Tally = new Map();
  const scores: (number | undefined)[] = [];
  for (const prepared of rows) {
    scores.push(prepared.support && prepared.support / (prepared.support + kit.minSupport));
    for (const { reason } of prepared.refusals) increase(shared, `refusal/${reason}`);
    if ("origin" in prepared.pair.matrix) increase(shared, `origin/${prepared.pair.matrix.origin}`);
    plan.goals.forEach((goal, g) => {
      let lines = "";
      switchesFor(prepared, goal, plan).forEach((chosen, k) => {
        const record = recordOf(kit, prepared, chosen, {
          variant: goal.variant,
          sample: plan.samples > 1 ? k + 1 : undefined,
        });
        tallyRecord(tallies[g], record, prepared, chosen);
        lines += `${JSON.stringify(record)}\n`;
        if (k === 0) texts[g] += `${record.romanized ?? record.text}\n`;
      });
      records[g].push(lines);
    });
  }
  return { records, texts, tallies, shared, scores };
}

export function* prepareEach(kit: Kit, rows: readonly Row[]): Generator<Prepared> {
  for (const row of rows) yield prepare(kit, row);
}

export const applyJob: Job<{ model: Model; text: TextSettings; plan: Plan }, readonly Row[], Output> = {
  module: import.meta.url,
  name: "applyJob",
  async setUp({ model, text, plan }) {
    const kit = await restoreKit(model, text);
    return (rows) => outputOf(kit, plan, prepareEach(kit, rows));
  },
};

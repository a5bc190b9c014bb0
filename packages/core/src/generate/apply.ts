import { increase } from "../measure/metrics.js";
import { type Plan, switchesFor } from "./goals.js";
import { modelJob } from "./job.js";
import type { Kit } from "./kit.js";
import type { Prepared } from "./prepare.js";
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
function outputOf(kit: Kit, plan: Plan, rows: Iterable<Prepared>): Output {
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

export const outputJob = modelJob(import.meta.url, "outputJob", outputOf);

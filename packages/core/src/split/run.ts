import { InputError, UsageError } from "@codeswitch/base";
import { type Generation, guessWarning, openGeneration, planGeneration } from "../generate/generation.js";
import { applyModel } from "../generate/job.js";
import { sum } from "../measure/metrics.js";
import { Spool } from "../read/spool.js";
import { Register } from "./allot.js";
import { NONE } from "./bands.js";
import { offerJob, type SplitRecord, unpack } from "./offers.js";
import { type Design, SPLITS, type SplitName, type SplitSettings } from "./options.js";
import { BandTally, bandSummaries, type SplitSummary, shortfallsOf } from "./summary.js";

/** Some records of one split, in input order, with the same as JSON Lines. */
export interface Portion {
  readonly split: SplitName;
  readonly records: readonly SplitRecord[];
  readonly jsonLines: string;
  /** The fields that any record of the whole set has. */
  readonly fields: ReadonlySet<string>;
}

/** Sets up as `generate` does, to calibrate the noun share at the bands' mean CMI. The caller closes `corpus`. */
export function openSplitting(settings: SplitSettings, { bands }: Design): Promise<Generation> {
  if (settings.model && settings.nounShare !== undefined) {
    throw new UsageError(
      'A saved model splits at its usual noun share. Leave out option "nounShare" or option "model".',
    );
  }
  const cmi = settings.model ? undefined : sum(bands.map(({ aim }) => aim)) / bands.length;
  return openGeneration({ ...settings, variants: ["v1"], cmi, samples: 1, force: false });
}

/**
 * Makes every pair's record for every band that it reaches and keeps them on disk, decides from a few numbers per pair
 * which band and split each gets, and then passes the chosen records to `take`.
 */
export async function runSplitting(
  generation: Generation,
  design: Design,
  ratios: readonly number[],
  take: (portion: Portion) => unknown,
): Promise<SplitSummary> {
  const { base, corpus, settings } = generation;
  const { onProgress, signal, seed } = settings;
  const { bands, nested } = design;
  const register = new Register();
  const spool = new Spool<Uint8Array>();
  const fields = new Set<string>();
  let isGuessed = false;
  try {
    const planned = await planGeneration(generation);
    const steering = { ...design, seed, nounBonus: planned.plan.goals[0].calibration?.nounBonus ?? 0 };
    for await (const [, batch] of applyModel(offerJob, steering, planned, generation)) {
      for (const offer of batch.offers) register.add(offer);
      for (const field of batch.fields) fields.add(field);
      isGuessed ||= batch.isGuessed;
      await spool.add(batch.packed);
      onProgress?.({ stage: "steering", done: register.size, total: corpus.size });
    }
    const allotment = register.allot(design, ratios);
    const { bandOf, splitOf, leftOut } = allotment;
    const used = register.size - sum(leftOut.values());
    if (used === 0) {
      const reasons = [...leftOut].map(([reason, count]) => `${count} ${reason}`).join(", ");
      const where = nested ? "all the levels" : "any band";
      throw new InputError(`No pair reaches ${where} (${reasons}). Ask for less mixing, or give more text.`);
    }

    const tallies = bands.map(() => new BandTally());
    let pair = 0;
    for await (const packed of spool.replay()) {
      signal?.throwIfAborted();
      const portions = SPLITS.map((split) => ({ split, fields, records: [] as SplitRecord[], jsonLines: "" }));
      for (const [k, line] of unpack(packed).entries()) {
        const band = k % bands.length;
        if (bandOf[pair] !== NONE && (nested || bandOf[pair] === band)) {
          const portion = portions[splitOf[pair]];
          const record: SplitRecord = JSON.parse(line);
          tallies[band].add(record, portion.split);
          portion.records.push(record);
          portion.jsonLines += `${line}\n`;
        }
        if (band === bands.length - 1) pair++;
      }
      for (const portion of portions) if (portion.records.length > 0) await take(portion);
      onProgress?.({ stage: "writing", done: pair, total: register.size });
    }

    const summaries = bandSummaries(design, allotment, tallies);
    const { repairs, warnings } = corpus.report();
    return {
      matrixLang: base.languages.matrix.code,
      embeddedLang: base.languages.embedded.code,
      pairs: register.size,
      used,
      leftOut: Object.fromEntries([...leftOut].sort((a, b) => b[1] - a[1])),
      bands: summaries,
      shortfalls: shortfallsOf(summaries, allotment, ratios),
      repairs: { ...repairs },
      warnings: isGuessed ? [...warnings, guessWarning(base)] : warnings,
    };
  } finally {
    await spool.close();
  }
}

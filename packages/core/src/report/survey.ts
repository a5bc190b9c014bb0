import { hashText, InputError } from "@codeswitch/base";
import { z } from "zod";
import { Lowest } from "../lowest.js";
import { MAX_GROUPS } from "../measure/measure.js";
import { increase, Mixing, spansOf } from "../measure/metrics.js";
import { byName, groupOf, measuredRecord } from "../measure/records.js";

const span = z.object({ start: z.int().min(0), end: z.int().min(0) });

/** What the report reads of a record. */
export const reportedRecord = measuredRecord.required({ matrixLang: true, embeddedLang: true, counts: true }).extend({
  id: z.int(),
  status: z.string(),
  matrix: z.string(),
  embedded: z.string(),
  text: z.string(),
  switches: z.array(z.object({ kind: z.string(), matrix: span, embedded: span, confidence: z.number() })),
  romanized: z.string().optional(),
  reference: z.string().optional(),
});

export type ReportedRecord = z.output<typeof reportedRecord>;

export const CMI_STEP = 5;
export const CMI_BINS = 10;
export const LONGEST_SPAN = 6;

/** The records of one variant, band or level of one pair of languages. */
export class Group {
  readonly mixing = new Mixing();
  /** Sentences by their bin of CMI, and embedded spans by their length less one. */
  readonly cmis = new Map<number, number>();
  readonly spans = new Map<number, number>();
  confidence = 0;

  constructor(
    readonly name: string,
    readonly matrixLang: string,
    readonly embeddedLang: string,
  ) {}

  /** Returns the record's CMI. */
  add(record: ReportedRecord): number {
    const cmi = this.mixing.add(record);
    increase(this.cmis, Math.min(CMI_BINS - 1, Math.floor(cmi / CMI_STEP)));
    for (const { lang, length } of spansOf(record.langs)) {
      if (lang === record.embeddedLang) increase(this.spans, Math.min(LONGEST_SPAN, length) - 1);
    }
    for (const { confidence } of record.switches) this.confidence += confidence;
    return cmi;
  }
}

export interface Sampled {
  readonly record: ReportedRecord;
  readonly group: Group;
  readonly cmi: number;
}

export interface Survey {
  readonly records: number;
  readonly groups: readonly Group[];
  /** In the order of their ids, with a pair's variants together. */
  readonly sample: readonly Sampled[];
}

/** Counts every record, and keeps the `size` whose pairs hash lowest, so a pair is kept in all its variants. */
export async function surveyRecords(batches: AsyncIterable<readonly ReportedRecord[]>, size: number): Promise<Survey> {
  const groups = new Map<string, Group>();
  const lowest = new Lowest<Sampled>(size);
  let records = 0;
  for await (const batch of batches) {
    for (const record of batch) {
      const { id, matrix, matrixLang, embeddedLang } = record;
      const name = `${matrixLang} ${embeddedLang} ${groupOf(record)}`;
      const group = groups.get(name) ?? new Group(groupOf(record), matrixLang, embeddedLang);
      if (groups.set(name, group).size > MAX_GROUPS) {
        throw new InputError(`The records have over ${MAX_GROUPS} variants, bands or levels. Report on them in parts.`);
      }
      const cmi = group.add(record);
      lowest.offer(hashText(matrix, id), () => ({ record, group, cmi }));
    }
    records += batch.length;
  }
  const kept = lowest.items();
  const sorted = [...groups].sort((a, b) => byName(a[0], b[0])).map(([, group]) => group);
  kept.sort((a, b) => a.record.id - b.record.id || sorted.indexOf(a.group) - sorted.indexOf(b.group));
  return { records, groups: sorted, sample: kept };
}

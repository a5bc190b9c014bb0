import { InputError } from "@codeswitch/base";
import { byName } from "@codeswitch/core/measure/records";
import type { TestRecord } from "../records.js";

/** Some of the lines, scored as a corpus of their own. */
export interface Part {
  readonly variant?: string;
  readonly band?: string;
  /** The mean CMI of its records. */
  readonly cmi?: number;
  readonly rows: readonly number[];
}

const MAX_PARTS = 200;
const BAND_WIDTH = 10;
const LAST_BAND = 40;

/** The band that `split` gave the record, or else the one that its CMI falls in. */
function bandOf({ band, cmi }: TestRecord): string {
  const low = Math.min(LAST_BAND, BAND_WIDTH * Math.floor(cmi / BAND_WIDTH));
  return band ?? `${low}-${low + BAND_WIDTH}`;
}

function grouped(rows: readonly number[], nameOf: (row: number) => string): [string, number[]][] {
  const groups = new Map<string, number[]>();
  for (const row of rows) groups.get(nameOf(row))?.push(row) ?? groups.set(nameOf(row), [row]);
  return [...groups].sort((a, b) => byName(a[0], b[0]));
}

/** All the lines; then each variant, if there are several, and each variant's bands. */
export function partsOf(length: number, records?: readonly TestRecord[]): Part[] {
  const all = Array.from({ length }, (_, k) => k);
  if (!records) return [{ rows: all }];
  const part = (rows: number[], names = {}): Part => ({
    ...names,
    cmi: rows.reduce((sum, row) => sum + records[row].cmi, 0) / rows.length,
    rows,
  });
  const pairOf = ({ matrixLang, embeddedLang }: TestRecord) => `${matrixLang}-${embeddedLang} `;
  const isOnePair = records.every((record) => pairOf(record) === pairOf(records[0]));
  const variants = grouped(all, (row) => `${isOnePair ? "" : pairOf(records[row])}${records[row].variant ?? "all"}`);
  const parts = variants.flatMap(([variant, rows]) => [
    ...(variants.length > 1 ? [part(rows, { variant })] : []),
    ...grouped(rows, (row) => bandOf(records[row])).map(([band, some]) => part(some, { variant, band })),
  ]);
  if (parts.length > MAX_PARTS)
    throw new InputError(`The records have over ${MAX_PARTS} variants and bands. Score them in parts.`);
  return [part(all), ...parts];
}

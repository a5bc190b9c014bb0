export interface TableRow {
  /** Where the row starts in the file. */
  readonly line: number;
  /** Empty for a blank line. `undefined` marks a field that a record lacks. */
  readonly cells: readonly unknown[];
}

/** A file of rows, whatever its format. */
export interface Table {
  readonly name: string;
  readonly header?: readonly string[];
  readonly width: number;
  /** The cells of the first rows that are not blank. */
  readonly sample: readonly (readonly unknown[])[];
  /** Can be called once. Columns that are not `wanted` may be left unread. */
  rows(wanted: readonly number[]): AsyncIterable<TableRow[]>;
}

/** How many lines the format, the header and the columns are told from. */
export const SAMPLE_LINES = 100;

export function isBlank(text: string): boolean {
  return !/[^\s\p{Cc}\u200b]/u.test(text);
}

/** The commonest value, and of equals the first. */
export function commonest(values: readonly number[]): number | undefined {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
}

export function hasSample(batches: readonly (readonly unknown[])[]): boolean {
  return batches.reduce((sum, batch) => sum + batch.length, 0) >= SAMPLE_LINES;
}

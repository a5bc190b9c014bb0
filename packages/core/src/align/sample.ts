import { hashText } from "@codeswitch/base";
import type { Row } from "../read/row.js";

export interface Sample {
  /** In the order of their hashes. */
  readonly rows: readonly Row[];
  /** How many rows there were to draw from. */
  readonly total: number;
}

/** The `size` rows with the smallest hashes: a fair sample in bounded memory, whatever the order of the input. */
export async function sampleRows(
  batches: AsyncIterable<readonly Row[]>,
  size: number,
  onRows: (total: number) => void,
): Promise<Sample> {
  let kept: { key: number; row: Row }[] = [];
  let limit = Number.POSITIVE_INFINITY;
  let total = 0;
  const trim = (): void => {
    kept = kept.sort((a, b) => a.key - b.key).slice(0, size);
    if (kept.length === size) limit = kept[size - 1].key;
  };
  for await (const rows of batches) {
    for (const row of rows) {
      const key = hashText(row.embedded, hashText(row.matrix));
      // The copy lets go of the chunk of input that the row's strings are slices of.
      if (key < limit) kept.push({ key, row: total < size ? row : structuredClone(row) });
    }
    total += rows.length;
    if (kept.length > 2 * size) trim();
    onRows(total);
  }
  trim();
  return { rows: kept.map(({ row }) => row), total };
}

import { hashText } from "@codeswitch/base";
import { Lowest } from "../lowest.js";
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
  const kept = new Lowest<Row>(size);
  let total = 0;
  for await (const rows of batches) {
    for (const row of rows) {
      // The copy lets go of the chunk of input that the row's strings are slices of.
      kept.offer(hashText(row.embedded, hashText(row.matrix)), () => (total < size ? row : structuredClone(row)));
    }
    total += rows.length;
    onRows(total);
  }
  return { rows: kept.items(), total };
}

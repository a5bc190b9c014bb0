import type { LinkMatrix } from "@codeswitch/aligner";

/** The bridge's share of a link's probability. */
const TRUST = 0.5;

/** Mixes direct links with those that pass through one English word: 1 - Πₖ (1 - P(k, i) P(k, j)). */
export function bridgeLinks(direct: LinkMatrix, toRows: LinkMatrix, toColumns: LinkMatrix): LinkMatrix {
  const { rows, columns } = direct;
  if (toRows.rows === 0) return direct;
  const missed = new Float32Array(rows * columns).fill(1);
  for (let k = 0; k < toRows.rows; k++) {
    for (let i = 0; i < rows; i++) {
      const first = toRows.values[k * rows + i];
      if (first < 0.01) continue;
      for (let j = 0; j < columns; j++) missed[i * columns + j] *= 1 - first * toColumns.values[k * columns + j];
    }
  }
  return {
    rows,
    columns,
    values: direct.values.map((value, cell) => (1 - TRUST) * value + TRUST * (1 - missed[cell])),
  };
}

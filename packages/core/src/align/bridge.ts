import type { LinkMatrix } from "@codeswitch/aligner";

/** A path through English has two links that tend to be right together, so their product is too low. */
const PATH_POWER = 0.8;
const LEAST_LINK = 0.02;

/** The mean of each direct link and of the likeliest path between its words through one English word. */
export function bridgeLinks(direct: LinkMatrix, toRows: LinkMatrix, toColumns: LinkMatrix): LinkMatrix {
  const { rows, columns } = direct;
  if (toRows.rows === 0) return direct;
  const paths = new Float32Array(rows * columns);
  for (let k = 0; k < toRows.rows; k++) {
    for (let i = 0; i < rows; i++) {
      const first = toRows.values[k * rows + i];
      if (first < LEAST_LINK) continue;
      for (let j = 0; j < columns; j++) {
        const second = toColumns.values[k * columns + j];
        if (second >= LEAST_LINK)
          paths[i * columns + j] = Math.max(paths[i * columns + j], (first * second) ** PATH_POWER);
      }
    }
  }
  for (let cell = 0; cell < paths.length; cell++) paths[cell] = (paths[cell] + direct.values[cell]) / 2;
  return { ...direct, values: paths };
}

/** The probability of every link in one sentence pair: word i to word j is `values[i * columns + j]`. */
export interface LinkMatrix {
  readonly rows: number;
  readonly columns: number;
  readonly values: Float32Array;
  /** For each possible link, from 0 to 1, the evidence besides position: other sentences, dictionaries, or sound. */
  readonly lexical?: Float32Array;
  /** That evidence for the pair's content words, as a mean. Sentences that are no translation have little. */
  readonly support?: number;
}

/** Two word positions, from 0. */
export interface Link {
  readonly source: number;
  readonly target: number;
  readonly probability: number;
}

/** A link lowers the expected error rate if its probability is above half of one minus that rate. */
export const THRESHOLD = 0.4;

export function linkAt({ columns, values }: LinkMatrix, cell: number): Link {
  return { source: Math.floor(cell / columns), target: cell % columns, probability: values[cell] };
}

export function linksFrom(matrix: LinkMatrix, threshold: number): Link[] {
  const { values } = matrix;
  const links: Link[] = [];
  for (let cell = 0; cell < values.length; cell++) if (values[cell] >= threshold) links.push(linkAt(matrix, cell));
  return links;
}

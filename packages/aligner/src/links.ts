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

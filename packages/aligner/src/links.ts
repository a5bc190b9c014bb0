/** The probability of every link in one sentence pair: word i to word j is `values[i * columns + j]`. */
export interface LinkMatrix {
  readonly rows: number;
  readonly columns: number;
  readonly values: Float32Array;
}

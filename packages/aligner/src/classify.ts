/** Gives the probability of the link in `cell` of a link matrix. `features` is reused after the call. */
export type Classifier = (features: Float64Array, cell: number) => number;

export function logistic(weights: readonly number[]): Classifier {
  return (features) => {
    let sum = 0;
    for (let k = 0; k < weights.length; k++) sum += weights[k] * features[k];
    return 1 / (1 + Math.exp(-sum));
  };
}

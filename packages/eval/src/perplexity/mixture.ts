const MAX_STEPS = 500;
const TOLERANCE = 1e-6;

/** The weighted sum of several models' probabilities at each word. */
export function interpolate(models: readonly Float64Array[], weights: readonly number[]): Float64Array {
  const mixed = new Float64Array(models[0].length);
  for (const [m, model] of models.entries()) for (let k = 0; k < mixed.length; k++) mixed[k] += weights[m] * model[k];
  return mixed;
}

/** The weights under which the words are likeliest, by EM: a model's next weight is its mean share of a word. */
export function fitWeights(models: readonly Float64Array[]): number[] {
  let weights = models.map(() => 1 / models.length);
  for (let step = 0, change = 1; step < MAX_STEPS && change > TOLERANCE; step++) {
    const mixed = interpolate(models, weights);
    const next = models.map((model, m) => {
      let shares = 0;
      for (let k = 0; k < mixed.length; k++) shares += model[k] / mixed[k];
      return (weights[m] * shares) / mixed.length;
    });
    change = Math.max(...next.map((weight, m) => Math.abs(weight - weights[m])));
    weights = next;
  }
  return weights;
}

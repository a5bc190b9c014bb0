/** `truth`, from 0 to 1, is predicted as `base + (1 - base) σ(weights · features)`. */
export interface Example {
  readonly features: ArrayLike<number>;
  readonly truth: number;
  /** What the example counts for. */
  readonly weight: number;
  readonly base?: number;
}

const STEPS = 8;

/** Solves a positive definite system by Gauss-Jordan elimination, in place. The last column holds the right side. */
function solve(system: Float64Array[]): number[] {
  for (const [pivot, top] of system.entries()) {
    for (const row of system.filter((other) => other !== top)) {
      const factor = row[pivot] / top[pivot];
      for (let k = pivot; k < row.length; k++) row[k] -= factor * top[k];
    }
  }
  return system.map((row, k) => row[system.length] / row[k]);
}

/** Logistic regression by Fisher scoring, with the penalty `ridge × |weights|² / 2`. */
export function fitLogistic(examples: readonly Example[], ridge: number): number[] {
  const size = examples[0].features.length;
  let weights = new Array<number>(size).fill(0);
  for (let step = 0; step < STEPS; step++) {
    const system = weights.map((weight, row) =>
      Float64Array.from({ length: size + 1 }, (_, k) => ridge * (k === size ? -weight : Number(k === row))),
    );
    for (const { features, truth, weight, base = 0 } of examples) {
      const own = 1 / (1 + Math.exp(-weights.reduce((sum, factor, k) => sum + factor * features[k], 0)));
      const probability = Math.min(0.9999, Math.max(0.0001, base + (1 - base) * own));
      const slope = (1 - base) * own * (1 - own);
      const scale = (weight * slope) / (probability * (1 - probability));
      for (let row = 0; row < size; row++) {
        const factor = scale * features[row];
        if (factor === 0) continue;
        const sums = system[row];
        for (let k = 0; k < size; k++) sums[k] += factor * slope * features[k];
        sums[size] += factor * (truth - probability);
      }
    }
    weights = solve(system).map((change, k) => weights[k] + change);
  }
  return weights;
}

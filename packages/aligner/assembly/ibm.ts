import { at, MAX_WORDS, padded, reserve, sumLanes } from "./layout";

const falling = reserve(MAX_WORDS);
const rising = reserve(MAX_WORDS);

/**
 * IBM Model 2 with the diagonal prior of Dyer, Chahuneau and Smith (2013): a word picks its partner with probability
 * ∝ exp(-tension × their distance in relative position). A tension of 0 is Model 1.
 */
export function ibm(steps: i32, states: i32, scores: usize, unlinked: usize, tension: f32, posteriors: usize): void {
  const stride = padded(states);
  for (let k = 0; k < stride; k++) {
    const growth = Mathf.exp((tension * (f32(k) + 0.5)) / f32(states));
    store<f32>(at(rising, k), k < states ? growth : 0);
    store<f32>(at(falling, k), 1 / growth);
  }
  for (let step = 0; step < steps; step++) {
    const growth = Mathf.exp((tension * (f32(step) + 0.5)) / f32(steps));
    const row = at(posteriors, step * stride);
    let priors = f32x4.splat(0);
    let total = priors;
    for (let k = 0; k < stride; k += 4) {
      // exp(-|x - y|) = min(exp(x) / exp(y), exp(y) / exp(x))
      const prior = f32x4.pmin(
        f32x4.mul(v128.load(at(rising, k)), f32x4.splat(1 / growth)),
        f32x4.mul(v128.load(at(falling, k)), f32x4.splat(growth)),
      );
      const weight = f32x4.mul(prior, v128.load(at(scores, step * stride + k)));
      v128.store(at(row, k), weight);
      priors = f32x4.add(priors, prior);
      total = f32x4.add(total, weight);
    }
    const scale = f32x4.splat(1 / (sumLanes(total) + load<f32>(at(unlinked, step)) * sumLanes(priors)));
    for (let k = 0; k < stride; k += 4) v128.store(at(row, k), f32x4.mul(v128.load(at(row, k)), scale));
  }
}

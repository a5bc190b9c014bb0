import type { Chain } from "./hmm.js";

/**
 * IBM Model 2 with the diagonal prior of Dyer, Chahuneau and Smith (2013): a word picks its partner with probability
 * ∝ exp(-tension × their distance in relative position). A tension of 0 is Model 1.
 */
export function ibmPosteriors(chain: Chain, tension: number, posteriors: Float64Array): void {
  const { steps, states, scores, unlinked } = chain;
  const stride = Math.exp(-tension / states);
  for (let step = 0; step < steps; step++) {
    const row = step * states;
    let ratio = Math.exp(tension * ((step + 0.5) / steps - 0.5 / states));
    let priors = 0;
    let total = 0;
    for (let k = 0; k < states; k++, ratio *= stride) {
      const prior = ratio > 1 ? 1 / ratio : ratio;
      priors += prior;
      posteriors[row + k] = prior * scores[row + k];
      total += posteriors[row + k];
    }
    const scale = 1 / (total + unlinked[step] * priors);
    for (let k = 0; k < states; k++) posteriors[row + k] *= scale;
  }
}

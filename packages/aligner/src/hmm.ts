/**
 * The HMM of Vogel, Ney and Tillmann (1996) with the empty states of Och and Ney (2003). Each of `steps` words picks
 * one of `states` words of the other sentence, or none, in which case the chain remembers where it was.
 *
 * A jump of d positions has a weight of its own for |d| ≤ 3. Longer jumps share one weight each way, which falls by
 * DECAY a position, so their sum is a running total and a step costs O(states), not O(states²).
 */
export const JUMPS = 9;
export const DECAY = 0.85;
const PAD = 4;

export interface Chain {
  readonly steps: number;
  readonly states: number;
  /** The lexical score of word `step` picking word `state`, at `step * states + state`. */
  readonly scores: Float64Array;
  /** The score of each step picking nothing. */
  readonly unlinked: Float64Array;
  /** Where each step's JUMPS weights start in `jumps`: d ≤ -4, then d = -3 … 3, then d ≥ 4. */
  readonly contexts: Int32Array;
  readonly jumps: Float64Array;
}

let leaving = new Float64Array(0);
let shares = new Float64Array(0);
let mass = new Float64Array(0);
let ahead = new Float64Array(0);
let tails = new Float64Array(0);
let scales = new Float64Array(0);
let reach = new Float64Array(0);

function reserve(steps: number, states: number): void {
  const cells = steps * (states + 1 + 2 * PAD);
  if (leaving.length < cells) [leaving, shares] = [new Float64Array(2 * cells), new Float64Array(2 * cells)];
  const length = Math.max(steps, states) + 1 + 2 * PAD;
  if (mass.length >= length) return;
  [mass, ahead, tails, scales, reach] = Array.from({ length: 5 }, () => new Float64Array(2 * length));
}

/** Sets shares[at + i] to 1 / Σₖ weight(k - i) over the states k, for each position i from -1. */
function normalize(jumps: Float64Array, context: number, states: number, at: number): void {
  let total = 0;
  let far = jumps[context + 8];
  for (let d = 0; d <= states; d++) {
    total += d < 4 ? jumps[context + 4 + d] : far;
    if (d >= 4) far *= DECAY;
    reach[d] = total;
  }
  shares[at - 1] = 1 / (total - reach[0]);
  total = 0;
  far = jumps[context];
  for (let i = 0; i < states; i++) {
    shares[at + i] = 1 / (total + reach[states - 1 - i]);
    total += i < 3 ? jumps[context + 3 - i] : far;
    if (i >= 3) far *= DECAY;
  }
}

/** Forward-backward. Writes P(step picks state) to `posteriors` and adds each jump's expected count to `counts`. */
export function chainPosteriors(chain: Chain, posteriors: Float64Array, counts?: Float64Array): void {
  reserve(chain.steps, chain.states);
  forward(chain, posteriors);
  backward(chain, posteriors, counts);
}

function forward({ steps, states, scores, unlinked, contexts, jumps }: Chain, alpha: Float64Array): void {
  const [from, share, held, tail] = [leaving, shares, mass, tails];
  const width = states + 1 + 2 * PAD;
  // The chain starts just before the first word, at position -1.
  held.fill(0, 0, states + 1);
  held[0] = 1;
  let scale = 1;
  for (let step = 0; step < steps; step++) {
    const c = contexts[step];
    const at = step * width + PAD + 1;
    normalize(jumps, c, states, at);
    for (let k = 0; k < PAD; k++) from[at - 2 - k] = from[at + states + k] = 0;
    let right = 0;
    for (let i = states - 1; i >= -1; i--) {
      from[at + i] = held[i + 1] * scale * share[at + i];
      right = right * DECAY + from[at + i + 4];
      tail[i + 1] = right;
    }
    const w0 = jumps[c],
      w1 = jumps[c + 1],
      w2 = jumps[c + 2],
      w3 = jumps[c + 3],
      w4 = jumps[c + 4];
    const w5 = jumps[c + 5],
      w6 = jumps[c + 6],
      w7 = jumps[c + 7],
      w8 = jumps[c + 8];
    const stay = unlinked[step] * scale;
    held[0] *= stay;
    let total = held[0];
    let left = 0;
    for (let k = 0; k < states; k++) {
      const p = at + k;
      left = left * DECAY + from[p - 4];
      const back = w0 * tail[k + 1] + w1 * from[p + 3] + w2 * from[p + 2] + w3 * from[p + 1];
      const on = w5 * from[p - 1] + w6 * from[p - 2] + w7 * from[p - 3] + w8 * left;
      const linked = (back + w4 * from[p] + on) * scores[step * states + k];
      alpha[step * states + k] = linked;
      held[k + 1] = linked + held[k + 1] * stay;
      total += held[k + 1];
    }
    scale = 1 / total;
    scales[step] = scale;
  }
}

function backward(chain: Chain, posteriors: Float64Array, counts?: Float64Array): void {
  const { steps, states, scores, unlinked, contexts, jumps } = chain;
  const [from, share, beta, to, tail] = [leaving, shares, mass, ahead, tails];
  const width = states + 1 + 2 * PAD;
  beta.fill(1, 0, states + 1);
  to.fill(0, 0, width);
  for (let step = steps - 1; step >= 0; step--) {
    const c = contexts[step];
    const at = step * width + PAD + 1;
    const scale = scales[step];
    let right = 0;
    for (let k = states - 1; k >= 0; k--) {
      const rest = beta[k + 1] * scale;
      posteriors[step * states + k] *= rest;
      to[PAD + 1 + k] = rest * scores[step * states + k];
      right = right * DECAY + to[PAD + 4 + k];
      tail[k] = right;
    }
    tail[states] = 0;
    const w0 = jumps[c],
      w1 = jumps[c + 1],
      w2 = jumps[c + 2],
      w3 = jumps[c + 3],
      w4 = jumps[c + 4];
    const w5 = jumps[c + 5],
      w6 = jumps[c + 6],
      w7 = jumps[c + 7],
      w8 = jumps[c + 8];
    let n0 = 0,
      n1 = 0,
      n2 = 0,
      n3 = 0,
      n4 = 0,
      n5 = 0,
      n6 = 0,
      n7 = 0,
      n8 = 0;
    const stay = unlinked[step] * scale;
    let left = 0;
    for (let i = -1; i < states; i++) {
      const p = PAD + 1 + i;
      left = left * DECAY + to[p - 4];
      const back = w0 * left + w1 * to[p - 3] + w2 * to[p - 2] + w3 * to[p - 1];
      const on = w5 * to[p + 1] + w6 * to[p + 2] + w7 * to[p + 3] + w8 * tail[i + 1];
      beta[i + 1] = (back + w4 * to[p] + on) * share[at + i] + beta[i + 1] * stay;
      if (!counts) continue;
      const f = from[at + i];
      n0 += f * left;
      n1 += f * to[p - 3];
      n2 += f * to[p - 2];
      n3 += f * to[p - 1];
      n4 += f * to[p];
      n5 += f * to[p + 1];
      n6 += f * to[p + 2];
      n7 += f * to[p + 3];
      n8 += f * tail[i + 1];
    }
    if (!counts) continue;
    counts[c] += w0 * n0;
    counts[c + 1] += w1 * n1;
    counts[c + 2] += w2 * n2;
    counts[c + 3] += w3 * n3;
    counts[c + 4] += w4 * n4;
    counts[c + 5] += w5 * n5;
    counts[c + 6] += w6 * n6;
    counts[c + 7] += w7 * n7;
    counts[c + 8] += w8 * n8;
  }
}

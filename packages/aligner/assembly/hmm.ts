// The HMM of Vogel, Ney and Tillmann (1996) with the empty states of Och and Ney (2003). Each of `steps` words picks
// one of `states` words of the other sentence, or none, in which case the chain stays where it was. It starts before
// the first word and ends with a jump past the last.
import { at, BAND, JUMP_TABLE, LANES, MAX_WORDS, padded, reserve, sumLanes } from "./layout";

/** For each step, the chance of being at each position before it. Position -1 ends the padding of the row above. */
const history = reserve((MAX_WORDS + 1) * (MAX_WORDS + LANES));
const scales = reserve(MAX_WORDS);
const beta = reserve(MAX_WORDS);
const ahead = reserve(MAX_WORDS + LANES);
const spread = reserve(MAX_WORDS);

/** spread[k] = base + Σᵢ values[i] × centre[k - i], for i from `first`. */
function convolve(values: usize, first: i32, length: i32, centre: usize, base: f32): void {
  for (let k = 0; k < length; k += LANES) {
    let low = f32x4.splat(base);
    let high = low;
    const start = max(first, k - BAND / 2);
    const end = at(values, min(length, k + LANES + BAND / 2));
    for (let value = at(values, start), weights = at(centre, k - start); value < end; value += 4, weights -= 4) {
      const factor = v128.load32_splat(value);
      low = f32x4.add(low, f32x4.mul(factor, v128.load(weights)));
      high = f32x4.add(high, f32x4.mul(factor, v128.load(weights, 16)));
    }
    v128.store(at(spread, k), low);
    v128.store(at(spread, k), high, 16);
  }
}

/** counts[d] += Σᵢ before[i] × ahead[i + d]. Times the weight of d, that is the expected number of such jumps. */
function countJumps(before: usize, states: i32, counts: usize): void {
  for (let d = -BAND / 2; d < BAND / 2; d += LANES) {
    const sums = at(counts, d + BAND / 2);
    let low = v128.load(sums);
    let high = v128.load(sums, 16);
    for (let i = max(-1, -d - LANES), end = min(states, states - d); i < end; i++) {
      const factor = v128.load32_splat(at(before, i));
      low = f32x4.add(low, f32x4.mul(factor, v128.load(at(ahead, i + d))));
      high = f32x4.add(high, f32x4.mul(factor, v128.load(at(ahead, i + d), 16)));
    }
    v128.store(sums, low);
    v128.store(sums, high, 16);
  }
}

function tableOf(jumps: usize, contexts: usize, step: i32): usize {
  return at(jumps, load<i32>(at(contexts, step)) * JUMP_TABLE);
}

function forward(
  steps: i32,
  states: i32,
  scores: usize,
  unlinked: usize,
  contexts: usize,
  jumps: usize,
  alpha: usize,
): void {
  const stride = padded(states);
  memory.fill(history, 0, stride << 2);
  store<f32>(history - 4, 1);
  for (let step = 0; step < steps; step++) {
    const table = tableOf(jumps, contexts, step);
    const before = at(history, step * (stride + LANES));
    const after = at(before, stride + LANES);
    convolve(before, -1, states, at(table, LANES + BAND / 2), load<f32>(at(table, JUMP_TABLE - 1)));
    const stay = load<f32>(at(unlinked, step));
    let total = f32x4.splat(0);
    for (let k = 0; k < stride; k += 4) {
      const linked = f32x4.mul(v128.load(at(spread, k)), v128.load(at(scores, step * stride + k)));
      v128.store(at(alpha, step * stride + k), linked);
      v128.store(at(after, k), f32x4.add(linked, f32x4.mul(v128.load(at(before, k)), f32x4.splat(stay))));
      total = f32x4.add(total, linked);
    }
    const scale: f32 = 1 / (sumLanes(total) + stay);
    store<f32>(at(scales, step), scale);
    // Flushing the start's share to zero keeps it from becoming a slow subnormal number.
    const unstarted = load<f32>(before - 4) * stay * scale;
    store<f32>(after - 4, unstarted < 1e-20 ? 0 : unstarted);
    for (let k = 0; k < stride; k += 4)
      v128.store(at(after, k), f32x4.mul(v128.load(at(after, k)), f32x4.splat(scale)));
  }
}

/** Sets beta to the weight of the last jump, scaled so that all paths sum to 1. */
function finish(steps: i32, states: i32, table: usize): void {
  const last = at(history, steps * (padded(states) + LANES));
  let total: f32 = 0;
  for (let i = -1; i < states; i++) {
    const own = states - i < BAND / 2 ? load<f32>(at(table, LANES + BAND / 2 + states - i)) : 0;
    store<f32>(at(beta, i), own + load<f32>(at(table, JUMP_TABLE - 1)));
    total += load<f32>(at(beta, i)) * load<f32>(at(last, i));
  }
  for (let i = 0; i < padded(states); i++) store<f32>(at(beta, i), i < states ? load<f32>(at(beta, i)) / total : 0);
}

/**
 * Forward-backward. `contexts` holds integers: the jump table of each step, and of the last jump.
 * Unless `counts` is 0, it gathers BAND sums for each table.
 */
export function hmm(
  steps: i32,
  states: i32,
  scores: usize,
  unlinked: usize,
  contexts: usize,
  jumps: usize,
  posteriors: usize,
  counts: usize,
): void {
  const stride = padded(states);
  forward(steps, states, scores, unlinked, contexts, jumps, posteriors);
  finish(steps, states, tableOf(jumps, contexts, steps));
  memory.fill(at(ahead, stride), 0, LANES << 2);
  for (let step = steps - 1; step >= 0; step--) {
    const scale = f32x4.splat(load<f32>(at(scales, step)));
    let total = f32x4.splat(0);
    for (let k = 0; k < stride; k += 4) {
      const rest = f32x4.mul(v128.load(at(beta, k)), scale);
      const cell = at(posteriors, step * stride + k);
      v128.store(cell, f32x4.mul(v128.load(cell), rest));
      const onward = f32x4.mul(rest, v128.load(at(scores, step * stride + k)));
      v128.store(at(ahead, k), onward);
      total = f32x4.add(total, onward);
    }
    if (counts)
      countJumps(at(history, step * (stride + LANES)), states, at(counts, load<i32>(at(contexts, step)) * BAND));
    const table = tableOf(jumps, contexts, step);
    const far = load<f32>(at(table, JUMP_TABLE - 1)) * sumLanes(total);
    convolve(ahead, 0, states, at(table, 2 * LANES + BAND + BAND / 2 - 1), far);
    const stay = f32x4.mul(f32x4.splat(load<f32>(at(unlinked, step))), scale);
    for (let k = 0; k < stride; k += 4) {
      v128.store(at(beta, k), f32x4.add(v128.load(at(spread, k)), f32x4.mul(v128.load(at(beta, k)), stay)));
    }
  }
}

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { seededRandom } from "../../base/dist/random.js";
import { folderWith } from "../../base/test/scratch.js";
import { writeJumpTable } from "../dist/jumps.js";
import { BAND, JUMP_TABLE, kernel, padded, sides, take } from "../dist/kernel.js";

const NONE = -1;
const [{ scores, unlinked, contexts, posteriors, jumpCounts }] = sides;
const jumps = take(Float32Array, 100 * JUMP_TABLE);
const at = (...arrays) => arrays.map(({ byteOffset }) => byteOffset);

function setScores(rows, nones) {
  const stride = padded(rows[0].length);
  scores.fill(0, 0, rows.length * stride);
  for (const [step, row] of rows.entries()) scores.set(row, step * stride);
  unlinked.set(nones);
}

function setRandomScores(steps, states, random) {
  const list = (length, make) => Array.from({ length }, make);
  setScores(
    list(steps, () => list(states, () => Math.exp(6 * random() - 3))),
    list(steps, random),
  );
}

/** Every way for `steps` words to pick one of `states` words, or none. */
function* alignments(steps, states) {
  if (steps === 0) yield [];
  else
    for (const rest of alignments(steps - 1, states))
      for (let pick = NONE; pick < states; pick++) yield [...rest, pick];
}

/** Checks the kernel's posteriors against a sum over every alignment, and returns those with their probabilities. */
function expectPosteriors(steps, states, priorOf) {
  const scoreOf = (pick, step) => (pick === NONE ? unlinked[step] : scores[step * padded(states) + pick]);
  const all = [...alignments(steps, states)];
  const weights = all.map((picks) =>
    picks.reduce((product, pick, step) => product * scoreOf(pick, step), priorOf(picks)),
  );
  const total = weights.reduce((sum, weight) => sum + weight);
  const sums = new Array(steps * padded(states)).fill(0);
  for (const [n, picks] of all.entries()) {
    for (const [step, pick] of picks.entries())
      if (pick !== NONE) sums[step * padded(states) + pick] += weights[n] / total;
  }
  for (const [cell, sum] of sums.entries()) expect(posteriors[cell]).toBeCloseTo(sum, 5);
  return all.map((picks, n) => [picks, weights[n] / total]);
}

const SHAPES = [
  [1, 1],
  [1, 4],
  [4, 1],
  [3, 3],
  [4, 5],
  [3, 9],
  [2, 41],
];

test("Model 1 shares a word out by its scores", () => {
  // With two words to pick from and a weight of 0.5 for none, the row 6, 1 has the total 6 + 1 + 2 × 0.5.
  setScores(
    [
      [6, 1],
      [1, 1],
    ],
    [0.5, 1],
  );
  kernel.ibm(2, 2, ...at(scores, unlinked), 0, ...at(posteriors));
  expect([0, 1, 8, 9].map((cell) => posteriors[cell])).toEqual([0.75, 0.125, 0.25, 0.25]);
});

describe.each([
  ["Model 1", 0],
  ["Model 2", 4],
])("%s agrees with brute force", (_, tension) => {
  test.each(SHAPES)("%i words picking among %i", (steps, states) => {
    setRandomScores(steps, states, seededRandom(steps + states));
    kernel.ibm(steps, states, ...at(scores, unlinked), tension, ...at(posteriors));
    const nearness = (step, pick) => Math.exp(-tension * Math.abs((step + 0.5) / steps - (pick + 0.5) / states));
    const totalOf = (step) => Array.from({ length: states }, (_, pick) => nearness(step, pick)).reduce((a, b) => a + b);
    expectPosteriors(steps, states, (picks) =>
      picks.reduce(
        (product, pick, step) => (pick === NONE ? product : (product * nearness(step, pick)) / totalOf(step)),
        1,
      ),
    );
  });
});

test.each(SHAPES)("the HMM agrees with brute force for %i words picking among %i", (steps, states) => {
  const random = seededRandom(100 * steps + states);
  setRandomScores(steps, states, random);
  // Each step, and the last jump, has a table of its own.
  const tables = Array.from({ length: steps + 1 }, (_, step) => {
    const [band, far] = [Array.from({ length: BAND }, () => 0.02 + random()), 0.02 * random()];
    writeJumpTable(jumps, step, band, far);
    contexts[step] = step;
    return (distance) => band[distance + BAND / 2] ?? far;
  });
  const jumpsOf = (picks) =>
    [...picks, states].flatMap((pick, step) =>
      pick === NONE ? [] : [[step, pick - (picks.slice(0, step).findLast((earlier) => earlier !== NONE) ?? -1)]],
    );
  jumpCounts.fill(0);
  kernel.hmm(steps, states, ...at(scores, unlinked, contexts, jumps, posteriors, jumpCounts));
  const paths = expectPosteriors(steps, states, (picks) =>
    jumpsOf(picks).reduce((product, [step, distance]) => product * tables[step](distance), 1),
  );

  const counts = tables.map(() => new Map());
  for (const [picks, probability] of paths) {
    for (const [step, distance] of jumpsOf(picks))
      counts[step].set(distance, (counts[step].get(distance) ?? 0) + probability);
  }
  for (let place = 0; place < steps * BAND; place++) {
    const [step, distance] = [Math.floor(place / BAND), (place % BAND) - BAND / 2];
    expect(jumpCounts[place] * tables[step](distance)).toBeCloseTo(counts[step].get(distance) ?? 0, 5);
  }
});

test("kernel.wasm is what its source compiles to", () => {
  const cwd = fileURLToPath(new URL("..", import.meta.url));
  const built = join(folderWith(), "kernel.wasm");
  const compiler = createRequire(import.meta.url).resolve("assemblyscript/bin/asc.js");
  execFileSync(process.execPath, [compiler, "--outFile", built], { cwd });
  expect(readFileSync(built).equals(readFileSync(join(cwd, "kernel.wasm")))).toBe(true);
});

import { type Evidence, findEvidence } from "./evidence.js";
import { VIEWS } from "./forms.js";
import { DECAY, JUMPS } from "./hmm.js";
import { CLASSES, inferLinks, type Positions } from "./infer.js";
import type { Parameters } from "./model.js";
import { SETTINGS } from "./settings.js";
import { estimateTable, type Links } from "./table.js";
import { type Both, both, type WordPair } from "./words.js";

const FIRST_JUMPS = [0.1, 0.03, 0.04, 0.06, 0.07, 0.42, 0.11, 0.05, 0.12];
const CONTEXTS = 2 * CLASSES;

function estimateJumps(counts: Float64Array): Float64Array {
  const pooled = FIRST_JUMPS.map((share) => share * 200);
  for (let k = 0; k < counts.length; k++) pooled[k % JUMPS] += counts[k];
  const total = pooled.reduce((sum, count) => sum + count);
  return counts.map((count, k) => {
    const far = k % JUMPS === 0 || k % JUMPS === JUMPS - 1;
    return (count + (SETTINGS.jumpSmoothing * pooled[k % JUMPS]) / total) * (far ? 1.5 * (1 - DECAY) : 1);
  });
}

function expectLinks(
  parameters: Parameters,
  positions: Positions,
  pairs: readonly WordPair[],
  evidence: Evidence[],
  jumps: Both<Float64Array>,
): Links {
  const [sources, targets, weights]: number[][] = [[], [], []];
  for (const [n, pair] of pairs.entries()) {
    const [bySource, byTarget] = inferLinks(parameters, positions, pair, evidence[n], jumps);
    const [rows, columns] = [pair[0].length, pair[1].length];
    for (let i = 0; i < rows; i++) {
      for (let j = 0; j < columns; j++) {
        const weight = bySource[i * columns + j] * byTarget[j * rows + i];
        if (weight < 0.002) continue;
        sources.push(pair[0][i].views[0]);
        targets.push(pair[1][j].views[0]);
        weights.push(weight);
      }
    }
  }
  return { words: [Int32Array.from(sources), Int32Array.from(targets)], weights: Float32Array.from(weights) };
}

/** EM in both directions at once, with the product of their posteriors as counts (Liang, Taskar and Klein 2006). */
export function train(pairs: readonly WordPair[], sizes: Both<number[]>): Parameters {
  const keyOf = Array.from({ length: VIEWS }, () => both((side) => new Int32Array(sizes[side][0])));
  const occurrences = both((side) => new Float32Array(sizes[side][0]));
  for (const pair of pairs) {
    for (const side of [0, 1]) {
      for (const { views } of pair[side]) {
        if (occurrences[side][views[0]]++ === 0)
          for (let view = 0; view < VIEWS; view++) keyOf[view][side][views[0]] = views[view];
      }
    }
  }
  const classes = both((side) => {
    const counts = occurrences[side];
    const frequent = [...counts.keys()].filter((word) => counts[word] >= 20).sort((a, b) => counts[b] - counts[a]);
    const numbers = new Int32Array(counts.length);
    for (const [rank, word] of frequent.slice(0, CLASSES - 1).entries()) numbers[word] = rank + 1;
    return numbers;
  });
  const evidence = pairs.map(findEvidence);
  let parameters: Parameters = {
    tables: [],
    sides: both((side) => ({
      occurrences: occurrences[side],
      links: occurrences[side].map((count) => count * 0.7),
      classes: classes[side],
      jumps: estimateJumps(new Float64Array(CONTEXTS * JUMPS)),
    })),
  };
  for (const positions of ["ibm2", "ibm2", "ibm2", "hmm", "hmm", "hmm", "hmm"] as const) {
    const jumps = both(() => new Float64Array(CONTEXTS * JUMPS));
    const links = expectLinks(parameters, positions, pairs, evidence, jumps);
    const { sides } = parameters;
    parameters = {
      tables: keyOf.map((keys, view) =>
        estimateTable(
          links,
          keys,
          both((side) => sizes[side][view]),
        ),
      ),
      sides: both((side) => {
        if (positions !== "hmm") return sides[side];
        const linked = new Float32Array(sizes[side][0]);
        for (let n = 0; n < links.weights.length; n++) linked[links.words[side][n]] += links.weights[n];
        return { ...sides[side], links: linked, jumps: estimateJumps(jumps[side]) };
      }),
    };
  }
  return parameters;
}

import type { Job } from "@codeswitch/base";
import { inferLinks, type Pass } from "./infer.js";
import { BAND, found, JUMP_TABLE, kernel, padded, sides, turned } from "./kernel.js";
import type { Parameters } from "./model.js";
import { nextPair, WORD, wordsAt } from "./pack.js";
import { type Counts, raised } from "./table.js";
import { type Both, both } from "./words.js";

export interface Round extends Pick<Pass, "positions"> {
  readonly parameters: Parameters;
}

/** What a batch of pairs is expected to hold. */
export interface Expected extends Counts {
  readonly jumpSums: Both<Float32Array>;
}

/** Links whose two posteriors have a smaller product are not counted. In the first round all links are about 0.001. */
const FLOORS = { ibm1: 1e-4, ibm2: 1e-4, hmm: 1e-3 };

let links = new Int32Array(1 << 12);
let weights = new Float32Array(links.buffer);

function expectBatch({ parameters, positions }: Round, packed: Int32Array): Expected {
  const { posteriors } = sides[0];
  const { agreement } = parameters.settings;
  const jumpCounts = both((side) =>
    sides[side].jumpCounts.subarray(0, (parameters.sides[side].jumps.length / JUMP_TABLE) * BAND).fill(0),
  );
  const pass = { positions, countJumps: true };
  let length = 0;
  for (let pair = 0; pair < packed.length; pair = nextPair(packed, pair)) {
    inferLinks(parameters, packed, pair, pass);
    const stride = padded(packed[pair + 1]);
    const count = kernel.findAbove(
      packed[pair] * stride,
      posteriors.byteOffset,
      turned.byteOffset,
      FLOORS[positions],
      found.byteOffset,
    );
    if (3 * (length + count) > links.length) {
      const larger = new Int32Array(6 * (length + count));
      larger.set(links);
      [links, weights] = [larger, new Float32Array(larger.buffer)];
    }
    const [sources, targets] = [wordsAt(packed, pair, 0), wordsAt(packed, pair, 1)];
    for (let k = 0; k < count; k++, length++) {
      const cell = found[k];
      const i = (cell / stride) | 0;
      links[3 * length] = packed[sources + WORD * i];
      links[3 * length + 1] = packed[targets + WORD * (cell - i * stride)];
      weights[3 * length + 2] = posteriors[cell] * turned[cell];
    }
  }
  const [sources, targets] = both(() => new Int32Array(length));
  const [sums, squares] = both(() => new Float32Array(length));
  for (let n = 0; n < length; n++) {
    sources[n] = links[3 * n];
    targets[n] = links[3 * n + 1];
    sums[n] = raised(weights[3 * n + 2], agreement);
    squares[n] = sums[n] * sums[n];
  }
  return { words: [sources, targets], sums, squares, jumpSums: both((side) => jumpCounts[side].slice()) };
}

/** The E-step in both directions, whose links count by how well they agree (Liang, Taskar and Klein 2006). */
export const expectJob: Job<Round, Int32Array, Expected> = {
  module: import.meta.url,
  name: "expectJob",
  setUp: (round) => (packed) => expectBatch(round, packed),
};

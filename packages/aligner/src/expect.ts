import type { Job } from "@codeswitch/base";
import type { Counts } from "./counts.js";
import { inferLinks, type Pass } from "./infer.js";
import { BAND, found, JUMP_TABLE, kernel, sides, turned } from "./kernel.js";
import type { Parameters } from "./model.js";
import { nextPair, WORD, withRoom, wordsAt } from "./pack.js";
import { type Both, both } from "./words.js";

export interface Round extends Pick<Pass, "positions"> {
  readonly parameters: Parameters;
}

/** What a batch of pairs is expected to hold. */
export interface Expected {
  readonly counts: Counts;
  readonly jumpSums: Both<Float32Array>;
}

/** Links whose two posteriors have a smaller product are not counted. In the first round all links are about 0.001. */
const FLOORS = { ibm1: 1e-4, ibm2: 1e-4, hmm: 1e-3 };

let links = new Int32Array(1 << 12);

/** Appends the likely links of the pair that was just inferred to `links`, and returns their new end. */
function gatherLinks(packed: Int32Array, pair: number, floor: number, power: number, start: number): number {
  const { posteriors } = sides[0];
  const count = kernel.findAbove(
    packed[pair],
    packed[pair + 1],
    posteriors.byteOffset,
    turned.byteOffset,
    floor,
    power,
    found.byteOffset,
  );
  const length = 3 * count;
  links = withRoom(links, start + length);
  const own = links;
  const sources = wordsAt(packed, pair, 0);
  const targets = wordsAt(packed, pair, 1);
  for (let n = 0; n < length; n += 3) {
    own[start + n] = packed[sources + WORD * found[n]];
    own[start + n + 1] = packed[targets + WORD * found[n + 1]];
    own[start + n + 2] = found[n + 2];
  }
  return start + length;
}

function expectBatch({ parameters, positions }: Round, packed: Int32Array): Expected {
  const jumpCounts = both((side) =>
    sides[side].jumpCounts.subarray(0, (parameters.sides[side].jumps.length / JUMP_TABLE) * BAND).fill(0),
  );
  const pass = { positions, countJumps: true, attest: false };
  let end = 0;
  for (let pair = 0; pair < packed.length; pair = nextPair(packed, pair)) {
    inferLinks(parameters, packed, pair, pass);
    end = gatherLinks(packed, pair, FLOORS[positions], parameters.settings.agreement, end);
  }
  return { counts: { width: 3, cells: links.slice(0, end) }, jumpSums: both((side) => jumpCounts[side].slice()) };
}

/** The E-step in both directions, whose links count by how well they agree (Liang, Taskar and Klein 2006). */
export const expectJob: Job<Round, Int32Array, Expected> = {
  module: import.meta.url,
  name: "expectJob",
  setUp: (round) => (packed) => expectBatch(round, packed),
};

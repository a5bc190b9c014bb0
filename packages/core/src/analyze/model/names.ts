import { type Entity, TAGS } from "../../sentence.js";
import { lookAround } from "./chain.js";
import { type Classifier, STRIDE } from "./classifier.js";
import { isUncapitalised, TAG, WIDTH } from "./words.js";

export const ENTITY_TYPES = ["PER", "LOC", "ORG", "MISC"] as const;

/** A word is outside any name (0), or begins (1 + 2t) or continues (2 + 2t) a name of type t. */
export const NAME_LABELS = ["O", ...ENTITY_TYPES.flatMap((type) => [`B-${type}`, `I-${type}`])];

/** A name that continues nothing begins there, as in files that use B only between two adjacent names. */
function entitiesOf(labels: Int32Array): Entity[] {
  const entities: Entity[] = [];
  for (let start = 0, end = 1; start < labels.length; start = end++) {
    if (labels[start] === 0) continue;
    const type = (labels[start] - 1) >> 1;
    while (end < labels.length && labels[end] === 2 + 2 * type) end++;
    entities.push({ start, end, type: ENTITY_TYPES[type] });
  }
  return entities;
}

export function nameLabelsOf(entities: readonly Entity[], count: number): number[] {
  const labels = new Array<number>(count).fill(0);
  for (const { start, end, type } of entities) {
    labels.fill(2 + 2 * ENTITY_TYPES.indexOf(type), start, end);
    labels[start]--;
  }
  return labels;
}

const PROPN = TAGS.indexOf("PROPN");
const SURE = 10_000;

/** Most words are in lower case with no capital or proper noun beside them, and are not worth scoring. */
export function findNames(finder: Classifier, cells: Int32Array, count: number): Entity[] {
  const plain = (k: number) => k < 0 || k >= count || (isUncapitalised(cells, k) && cells[k * WIDTH + TAG] !== PROPN);
  finder.cells.set(cells);
  for (let k = 0; k < count; k++) {
    const outside = plain(k) && plain(k - 1) && plain(k + 1);
    if (!outside) lookAround(finder, k, count);
    finder.score(outside ? 0 : finder.extract(k), k);
    if (outside) finder.scores[k * STRIDE] = SURE;
  }
  return entitiesOf(finder.bestLabels(count).subarray(0, count));
}

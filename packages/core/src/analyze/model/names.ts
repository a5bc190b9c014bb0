import type { Entity } from "../../sentence.js";

export const ENTITY_TYPES = ["PER", "LOC", "ORG", "MISC"] as const;

/** A word is outside any name (0), or begins (1 + 2t) or continues (2 + 2t) a name of type t. */
export const NAME_LABELS = ["O", ...ENTITY_TYPES.flatMap((type) => [`B-${type}`, `I-${type}`])];

/** A name that continues nothing begins there, as in files that use B only between two adjacent names. */
export function entitiesOf(labels: readonly number[]): Entity[] {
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

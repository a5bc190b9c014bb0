import { groupBy } from "@codeswitch/aligner/dictionary/entry";
import type { Evidence } from "./evidence.js";

const LEAST_WEIGHT = 0.12;
const WORDS = /^[\p{L}\p{M}\d][\p{L}\p{M}\d\p{Join_Control} '’.·-]*$/u;

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

export function merge(evidence: readonly Evidence[], limit: number): Evidence[] {
  const clean = evidence.filter(({ english, foreign }) => WORDS.test(english) && WORDS.test(foreign));
  const pairs = [...groupBy(clean, (item) => `${item.english}\t${item.foreign}`).values()].map((items) => ({
    ...items[0],
    forward: Math.min(1, sum(items.map((item) => item.forward))),
    backward: Math.min(1, sum(items.map((item) => item.backward))),
  }));
  return pairs
    .filter((pair) => pair.forward >= LEAST_WEIGHT && pair.english.split(" ").length <= 2)
    .sort((a, b) => b.forward - a.forward)
    .slice(0, limit);
}

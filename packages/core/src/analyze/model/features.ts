import { z } from "zod";
import { loadWeights, type Weights, weightsSchema } from "./weights.js";
import { ATTRIBUTES, hash, WIDTH } from "./words.js";

/** A classifier as it is stored. A template joins up to four attributes of words: `s0.word b0.tag`. */
export const classifierSchema = z.object({ templates: z.array(z.string()), weights: weightsSchema });

export type StoredClassifier = z.output<typeof classifierSchema>;

/** Turns templates into feature keys. A stage names the words that it looks at, and sets `positions` to find them. */
export class Features {
  /** The position in the sentence of each named word. */
  readonly positions: Int32Array;
  readonly keys: Int32Array;
  /** For each distinct attribute of a named word: the word, then the attribute. */
  private readonly sources: Int32Array;
  /** Their values, after a constant 0 that pads short templates. */
  private readonly values: Int32Array;
  /** For each template: its own hash, then four places in `values`. */
  private readonly terms: Int32Array;

  constructor(names: readonly string[], templates: readonly string[]) {
    const parts = templates.map((template) => (template === "bias" ? [] : template.split(" ")));
    const distinct = [...new Set(parts.flat())];
    this.sources = Int32Array.from(
      distinct.flatMap((part) => [names.indexOf(part.split(".")[0]), ATTRIBUTES.indexOf(part.split(".")[1])]),
    );
    if (this.sources.includes(-1)) throw new RangeError(`Unknown feature ${distinct[this.sources.indexOf(-1) >> 1]}`);
    this.terms = Int32Array.from(
      parts.flatMap((own, t) => [hash(templates[t]), ...[0, 1, 2, 3].map((k) => distinct.indexOf(own[k]) + 1)]),
    );
    this.positions = new Int32Array(names.length);
    this.values = new Int32Array(distinct.length + 1);
    this.keys = new Int32Array(templates.length);
  }

  /** Fills `keys` for the present `positions`: key = template's hash + Σ valueₖ × oddₖ, modulo 2³². */
  extract(cells: Int32Array): Int32Array {
    const { positions, sources, values, terms, keys } = this;
    for (let v = 1, s = 0; v < values.length; v++, s += 2) {
      values[v] = cells[positions[sources[s]] * WIDTH + sources[s + 1]];
    }
    for (let k = 0, t = 0; k < keys.length; k++, t += 5) {
      const first = (Math.imul(values[terms[t + 1]], 0x2c1b3c6d) + Math.imul(values[terms[t + 2]], 0x297a2d39)) | 0;
      const second = (Math.imul(values[terms[t + 3]], 0x7feb352d) + Math.imul(values[terms[t + 4]], 0x31848bab)) | 0;
      keys[k] = (terms[t] + first + second) | 0 || 1;
    }
    return keys;
  }
}

export interface Classifier<Table extends Weights = Weights> {
  readonly features: Features;
  readonly weights: Table;
}

export function loadClassifier(names: readonly string[], { templates, weights }: StoredClassifier): Classifier {
  return { features: new Features(names, templates), weights: loadWeights(weights) };
}

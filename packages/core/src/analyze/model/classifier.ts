import { readFileSync } from "node:fs";
import { z } from "zod";
import { ATTRIBUTES, hash, WIDTH } from "./words.js";

/** The most words that a classifier looks at in one go. */
export const MAX_WORDS = 500;
export const MAX_FEATURES = 128;
export const MAX_CLASSES = 256;

/** A template joins up to four attributes of words: `s0.word b0.tag`. Row r holds the weights of feature `keys[r]`. */
export const classifierSchema = z
  .object({
    templates: z.array(z.string()).max(MAX_FEATURES),
    classes: z.int().min(1).max(MAX_CLASSES),
    keys: z.instanceof(Int32Array),
    rows: z.instanceof(Int8Array),
  })
  .refine(({ classes, keys, rows }) => rows.length === keys.length * classes);

export type StoredClassifier = z.output<typeof classifierSchema>;

/** The functions of assembly/classifier.ts, which documents them. Arrays are passed by `byteOffset`. */
interface Kernel {
  readonly memory: { readonly buffer: ArrayBuffer };
  reserve(bytes: number): number;
  setTemplates(...arraysAndSizes: number[]): void;
  setTable(...arraysAndSizes: number[]): void;
  extract(keys: number, dropout: number): number;
  enter(key: number, free: number): number;
  score(keys: number, count: number, scores: number): void;
  bestLabels(scores: number, count: number, path: number): void;
}

declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object) => { readonly exports: Kernel };
};

/** In a sequence, the scores of word k start at `k * STRIDE`. The kernel has the same constant. */
export const STRIDE = 20;

let compiled: object | undefined;

/** For each distinct attribute of a named word, and for each template, the numbers that the kernel reads. */
function compileTemplates(view: readonly string[], templates: readonly string[]) {
  const parts = templates.map((template) => (template === "bias" ? [] : template.split(" ")));
  const distinct = [...new Set(parts.flat())];
  const sources = distinct.flatMap((part) => {
    const [word, attribute] = [view.indexOf(part.split(".")[0]), ATTRIBUTES.indexOf(part.split(".")[1])];
    if (word < 0 || attribute < 0) throw new RangeError(`Unknown feature ${part}`);
    return [4 * word, 4 * attribute, 4 * WIDTH];
  });
  const terms = parts.flatMap((own, t) => [
    hash(templates[t]),
    ...[0, 1, 2, 3].map((k) => 4 * (distinct.indexOf(own[k]) + 1)),
  ]);
  return { sources, terms };
}

/** A linear classifier over hashed features. Its arrays lie in the memory of its own instance of the kernel. */
export class Classifier {
  /** The sentence, as `layOut` writes it. */
  readonly cells: Int32Array;
  /** The position in the sentence of each word that the stage's view names. */
  readonly positions: Int32Array;
  /** The features of word k start at `k * MAX_FEATURES`. */
  readonly keys: Int32Array;
  readonly scores: Int32Array;
  readonly rows: Int16Array;
  private readonly path: Int32Array;
  private readonly kernel: Kernel;
  private readonly keysAt: number;
  private readonly scoresAt: number;

  constructor(
    view: readonly string[],
    templates: readonly string[],
    readonly classes: number,
    capacity: number,
    seed = 0,
  ) {
    compiled ??= new WebAssembly.Module(readFileSync(new URL("../../../kernel.wasm", import.meta.url)));
    const kernel = new WebAssembly.Instance(compiled).exports;
    const { sources, terms } = compileTemplates(view, templates);
    // A bucket has four places, of which at most two are taken on average.
    const bits = 31 - Math.clz32(capacity + 4);
    const lengths = [
      8 << bits,
      (MAX_WORDS + 1) * WIDTH,
      view.length,
      MAX_WORDS * MAX_FEATURES,
      (MAX_WORDS + 1) * STRIDE,
    ];
    lengths.push(MAX_WORDS, sources.length, terms.length, Math.ceil(((capacity + 1) * classes) / 2) + 4);
    // Growing the memory would detach earlier views, so all is reserved first. Buckets must not straddle cache lines.
    const offsets = lengths.map((length) => (kernel.reserve(4 * length + 64) + 63) & -64);
    const arrays = lengths.map((length, k) => new Int32Array(kernel.memory.buffer, offsets[k], length));
    [, this.cells, this.positions, this.keys, this.scores, this.path] = arrays;
    const [indexAt, cellsAt, positionsAt, keysAt, scoresAt, , sourcesAt, termsAt, rowsAt] = offsets;
    arrays[6].set(sources);
    arrays[7].set(terms);
    kernel.setTemplates(cellsAt, positionsAt, sourcesAt, sources.length / 3, termsAt, templates.length);
    kernel.setTable(indexAt, bits, rowsAt, classes, seed);
    this.rows = new Int16Array(kernel.memory.buffer, rowsAt, (capacity + 1) * classes);
    this.kernel = kernel;
    this.keysAt = keysAt;
    this.scoresAt = scoresAt;
  }

  /** Writes the features for the present `positions` as those of `word`, less a `dropout` in 256, and counts them. */
  extract(word = 0, dropout = 0): number {
    return this.kernel.extract(this.keysAt + 4 * MAX_FEATURES * word, dropout);
  }

  /** Sets a word's scores from its first `count` keys. It spoils the next word's, so go from left to right. */
  score(count: number, word = 0): void {
    this.kernel.score(this.keysAt + 4 * MAX_FEATURES * word, count, this.scoresAt + 4 * STRIDE * word);
  }

  /** The row of a feature. One that has none gets `free`; row 0 is for unknown features and stays zero. */
  rowOf(key: number, free: number): number {
    return this.kernel.enter(key, free);
  }

  /** The best sequence of classes for the scored words, valid until the next call. It uses the scores up. */
  bestLabels(count: number): Int32Array {
    this.kernel.bestLabels(this.scoresAt, count, this.path.byteOffset);
    return this.path;
  }

  /** The class with the highest score among those whose bit is set in `allowed`; the first on a tie. */
  best(allowed = -1): number {
    const { scores, classes } = this;
    let best = -1;
    for (let c = 0; c < classes; c++) if ((allowed >> c) & 1 && (best < 0 || scores[c] > scores[best])) best = c;
    return best;
  }
}

export function loadClassifier(view: readonly string[], { templates, classes, keys, rows }: StoredClassifier) {
  const classifier = new Classifier(view, templates, classes, keys.length);
  classifier.rows.set(rows, classes);
  for (let k = 0; k < keys.length; k++) classifier.rowOf(keys[k], k + 1);
  return classifier;
}

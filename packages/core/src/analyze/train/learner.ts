import { seededRandom } from "@codeswitch/base";
import { Classifier, MAX_FEATURES, type StoredClassifier } from "../model/classifier.js";
import type { Recipe } from "./recipes.js";

const MAX_ROWS = 2 ** 21 - 5;
const MAX_WEIGHT = 4000;

/** An averaged perceptron. A feature gets its row when it first takes part in a mistake, while there is room. */
export class Learner {
  readonly classifier: Classifier;
  readonly random: () => number;
  /** Counts examples, for averaging. */
  step = 1;
  private size = 1;
  private readonly keys: Int32Array;
  private readonly uses: Int32Array;
  /** Σ step × change for each weight, so that its average is weight − lag ÷ step. */
  private readonly lags: Float32Array;

  constructor(
    view: readonly string[],
    classes: number,
    private readonly recipe: Recipe,
    words: number,
    seed: number,
  ) {
    const capacity = Math.min(MAX_ROWS, recipe.size * 10, 1000 + 30 * words);
    this.classifier = new Classifier(view, recipe.templates, classes, capacity, seed);
    this.keys = new Int32Array(capacity + 1);
    this.uses = new Int32Array(capacity + 1);
    this.lags = new Float32Array(this.classifier.rows.length);
    this.random = seededRandom(seed);
  }

  /** Scores a word on the features that escape dropout, and counts them. */
  scoreThinned(word = 0): number {
    const count = this.classifier.extract(word, Math.floor(256 * this.recipe.dropout));
    this.classifier.score(count, word);
    return count;
  }

  /** Moves the weights of a word's first `count` features towards one class and away from another. */
  update(word: number, count: number, right: number, wrong: number): void {
    const { keys } = this.classifier;
    for (let k = word * MAX_FEATURES; k < word * MAX_FEATURES + count; k++) this.move(keys[k], right, wrong);
  }

  /** The same for one feature; -1 stands for no class. */
  move(key: number, right: number, wrong: number): void {
    const { classifier } = this;
    const row = classifier.rowOf(key, this.size < this.keys.length ? this.size : 0);
    if (row === 0) return;
    if (row === this.size) this.keys[this.size++] = key;
    this.uses[row]++;
    if (right >= 0) this.change(row * classifier.classes + right, 1);
    if (wrong >= 0) this.change(row * classifier.classes + wrong, -1);
  }

  /** The averaged weights of the features that matter most, rounded to a byte each. */
  finish(): StoredClassifier {
    const { size, step, lags, uses, recipe } = this;
    const { classes, rows } = this.classifier;
    const mean = (row: number, c: number) => rows[row * classes + c] - lags[row * classes + c] / step;
    const worth = new Float32Array(size);
    let largest = 1e-9;
    for (let row = 1; row < size; row++) {
      let most = 0;
      for (let c = 0; c < classes; c++) most = Math.max(most, Math.abs(mean(row, c)));
      worth[row] = most * Math.sqrt(uses[row]);
      largest = Math.max(largest, most);
    }
    const least = size > recipe.size ? worth.toSorted()[size - recipe.size - 1] : 0;
    // The most used rows come first, to share cache lines.
    const kept = [...worth.keys()].filter((row) => worth[row] > least).sort((a, b) => uses[b] - uses[a]);
    const bytes = new Int8Array(kept.length * classes);
    // One mistake is worth up to four units: finer steps would only be noise that does not compress.
    const scale = Math.min(4, 127 / largest);
    for (const [k, row] of kept.entries()) {
      for (let c = 0; c < classes; c++) bytes[k * classes + c] = Math.round(scale * mean(row, c));
    }
    const keys = Int32Array.from(kept, (row) => this.keys[row]);
    return { templates: [...recipe.templates], classes, keys, rows: bytes };
  }

  private change(at: number, amount: number): void {
    const { rows } = this.classifier;
    if (Math.abs(rows[at] + amount) > MAX_WEIGHT) return;
    rows[at] += amount;
    this.lags[at] += amount * this.step;
  }
}

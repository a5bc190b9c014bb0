import { seededRandom } from "@codeswitch/base";
import { Classifier, MAX_FEATURES, type StoredClassifier } from "../model/classifier.js";
import type { Recipe } from "./recipes.js";

const MAX_ROWS = 2 ** 21 - 5;
const MAX_WEIGHT = 4000;
const DROPPED = -1;

/** An averaged perceptron. A feature gets its row when it first takes part in a mistake, while there is room. */
export class Learner {
  readonly classifier: Classifier;
  readonly random: () => number;
  /** Counts examples, for averaging. */
  step = 1;
  private size = 1;
  private capacity: number;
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
    this.capacity = capacity + 1;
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
    const row = classifier.rowOf(key, this.size < this.capacity ? this.size : 0);
    if (row === 0 || this.uses[row] === DROPPED) return;
    if (row === this.size) this.keys[this.size++] = key;
    this.uses[row]++;
    if (right >= 0) this.change(row * classifier.classes + right, 1);
    if (wrong >= 0) this.change(row * classifier.classes + wrong, -1);
  }

  /** Starts again from the averaged weights of the features that will be kept, which then make up for the others. */
  narrow(): void {
    if (this.size <= this.recipe.size) return;
    const { classes, rows } = this.classifier;
    const kept = new Set(this.worthiest());
    for (let row = 1; row < this.size; row++) {
      if (!kept.has(row)) this.uses[row] = DROPPED;
      for (let at = row * classes; at < (row + 1) * classes; at++)
        rows[at] = kept.has(row) ? Math.round(this.mean(at)) : 0;
    }
    this.lags.fill(0, 0, this.size * classes);
    this.step = 1;
    this.capacity = this.size;
  }

  /** The averaged weights of the features that matter most, rounded to a byte each. */
  finish(): StoredClassifier {
    const { classes } = this.classifier;
    // The most used rows come first, to share cache lines.
    const kept = this.worthiest().sort((a, b) => this.uses[b] - this.uses[a]);
    const means = new Float32Array(kept.length * classes).map((_, k) =>
      this.mean(kept[Math.floor(k / classes)] * classes + (k % classes)),
    );
    const largest = means.reduce((most, mean) => Math.max(most, Math.abs(mean)), 1e-9);
    // One mistake is worth up to four units: finer steps would only be noise that does not compress.
    const scale = Math.min(4, 127 / largest);
    const keys = Int32Array.from(kept, (row) => this.keys[row]);
    return {
      templates: [...this.recipe.templates],
      classes,
      keys,
      rows: new Int8Array(means.map((mean) => Math.round(scale * mean))),
    };
  }

  private mean(at: number): number {
    return this.classifier.rows[at] - this.lags[at] / this.step;
  }

  /** As many rows as the model keeps, by their largest weight × √(times used). */
  private worthiest(): number[] {
    const { size, uses, recipe } = this;
    const { classes } = this.classifier;
    const worth = new Float32Array(size);
    for (let row = 1; row < size; row++) {
      let most = 0;
      for (let at = row * classes; at < (row + 1) * classes; at++) most = Math.max(most, Math.abs(this.mean(at)));
      worth[row] = most * Math.sqrt(Math.max(0, uses[row]));
    }
    const least = size > recipe.size ? worth.toSorted()[size - recipe.size - 1] : 0;
    return [...worth.keys()].filter((row) => worth[row] > least);
  }

  private change(at: number, amount: number): void {
    const { rows } = this.classifier;
    if (Math.abs(rows[at] + amount) > MAX_WEIGHT) return;
    rows[at] += amount;
    this.lags[at] += amount * this.step;
  }
}

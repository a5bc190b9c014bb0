import { seededRandom } from "@codeswitch/base";
import { type StoredWeights, Weights } from "../model/weights.js";

export interface Schedule {
  readonly epochs: number;
  /** By how much the right class must win before it is left alone. */
  readonly margin: number;
  /** The share of features hidden at each step, so that the model does not lean on a few. */
  readonly dropout: number;
  /** How many features the stored model keeps. */
  readonly size: number;
}

/** An averaged perceptron. A feature gets its row when it first takes part in a mistake. */
export class Learner extends Weights<Float32Array> {
  readonly random: () => number;
  /** Counts examples, for averaging. */
  step = 1;
  private keys = new Int32Array(1023);
  private size = 0;
  /** Σ step × change for each weight, so that its average is weight − lag ÷ step. */
  private lags: Float32Array;
  private uses = new Float32Array(1023);
  private noise: number;

  constructor(
    classes: number,
    readonly schedule: Schedule,
    seed: number,
  ) {
    super(classes, new Int32Array(0), new Float32Array(1023 * classes));
    this.index(this.keys, 0);
    this.lags = new Float32Array(this.rows.length);
    this.random = seededRandom(seed);
    this.noise = Math.floor(this.random() * 2 ** 31);
  }

  /** Copies the features that escape dropout to the start of `kept`, and counts them. */
  thin(features: Int32Array, kept: Int32Array): number {
    const limit = Math.floor(this.schedule.dropout * 256);
    let { noise } = this;
    let count = 0;
    for (let k = 0; k < features.length; k++) {
      noise = (Math.imul(noise, 1664525) + 1013904223) | 0;
      kept[count] = features[k];
      count += (limit - 1 - (noise >>> 24)) >>> 31;
    }
    this.noise = noise;
    return count;
  }

  /** Moves the weights of `count` features towards one class and away from another; -1 stands for none. */
  update(features: ArrayLike<number>, count: number, right: number, wrong: number): void {
    for (let k = 0; k < count; k++) {
      let row = this.find(features[k]);
      if (row < 0) row = this.add(features[k]);
      this.uses[row / this.classes]++;
      if (right >= 0) this.change(row + right, 1);
      if (wrong >= 0) this.change(row + wrong, -1);
    }
  }

  /** The averaged weights of the features that matter most, rounded to a byte each. */
  finish(): StoredWeights {
    const { classes, size, step } = this;
    const means = this.rows.subarray(0, size * classes).map((weight, k) => weight - this.lags[k] / step);
    const worth = new Float32Array(size);
    let largest = 1e-9;
    for (let k = 0; k < means.length; k++) {
      const row = Math.floor(k / classes);
      worth[row] = Math.max(worth[row], Math.abs(means[k]) * Math.sqrt(this.uses[row]));
      largest = Math.max(largest, Math.abs(means[k]));
    }
    const least = size > this.schedule.size ? worth.toSorted()[size - this.schedule.size - 1] : 0;
    // The most used rows come first, to share cache lines.
    const kept = [...worth.keys()].filter((row) => worth[row] > least).sort((a, b) => this.uses[b] - this.uses[a]);
    const rows = new Int8Array(kept.length * classes);
    for (let k = 0; k < rows.length; k++) {
      rows[k] = Math.round((127 * means[kept[Math.floor(k / classes)] * classes + (k % classes)]) / largest);
    }
    return { classes, keys: Int32Array.from(kept, (row) => this.keys[row]), rows };
  }

  private change(at: number, amount: number): void {
    this.rows[at] += amount;
    this.lags[at] += amount * this.step;
  }

  private add(key: number): number {
    if (this.size === this.keys.length) {
      const capacity = 2 * this.size + 1;
      this.keys = grown(this.keys, new Int32Array(capacity));
      this.uses = grown(this.uses, new Float32Array(capacity));
      this.rows = grown(this.rows, new Float32Array(capacity * this.classes));
      this.lags = grown(this.lags, new Float32Array(capacity * this.classes));
      this.index(this.keys, this.size);
    }
    this.keys[this.size] = key;
    this.enter(key, this.size * this.classes);
    return this.size++ * this.classes;
  }
}

function grown<Items extends Int32Array | Float32Array>(old: Items, larger: Items): Items {
  larger.set(old);
  return larger;
}

import type { Role, Row } from "./row.js";

/** The largest slip, in lines, that lengths are compared for. */
const MAX_SHIFT = 6;
/** The variance of a translation's log length ratio, as a share of that of two unrelated sentences. */
const TIGHTNESS = 0.14;
/** The share of true pairs whose lengths say nothing. */
const LOOSE = 0.12;
/** The log likelihood ratio by which a shift must beat the other neighbours. */
const MIN_SUPPORT = 8;
/** The share of unrelated pairs that score under one half. */
const LOW_IF_UNRELATED = 0.9;

type Names = Partial<Record<Role, string>>;
type Place = Pick<Row, "id" | "line">;

/** Page's cumulative sum of log likelihood ratios. Where it was last zero is the likeliest start of the change. */
class Evidence {
  sum = 0;
  private since?: Place;

  /** Returns that start once the change is certain. The bar rises with the row, so long files raise no more alarms. */
  add(logRatio: number, place: Place): Place | undefined {
    if (this.sum === 0) this.since = place;
    this.sum = Math.max(0, this.sum + (logRatio || 0));
    return this.sum > 9 + Math.log(place.id) ? this.since : undefined;
  }
}

/**
 * log(P(ratio | translation) / P(ratio | unrelated)), with both normal and a share of translations loose. The squared
 * log length ratio and a translation's variance are in units of the variance of unrelated pairs.
 */
function lengthFit(squared: number, tightness: number): number {
  return Math.log(LOOSE + ((1 - LOOSE) / Math.sqrt(tightness)) * Math.exp((squared / 2) * (1 - 1 / tightness)));
}

function where(names: Names, role: Role, { id, line = id }: Place): string {
  const { matrix, [role]: other = matrix } = names;
  return `${matrix === other ? matrix : `${matrix} and ${other}`}, line ${line}`;
}

/** The rows from `start` up to but not including `end`. */
export interface Stretch {
  readonly start: Place;
  end?: Place;
}

function extent({ end }: Stretch): string {
  return `from about here to ${end ? `line ${(end.line ?? end.id) - 1}` : "the end"}`;
}

/** Rows that are out of step by a known number of lines. */
export interface Slip extends Stretch {
  readonly lines: number;
  readonly matrixIsLate: boolean;
}

/**
 * Finds where two texts slip out of step: from there on, a sentence's length fits the other side's a few lines further
 * down better than its own partner's. The slip ends where partners' lengths fit again better than chance and
 * than the shifted ones.
 */
export class SlipCheck {
  readonly slips: Slip[] = [];
  /** The rows that are not judged yet, with their log lengths, which are NaN for an empty text. */
  private readonly window: (Place & { matrix: number; other: number })[] = [];
  private readonly shifts = Array.from({ length: 2 * MAX_SHIFT }, (_, k) => ({
    lines: (k >> 1) + 1,
    matrixIsLate: k % 2 === 0,
    evidence: new Evidence(),
    /** How much better than the other neighbours the shifted lengths have fitted, over the same rows. */
    support: 0,
  }));
  private readonly recovery = { overChance: new Evidence(), overShift: new Evidence() };
  private readonly totals = { rows: 0, matrix: 0, other: 0, squares: 0 };

  constructor(
    private readonly role: Exclude<Role, "matrix">,
    private readonly names: Names,
  ) {}

  add(row: Row): void {
    const text = row[this.role];
    if (text === undefined) return;
    const [matrix, other] = [Math.log(row.matrix.length || Number.NaN), Math.log(text.length || Number.NaN)];
    if (!Number.isNaN(matrix + other)) {
      this.totals.rows++;
      this.totals.matrix += matrix;
      this.totals.other += other;
      this.totals.squares += matrix ** 2 + other ** 2;
    }
    if (this.window.push({ id: row.id, line: row.line, matrix, other }) > MAX_SHIFT) this.judgeOldest();
  }

  /** Returns the warnings. */
  finish(): string[] {
    while (this.window.length > 0) this.judgeOldest();
    if (this.slips.length === 0) return [];
    const [first, ...later] = this.slips;
    const { start, lines, matrixIsLate } = first;
    const [late, early] = matrixIsLate ? ["matrix", this.role] : [this.role, "matrix"];
    const again = later.slice(0, 5).map((slip) => slip.start.line ?? slip.start.id);
    return [
      `${where(this.names, this.role, start)}: ${extent(first)} the texts are out of step, with the ${late} ` +
        `text ${lines} ${lines === 1 ? "line" : "lines"} further down than the ${early} text. Look for a lost, added or ` +
        `split line.${again.length > 0 ? ` They slip again at line ${again.join(", ")}${later.length > 5 ? " and more" : ""}.` : ""}`,
    ];
  }

  private judgeOldest(): void {
    const { totals, window } = this;
    const own = window[0];
    const [matrixMean, otherMean] = [totals.matrix / totals.rows, totals.other / totals.rows];
    // Neither the mean ratio nor the variance of unrelated pairs is changed by a slip.
    const variance = Math.max(0.05, totals.squares / totals.rows - matrixMean ** 2 - otherMean ** 2);
    const fit = (matrix: number, other: number) =>
      lengthFit((matrix - matrixMean - other + otherMean) ** 2 / variance, TIGHTNESS);
    const inStep = fit(own.matrix, own.other);
    const fitShifted = ({ lines, matrixIsLate }: Pick<Slip, "lines" | "matrixIsLate">) => {
      if (lines >= window.length) return Number.NaN;
      return matrixIsLate ? fit(window[lines].matrix, own.other) : fit(own.matrix, window[lines].other);
    };
    const { overChance, overShift } = this.recovery;
    const last = this.slips.at(-1);
    if (last !== undefined && last.end === undefined) {
      const [first, second] = [overChance.add(inStep, own), overShift.add(inStep - fitShifted(last), own)];
      if (first && second) last.end = first.id > second.id ? first : second;
    } else {
      const fits = this.shifts.map(fitShifted);
      const typical = Math.log(
        fits.reduce((sum, each) => sum + Math.exp(each || 0), Math.exp(inStep)) / (fits.length + 1),
      );
      for (const [k, shift] of this.shifts.entries()) {
        const { lines, matrixIsLate, evidence } = shift;
        const shifted = fits[k];
        shift.support = (evidence.sum === 0 ? 0 : shift.support) + (shifted - typical || 0);
        const start = evidence.add(shifted - inStep, own);
        // One shift must stand out. In text sorted by length all fit well, and after a change of translator none may.
        if (start === undefined || shift.support < MIN_SUPPORT) continue;
        this.slips.push({ start, lines, matrixIsLate });
        for (const each of [overChance, overShift, ...this.shifts.map((other) => other.evidence)]) each.sum = 0;
        break;
      }
    }
    window.shift();
  }
}

/** About how many rows the running means of `MismatchCheck` remember. */
const MEMORY = 100;

/**
 * Finds stretches where partners' lengths differ as those of unrelated sentences do: a slip too large for `SlipCheck`,
 * or shuffled lines. The means are local, so text sorted by length or a change of domain raises no alarm.
 */
export class MismatchCheck {
  readonly stretches: Stretch[] = [];
  private readonly evidence = new Evidence();
  private readonly recent = { rows: 0, matrix: 0, embedded: 0, variance: 0 };

  add(row: Row): void {
    const shorter = Math.min(row.matrix.length, row.embedded.length);
    if (shorter === 0 || row.wrongScript) return;
    const { recent, evidence } = this;
    const matrix = Math.log(row.matrix.length) - recent.matrix;
    const embedded = Math.log(row.embedded.length) - recent.embedded;
    const weight = 1 / Math.min(++recent.rows, MEMORY);
    recent.matrix += weight * matrix;
    recent.embedded += weight * embedded;
    recent.variance += weight * ((1 - weight) * (matrix ** 2 + embedded ** 2) - recent.variance);

    // A translation's log length ratio varies more the shorter it is, so single words say nothing.
    const variance = 0.02 + 2 / shorter;
    if (variance >= recent.variance) return;
    const fit = lengthFit((matrix - embedded) ** 2 / recent.variance, variance / recent.variance);
    const last = this.stretches.at(-1);
    const isInside = last !== undefined && last.end === undefined;
    const change = evidence.add(isInside ? fit : -fit, row);
    if (change === undefined) return;
    const place = { id: change.id, line: change.line };
    if (isInside) last.end = place;
    else this.stretches.push({ start: place });
    evidence.sum = 0;
  }

  warnings(names: Names): string[] {
    return this.stretches
      .slice(0, 1)
      .map(
        (first) =>
          `${where(names, "embedded", first.start)}: ${extent(first)} the two sides' lengths are unrelated. ` +
          "Check that the texts are not out of step or shuffled.",
      );
  }
}

/** Finds the first stretch of pairs that score as no translations, which shows a slip that lengths do not. */
export class ScoreCheck {
  private readonly evidence = new Evidence();
  private scored = 0;
  private low = 0;
  private start?: Place;

  /** `score` is from 0 to 1, and under one half for a pair that looks like no translation. */
  add({ id, line }: Row, score: number): void {
    // log(P(score | unrelated) / P(score | like the pairs so far)), so that evenly noisy text raises no alarm.
    const usual = Math.min(LOW_IF_UNRELATED, (this.low + 1) / (this.scored + 10));
    const ratio = score < 0.5 ? LOW_IF_UNRELATED / Math.max(0.05, usual) : (1 - LOW_IF_UNRELATED) / (1 - usual);
    this.start ??= this.evidence.add(Math.log(ratio), { id, line });
    this.scored++;
    if (score < 0.5) this.low++;
  }

  warnings(names: Names): string[] {
    if (this.start === undefined) return [];
    return [
      `${where(names, "embedded", this.start)}: from about here a stretch of pairs does not look like translations. ` +
        "Check that the texts are not out of step.",
    ];
  }
}

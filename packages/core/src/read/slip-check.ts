import type { Role, Row } from "./row.js";

/** The largest slip, in lines, that lengths are compared for. */
const MAX_SHIFT = 6;
/** The variance of a translation's log length ratio, as a share of that of two unrelated sentences. */
const TIGHTNESS = 0.14;
/** The share of true pairs whose lengths say nothing. */
const LOOSE = 0.12;
/** The share of unrelated pairs that score under one half. */
const LOW_IF_UNRELATED = 0.9;
/** A hypothesis is accepted at this log likelihood ratio plus log(lines), so long files raise no more false alarms. */
const THRESHOLD = 9;

interface Seen {
  readonly line: number;
  /** Log lengths, or NaN for an empty text. */
  readonly matrix: number;
  readonly other: number;
  readonly score?: number;
}

/** Page's cumulative sum: the evidence since it was last zero, which is also the likeliest start of the change. */
class Evidence {
  sum = 0;
  since = 0;

  add(logRatio: number, line: number): void {
    if (this.sum === 0) this.since = line;
    this.sum = Math.max(0, this.sum + logRatio);
  }
}

/**
 * Finds the line where two texts slip out of step: from there on, a sentence's length fits the other side's a few lines
 * further down better than its own partner's. Translation scores, where there are any, sharpen the line, and show
 * slips of any size as a stretch of pairs that are no translations.
 */
export class SlipCheck {
  private readonly window: Seen[] = [];
  private readonly shifts = Array.from({ length: 2 * MAX_SHIFT }, (_, k) => ({
    lines: (k >> 1) + 1,
    matrixIsLate: k % 2 === 0,
    evidence: new Evidence(),
  }));
  private readonly unrelated = new Evidence();
  private readonly totals = { rows: 0, matrix: 0, other: 0, squares: 0, scored: 0, low: 0 };
  private firstLine?: number;
  private slip?: { line: number; lines: number; matrixIsLate: boolean };
  private unrelatedFrom?: number;

  constructor(
    private readonly role: Exclude<Role, "matrix">,
    private readonly names: Partial<Record<Role, string>>,
  ) {}

  /** `score` is from 0 to 1, and under one half for a pair that looks like no translation. */
  add(row: Row, score?: number): void {
    const text = row[this.role];
    if (text === undefined || this.slip) return;
    const logLength = ({ length }: string) => (length > 0 ? Math.log(length) : Number.NaN);
    const seen = { line: row.line ?? row.id, matrix: logLength(row.matrix), other: logLength(text), score };
    this.firstLine ??= seen.line;
    if (!Number.isNaN(seen.matrix + seen.other)) {
      this.totals.rows++;
      this.totals.matrix += seen.matrix;
      this.totals.other += seen.other;
      this.totals.squares += seen.matrix ** 2 + seen.other ** 2;
    }
    if (this.window.push(seen) > MAX_SHIFT) this.judgeOldest();
  }

  /** Returns the warnings. */
  finish(): string[] {
    while (this.window.length > 0 && !this.slip) this.judgeOldest();
    const { role, names, slip, totals } = this;
    const [matrix, other] = [names.matrix, names[role] ?? names.matrix];
    const where = (line?: number) => `${matrix === other ? matrix : `${matrix} and ${other}`}, line ${line}`;
    if (slip) {
      const [late, early] = slip.matrixIsLate ? ["matrix", role] : [role, "matrix"];
      return [
        `${where(slip.line)}: from about here the texts are out of step, with the ${late} text ${slip.lines} ` +
          `${slip.lines === 1 ? "line" : "lines"} further down than the ${early} text. Look for a lost, added or split line.`,
      ];
    }
    const allLow = totals.scored >= 10 && totals.low >= 0.8 * totals.scored;
    const from = this.unrelatedFrom ?? (allLow ? this.firstLine : undefined);
    if (from === undefined) return [];
    return [
      `${where(from)}: from about here a stretch of pairs does not look like translations, and is left unswitched. ` +
        "Check that the texts are not out of step.",
    ];
  }

  private judgeOldest(): void {
    const { totals, window } = this;
    const own = window[0];
    const [matrixMean, otherMean] = [totals.matrix / totals.rows, totals.other / totals.rows];
    // Neither the mean ratio nor the variance of unrelated pairs is changed by a slip.
    const variance = Math.max(0.05, totals.squares / totals.rows - matrixMean ** 2 - otherMean ** 2);
    // log(P(ratio | translation) / P(ratio | unrelated)), with both normal and a share of translations loose.
    const fit = (matrix: number, other: number) => {
      const squared = (matrix - matrixMean - other + otherMean) ** 2 / variance;
      return Math.log(LOOSE + ((1 - LOOSE) / Math.sqrt(TIGHTNESS)) * Math.exp((squared / 2) * (1 - 1 / TIGHTNESS)));
    };
    const inStep = fit(own.matrix, own.other);
    const byScore = this.scoreEvidence(own.score);
    const threshold = THRESHOLD + Math.log(1 + totals.rows);
    for (const { lines, matrixIsLate, evidence } of this.shifts) {
      const later = window[lines];
      if (later === undefined) continue;
      const shifted = matrixIsLate ? fit(later.matrix, own.other) : fit(own.matrix, later.other);
      // Scores cannot tell one shift from another, so the lengths must carry a shift on their own as well.
      evidence.add((shifted - inStep || 0) + Math.min(byScore, evidence.sum < 2 ? 1.5 : 0), own.line);
      if (evidence.sum > threshold) this.slip ??= { line: evidence.since, lines, matrixIsLate };
    }
    this.unrelated.add(byScore, own.line);
    if (this.unrelated.sum > threshold) this.unrelatedFrom ??= this.unrelated.since;
    window.shift();
  }

  /** log(P(score | unrelated) / P(score | as the pairs so far)). */
  private scoreEvidence(score?: number): number {
    if (score === undefined) return 0;
    const { totals } = this;
    const usual = Math.min(LOW_IF_UNRELATED, Math.max(0.1, (totals.low + 1) / (totals.scored + 2)));
    totals.scored++;
    if (score >= 0.5) return Math.log((1 - LOW_IF_UNRELATED) / (1 - usual));
    totals.low++;
    return Math.log(LOW_IF_UNRELATED / usual);
  }
}

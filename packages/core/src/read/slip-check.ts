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

function where(names: Names, role: Role, { id, line = id }: Place): string {
  const { matrix, [role]: other = matrix } = names;
  return `${matrix === other ? matrix : `${matrix} and ${other}`}, line ${line}`;
}

/** Rows that are out of step, from `start` up to but not including `end`. */
export interface Slip {
  readonly start: Place;
  end?: Place;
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
    const [{ start, end, lines, matrixIsLate }, ...later] = this.slips;
    const [late, early] = matrixIsLate ? ["matrix", this.role] : [this.role, "matrix"];
    const until = end ? `line ${(end.line ?? end.id) - 1}` : "the end";
    const again = later.slice(0, 5).map((slip) => slip.start.line ?? slip.start.id);
    return [
      `${where(this.names, this.role, start)}: from about here to ${until} the texts are out of step, with the ${late} ` +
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
    // log(P(ratio | translation) / P(ratio | unrelated)), with both normal and a share of translations loose.
    const fit = (matrix: number, other: number) => {
      const squared = (matrix - matrixMean - other + otherMean) ** 2 / variance;
      return Math.log(LOOSE + ((1 - LOOSE) / Math.sqrt(TIGHTNESS)) * Math.exp((squared / 2) * (1 - 1 / TIGHTNESS)));
    };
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

/** Finds the first stretch of pairs that score as no translations, which shows a slip of any size. */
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

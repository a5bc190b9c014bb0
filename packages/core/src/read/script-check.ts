import { InputError } from "@codeswitch/base";
import type { LanguagePair } from "../languages/language.js";
import type { Side } from "../sentence.js";
import type { Row } from "./row.js";

/** ISO 15924 codes that stand for several of Unicode's scripts, or for a variant of one. */
const COMPOSITES = new Map([
  ["Hans", ["Hani"]],
  ["Hant", ["Hani"]],
  ["Jpan", ["Hani", "Hira", "Kana"]],
  ["Hang", ["Hang", "Hani"]],
]);
const NAMED_SCRIPTS = "Latn Cyrl Arab Deva Hani Hira Hang Beng Taml Telu Gujr Guru Knda Mlym Grek Hebr Thai".split(" ");

/** A shorter line may be a name or an abbreviation. */
const MIN_LETTERS = 6;
/** A file is refused if nearly all of its first lines are in another script. */
const OPENING_LINES = 200;
const MIN_LINES_TO_REFUSE = 3;
const MIN_LINES_TO_REPORT = 3;

const LETTER = /\p{L}/gu;
const patterns = new Map<string, RegExp | undefined>();

/** Matches a script's letters, or is undefined for a script that Unicode does not know. */
export function lettersOf(script: string): RegExp | undefined {
  if (!patterns.has(script)) {
    const classes = (COMPOSITES.get(script) ?? [script]).map((code) => `\\p{sc=${code}}`).join("");
    try {
      patterns.set(script, script === "Zyyy" ? undefined : new RegExp(`[${classes}]`, "gu"));
    } catch {
      patterns.set(script, undefined);
    }
  }
  return patterns.get(script);
}

function count(text: string, pattern: RegExp | undefined): number {
  return (pattern && text.match(pattern)?.length) ?? 0;
}

/** Whether a text is in a script, or undefined if it is too short to tell. */
export function isWrittenIn(text: string, script: string): boolean | undefined {
  const own = lettersOf(script);
  if (own === undefined || text.length < MIN_LETTERS) return undefined;
  const opening = text.slice(0, 400);
  // Latin names turn up in every script, so Latin must be the bulk of a line. Of another script one letter will do.
  if (script === "Latn" ? !/[\u0370-\u1dff\u2c00-\uffff]/.test(opening) : text.search(own) >= 0) return true;
  const letters = count(opening, LETTER);
  return letters < MIN_LETTERS ? undefined : count(opening, own) >= 0.4 * letters;
}

interface Stretch {
  readonly line: number;
  readonly text: string;
  lines: number;
}

/** Watches one side's rows go by for text that is not in its language's script. */
export class ScriptCheck {
  private judged = 0;
  private wrong = 0;
  private first?: Stretch;
  private current?: Stretch;
  private firstLong?: Stretch;

  constructor(
    private readonly side: Side,
    private readonly languages: LanguagePair,
    private readonly input: string,
  ) {}

  add(row: Row): void {
    const text = row[this.side];
    const right = row.matrix === row.embedded ? undefined : isWrittenIn(text, this.languages[this.side].script);
    if (right === undefined) return;
    if (right) this.current = undefined;
    else {
      row.wrongScript = true;
      this.wrong++;
      this.current ??= { line: row.line ?? row.id, text, lines: 0 };
      this.first ??= this.current;
      if (++this.current.lines === MIN_LINES_TO_REPORT) this.firstLong ??= this.current;
    }
    if (++this.judged === OPENING_LINES) this.refuseWrongFile();
  }

  /** Returns the warnings. */
  finish(): string[] {
    if (this.judged < OPENING_LINES) this.refuseWrongFile();
    const stretch = this.firstLong ?? this.first;
    if (stretch === undefined) return [];
    return [
      `${this.describe(stretch)} ${this.wrong === 1 ? "No other line is" : `In all, ${this.wrong} lines are`} like that.`,
    ];
  }

  private refuseWrongFile(): void {
    if (this.first === undefined || this.wrong < Math.max(MIN_LINES_TO_REFUSE, 0.8 * this.judged)) return;
    const other = this.languages[this.side === "matrix" ? "embedded" : "matrix"];
    const { code } = this.languages[this.side];
    const swapped = isWrittenIn(this.first.text, other.script) ? "that the sides are not swapped, and " : "";
    const found = scriptOf(this.first.text);
    const example = found && found !== "Hani" && found !== "Hira" ? `, as in ${code.slice(0, 3)}_${found}` : "";
    throw new InputError(
      `${this.describe(this.first)} Check ${swapped}that the language is right. A code can name its script${example}.`,
    );
  }

  private describe({ line, text, lines }: Stretch): string {
    const { code, script } = this.languages[this.side];
    const names = new Intl.DisplayNames("en", { type: "script" });
    const name = (iso: string) => (iso.startsWith("Han") && iso !== "Hang" ? "Han" : names.of(iso));
    const found = scriptOf(text);
    return (
      `${this.input}, line ${line}: ${lines > 1 ? "from here " : ""}the ${this.side} text is in ${found ? name(found) : "another"} script, ` +
      `but ${code} is written in ${name(script)}.`
    );
  }
}

function scriptOf(text: string): string | undefined {
  const counts = NAMED_SCRIPTS.map((script) => count(text, lettersOf(script)));
  const most = Math.max(...counts);
  return most >= 0.4 * count(text, LETTER) ? NAMED_SCRIPTS[counts.indexOf(most)] : undefined;
}

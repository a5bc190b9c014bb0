import type { SwitchKind } from "../join/grammar.js";
import { splice } from "../join/splice.js";
import { cmiOf } from "../measure/cmi.js";
import type { Range, TokenizedText } from "../sentence.js";
import type { Candidate } from "../spans/candidate.js";
import type { Kit } from "./kit.js";
import type { Prepared } from "./prepare.js";
import type { Variant } from "./variants.js";

/** `mixed`, or why a line keeps its matrix text. */
export type Status =
  | "mixed"
  | "empty"
  | "identical"
  | "too-long"
  | "wrong-script"
  | "not-parallel"
  | "nothing-switchable"
  | "only-doubtful"
  | "over-target";

/** `text` is `sentence.slice(start, end)`. */
export interface TextSpan {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

export interface Switch {
  readonly kind: SwitchKind;
  readonly matrix: TextSpan;
  readonly embedded: TextSpan;
  /** What stands in the matrix span's place, with any refitted article, kept suffix or helper verb. */
  readonly text: string;
  /** The probability that the two spans translate each other. */
  readonly confidence: number;
}

export type KindCounts = Record<SwitchKind, number>;

export interface CodeSwitchedRecord {
  readonly formatVersion: 1;
  /** The pair's position in the input, from 1. */
  readonly id: number;
  readonly variant: Variant;
  /** From 1, where several sentences are asked for each pair. */
  readonly sample?: number;
  readonly status: Status;
  readonly matrixLang: string;
  readonly embeddedLang: string;
  readonly matrix: string;
  readonly embedded: string;
  readonly text: string;
  readonly tokens: readonly string[];
  /** For each token, `matrixLang`, `embeddedLang` or `other`. */
  readonly langs: readonly string[];
  readonly switches: readonly Switch[];
  readonly cmi: number;
  readonly counts: KindCounts;
  readonly nounShare: number | null;
  readonly nounToVerb: number | null;
  readonly reference?: string;
  readonly romanized?: string;
  readonly meta?: Readonly<Record<string, unknown>>;
}

export const round = (value: number, digits: number): number => Math.round(value * 10 ** digits) / 10 ** digits;

export const noCounts = (): KindCounts => ({ entity: 0, noun: 0, adjective: 0, verb: 0, other: 0 });

export function nounRatios({
  noun,
  adjective,
  verb,
}: KindCounts): Pick<CodeSwitchedRecord, "nounShare" | "nounToVerb"> {
  const ratio = (divisor: number): number | null => (divisor > 0 ? round(noun / divisor, 3) : null);
  return { nounShare: ratio(noun + adjective + verb), nounToVerb: ratio(verb) };
}

export function textSpan({ text, tokens }: TokenizedText, range: Range): TextSpan {
  const [start, end] = range.end > range.start ? [tokens[range.start].start, tokens[range.end - 1].end] : [0, 0];
  return { start, end, text: text.slice(start, end) };
}

function statusOf({ obstacle, candidates, refusals, words }: Prepared, chosen: readonly Candidate[]): Status {
  if (chosen.length > 0) return "mixed";
  if (obstacle) return obstacle;
  if (candidates.some(({ added, removed }) => added + removed <= words)) return "over-target";
  return refusals.some(({ reason }) => reason === "doubtful") ? "only-doubtful" : "nothing-switchable";
}

/** Makes the chosen switches, which are in text order. */
export function recordOf(
  { languages, romanize }: Kit,
  prepared: Prepared,
  chosen: readonly Candidate[],
  { variant, sample }: Pick<CodeSwitchedRecord, "variant" | "sample">,
): CodeSwitchedRecord {
  const { row, pair } = prepared;
  const { text, tokens, sides } = splice(pair, chosen, languages);
  const codes = { matrix: languages.matrix.code, embedded: languages.embedded.code, other: "other" };
  const words = { matrix: 0, embedded: 0, other: 0 };
  for (const side of sides) words[side]++;
  const counts = noCounts();
  for (const { kind } of chosen) counts[kind]++;
  return {
    formatVersion: 1,
    id: row.id,
    variant,
    ...(sample !== undefined && { sample }),
    status: statusOf(prepared, chosen),
    matrixLang: codes.matrix,
    embeddedLang: codes.embedded,
    matrix: row.matrix,
    embedded: row.embedded,
    text,
    tokens,
    langs: sides.map((side) => codes[side]),
    switches: chosen.map((candidate) => ({
      kind: candidate.kind,
      matrix: textSpan(pair.matrix, candidate.matrix),
      embedded: textSpan(pair.embedded, candidate.embedded),
      text: candidate.text,
      confidence: round(candidate.confidence, 3),
    })),
    cmi: round(cmiOf(words.matrix, words.embedded), 2),
    counts,
    ...nounRatios(counts),
    ...(row.reference !== undefined && { reference: row.reference }),
    ...(romanize && { romanized: romanize(text) }),
    ...(row.meta && { meta: row.meta }),
  };
}

import { UsageError } from "@codeswitch/base";
import type { PageLanguage, PageSentence, Piece } from "../../browser/src/report.js";
import { identifyLanguage } from "../languages/codes.js";
import type { Side } from "../sentence.js";
import type { ReportedRecord, Sampled } from "./survey.js";

const RIGHT_TO_LEFT = new Set(["Adlm", "Arab", "Hebr", "Mand", "Nkoo", "Rohg", "Samr", "Syrc", "Thaa", "Yezi"]);

export function pageLanguage(code: string): PageLanguage {
  try {
    const { code: known, name, script } = identifyLanguage(code);
    const tag = new Intl.Locale(known.slice(0, 3), { script }).toString();
    return { name, tag, dir: RIGHT_TO_LEFT.has(script) ? "rtl" : "ltr" };
  } catch (error) {
    if (error instanceof UsageError) return { name: code, tag: "", dir: "ltr" };
    throw error;
  }
}

/** Cuts a text at labelled ranges. A range that overlaps an earlier one is left out. */
function cut<Label>(text: string, ranges: readonly { start: number; end: number; label: Label }[]): Piece<Label>[] {
  const pieces: Piece<Label>[] = [];
  let offset = 0;
  for (const { start, end, label } of ranges.toSorted((a, b) => a.start - b.start)) {
    if (start < offset) continue;
    pieces.push([text.slice(offset, start)], [text.slice(start, end), label]);
    offset = end;
  }
  pieces.push([text.slice(offset)]);
  return pieces.filter(([piece]) => piece !== "");
}

/**
 * The embedded spans and the names. A span is one piece with the numbers and punctuation inside it, so that it keeps
 * its own direction of writing as a whole.
 */
function colouredText({ text, tokens, langs, matrixLang, embeddedLang }: ReportedRecord): PageSentence["text"] {
  const ranges: { start: number; end: number; label: "embedded" | "other" }[] = [];
  let span: (typeof ranges)[0] | undefined;
  let offset = 0;
  for (const [k, token] of tokens.entries()) {
    const start = text.indexOf(token, offset);
    if (start < 0) break;
    const range = { start, end: start + token.length };
    offset = range.end;
    if (langs[k] === matrixLang) span = undefined;
    else if (langs[k] !== embeddedLang) {
      if (/\p{L}/u.test(token)) ranges.push({ ...range, label: "other" });
    } else if (span) span.end = range.end;
    else {
      span = { ...range, label: "embedded" };
      ranges.push(span);
    }
  }
  return cut(text, ranges);
}

export function pageSentence({ record, cmi }: Sampled, group: number): PageSentence {
  const { id, status, switches, romanized, reference } = record;
  const source = (side: Side) =>
    cut(
      record[side],
      switches.map((one, label) => ({ ...one[side], label })),
    );
  return {
    id,
    group,
    status,
    cmi: Number(cmi.toFixed(2)),
    text: colouredText(record),
    matrix: source("matrix"),
    embedded: source("embedded"),
    switches: switches.map(({ kind, confidence }) => ({ kind, confidence })),
    romanized,
    reference,
  };
}

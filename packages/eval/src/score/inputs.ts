import { InputError, inputName, readLines, UsageError } from "@codeswitch/base";
import type { Language } from "@codeswitch/core/languages/language";
import { readRecords, refuseSharedStandardInput, sourceOf, type TestRecord, translationOf } from "../records.js";
import type { ScoreSettings, Text } from "./options.js";

/** ROUGE-L takes time with the product of two sentences' lengths. */
const MAX_LINE_CHARACTERS = 20_000;

export const COPY = "Copy";

export interface NamedLines {
  readonly name: string;
  readonly lines: readonly string[];
}

export interface ScoreInputs {
  /** The hypotheses, and last the Copy baseline if there are records. */
  readonly systems: readonly NamedLines[];
  readonly references: readonly (readonly string[])[];
  readonly records?: readonly TestRecord[];
  readonly warnings: readonly string[];
}

async function readTexts(texts: readonly Text[], kind: string, settings: ScoreSettings): Promise<NamedLines[]> {
  const read: NamedLines[] = [];
  for (const [k, text] of texts.entries()) {
    if (typeof text === "string") read.push({ name: inputName(text), lines: await readLines(text, settings) });
    else read.push("lines" in text ? text : { name: `${kind} ${k + 1}`, lines: text });
    const { name, lines } = read[k];
    if (lines.length === 0) throw new InputError(`${name} is empty.`);
    if (/^\{"(?:formatVersion|id)":/.test(lines[0])) {
      throw new InputError(`${name} holds JSON Lines, not sentences. Records go to option "records".`);
    }
  }
  return read;
}

const filledLength = (lines: readonly string[]): number => lines.findLastIndex((line) => line.trim() !== "") + 1;

function ownReferences(records: readonly TestRecord[], target?: Language): NamedLines {
  const lines = records.map((record) => translationOf(record, target?.code));
  const missing = lines.indexOf(undefined);
  if (missing < 0) return { name: "The records' references", lines: lines as string[] };
  throw new UsageError(
    `Record ${records[missing].id} has no reference translation. Give option "references", or generate the records ` +
      'with one, or name one of their own two languages with option "targetLang".',
  );
}

/** A reference file of the whole corpus serves several variants of it, by the records' ids. */
function byId({ name, lines }: NamedLines, records: readonly TestRecord[]): NamedLines {
  const fits =
    lines.length !== records.length && records.reduce((most, { id }) => Math.max(most, id), 0) === lines.length;
  return { name, lines: fits ? records.map(({ id }) => lines[id - 1]) : lines };
}

/** Blank lines after the last that is expected answer nothing, and are dropped. */
function withLength({ name, lines }: NamedLines, expected: number, standard: string): NamedLines {
  if (lines.length < expected || filledLength(lines) > expected) {
    throw new InputError(
      `${name} has ${lines.length} line${lines.length === 1 ? "" : "s"} but ${standard}. Line N must answer line N: ` +
        "keep a line, even an empty one, for each sentence.",
    );
  }
  const long = lines.findIndex(({ length }) => length > MAX_LINE_CHARACTERS);
  if (long < 0) return { name, lines: lines.slice(0, expected) };
  throw new InputError(
    `${name}, line ${long + 1} is over the limit of 20,000 characters. Put each sentence on its own line.`,
  );
}

/** The metrics compare code points, as their standard programs do, so "é" and "e" with an accent after it differ. */
function normalFormWarnings(systems: readonly NamedLines[], reference: NamedLines): string[] {
  const shareOf = ({ lines }: NamedLines) =>
    lines.filter((line) => line !== line.normalize("NFC")).length / lines.length;
  const expected = shareOf(reference);
  return systems
    .filter((system) => system.name !== COPY && Math.abs(shareOf(system) - expected) > 0.1)
    .map(
      ({ name }) =>
        `${name} and ${reference.name} differ in Unicode normal form, which lowers the scores. Convert both to NFC.`,
    );
}

export async function readScoreInputs(settings: ScoreSettings, target?: Language): Promise<ScoreInputs> {
  if (!settings.records) {
    if (settings.hypotheses.length === 0) throw new UsageError('Missing option "hypotheses".');
    if (settings.references.length === 0) throw new UsageError('Give option "references" or option "records".');
  }
  refuseSharedStandardInput([...settings.hypotheses, ...settings.references, ...(settings.records ?? [])]);
  let systems = await readTexts(settings.hypotheses, "hypothesis", settings);
  let references = await readTexts(settings.references, "reference", settings);
  const records =
    settings.records && (await readRecords(settings.records, { signal: settings.signal, unicodeOnly: true }));
  if (records?.length === 0) throw new InputError("There are no records.");
  if (records) {
    references =
      references.length > 0 ? references.map((text) => byId(text, records)) : [ownReferences(records, target)];
    // The records' own references are in NFC, so the translations must be too.
    if (settings.references.length === 0)
      systems = systems.map(({ name, lines }) => ({ name, lines: lines.map((line) => line.normalize("NFC")) }));
    systems.push({ name: COPY, lines: records.map(sourceOf) });
  }
  const [{ name, lines }] = references;
  const length = records?.length ?? Math.max(filledLength(lines), Math.min(lines.length, systems[0].lines.length));
  const standard = records ? `the records are ${length}` : `${name} has ${length}`;
  [references, systems] = [references, systems].map((texts) => texts.map((text) => withLength(text, length, standard)));
  const warnings = normalFormWarnings(systems, references[0]);
  return { systems, references: references.map((text) => text.lines), records, warnings };
}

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

function checkLengths(texts: readonly NamedLines[], expected: number, standard: string): void {
  for (const { name, lines } of texts) {
    if (lines.length !== expected) {
      throw new InputError(
        `${name} has ${lines.length} line${lines.length === 1 ? "" : "s"} but ${standard}. Line N must answer line N: ` +
          "keep a line, even an empty one, for each sentence.",
      );
    }
    const long = lines.findIndex(({ length }) => length > MAX_LINE_CHARACTERS);
    if (long < 0) continue;
    throw new InputError(
      `${name}, line ${long + 1} is over the limit of 20,000 characters. Put each sentence on its own line.`,
    );
  }
}

export async function readScoreInputs(settings: ScoreSettings, target?: Language): Promise<ScoreInputs> {
  if (!settings.records) {
    if (settings.hypotheses.length === 0) throw new UsageError('Missing option "hypotheses".');
    if (settings.references.length === 0) throw new UsageError('Give option "references" or option "records".');
  }
  refuseSharedStandardInput([...settings.hypotheses, ...settings.references, ...(settings.records ?? [])]);
  const systems = await readTexts(settings.hypotheses, "hypothesis", settings);
  let references = await readTexts(settings.references, "reference", settings);
  const records = settings.records && (await readRecords(settings.records, { signal: settings.signal }));
  if (records?.length === 0) throw new InputError("There are no records.");
  if (records) {
    references =
      references.length > 0 ? references.map((text) => byId(text, records)) : [ownReferences(records, target)];
    systems.push({ name: COPY, lines: records.map(sourceOf) });
  }
  const { length } = records ?? references[0].lines;
  const standard = records ? `the records are ${length}` : `${references[0].name} has ${length}`;
  checkLengths([...references, ...systems], length, standard);
  return { systems, references: references.map(({ lines }) => lines), records };
}

import { Readable } from "node:stream";
import { InputError, inputName, readLines } from "@codeswitch/base";
import { cleanLine } from "@codeswitch/core/read/clean";
import { checkTestRecord, parseRecordLines, sourceOf, type TestRecord } from "../records.js";
import type { PromptsSettings } from "./options.js";

/** A record, or a line of plain text. */
export interface Sentence {
  /** Cleaned, so it holds no line break that could pass for the end of a sentence. */
  readonly text: string;
  readonly record?: TestRecord;
}

const JSON_OBJECT = /^\s*\[?\s*\{\s*(?:"|$)/;

const fromRecord = (record: TestRecord): Sentence => ({ text: cleanLine(sourceOf(record)), record });

export async function readSentences(given: PromptsSettings["inputs"], settings: PromptsSettings): Promise<Sentence[]> {
  const parts: Sentence[][] = [];
  for (const [k, source] of given.entries()) {
    if (typeof source !== "string") {
      parts.push([fromRecord(checkTestRecord(source, k + 1))]);
      continue;
    }
    const lines = await readLines(source, settings);
    const opening = lines.filter((line) => line.trim() !== "").slice(0, 5);
    if (opening.length === 0) throw new InputError(`${inputName(source)} has no sentences.`);
    if (!opening.some((line) => JSON_OBJECT.test(line))) parts.push(lines.map((line) => ({ text: cleanLine(line) })));
    else
      for await (const records of parseRecordLines(source, Readable.from([lines]))) parts.push(records.map(fromRecord));
  }
  return parts.flat();
}

import { InputError, UsageError } from "@codeswitch/base";
import { identifyLanguage } from "@codeswitch/core/languages/codes";
import { FLORES_CODES } from "@codeswitch/core/languages/flores";
import { ENGLISH, type Language } from "@codeswitch/core/languages/language";
import { cleanLine } from "@codeswitch/core/read/clean";
import { translationOf } from "../records.js";
import { MIXING_STYLES, type PromptsSettings } from "./options.js";
import type { Sentence } from "./sentences.js";

/** What the prompts ask for. */
export interface Task {
  /** Whether they ask for mixed text from text in `plain`, or for `plain` from mixed text. */
  readonly isMixing: boolean;
  readonly matrix: Language;
  readonly embedded: Language;
  readonly plain: Language;
  /** The languages that a translation passes through first. */
  readonly pivots: readonly Language[];
  readonly romanize: boolean;
}

/** The English name, with the script unless the language is known in only this one. */
export function nameOf({ code, name, script }: Language): string {
  const writings = [...FLORES_CODES].filter((known) => known.startsWith(code.slice(0, 4)));
  if (writings.every((known) => known === code.slice(0, 8))) return name;
  const scriptName = new Intl.DisplayNames("en", { type: "script" }).of(script);
  return name === "Chinese" && script.startsWith("Han") ? `${scriptName} ${name}` : `${name} in ${scriptName} script`;
}

export const pairName = (matrix: Language, embedded: Language): string => `${matrix.name}-${embedded.name}`;

function languageOf(option: "matrixLang" | "embeddedLang", tested: readonly Sentence[], settings: PromptsSettings) {
  const named = new Set(tested.flatMap(({ record }) => record?.[option] ?? []));
  const given = settings[option];
  if (given !== undefined) named.add(identifyLanguage(given).code);
  if (named.size === 1) return identifyLanguage([...named][0]);
  if (named.size === 0)
    throw new UsageError('Name the languages of plain text with option "matrixLang" and option "embeddedLang".');
  throw new InputError(`The input has ${[...named].join(" and ")} in one role. Write prompts for one pair at a time.`);
}

function pivotsOf({ pivot }: PromptsSettings, matrix: Language, target: Language): Language[] {
  if (pivot === undefined) return [];
  const codes = new Set({ matrix: [matrix.code], english: [ENGLISH], both: [matrix.code, ENGLISH] }[pivot]);
  codes.delete(target.code);
  if (codes.size > 0) return [...codes].map(identifyLanguage);
  throw new UsageError(`${target.name} is the target, so it cannot be the pivot too. Leave option "pivot" out.`);
}

export function taskOf(tested: readonly Sentence[], settings: PromptsSettings): Task {
  const { style, targetLang } = settings;
  const matrix = languageOf("matrixLang", tested, settings);
  const embedded = languageOf("embeddedLang", tested, settings);
  const isMixing = MIXING_STYLES.some((mixing) => mixing === style);
  const stray = (isMixing ? (["targetLang", "pivot"] as const) : (["romanize"] as const)).find(
    (name) => settings[name] !== undefined,
  );
  if (stray)
    throw new UsageError(
      `The style ${style} asks for ${isMixing ? "mixed text" : "a translation"}, so it takes no option "${stray}".`,
    );
  if (isMixing) {
    const romanize = settings.romanize ?? tested[0].record?.romanized !== undefined;
    return { isMixing, matrix, embedded, plain: matrix.code === ENGLISH ? matrix : embedded, pivots: [], romanize };
  }
  if (targetLang === undefined) throw new UsageError('Name the language to translate into with option "targetLang".');
  const plain = identifyLanguage(targetLang);
  return { isMixing, matrix, embedded, plain, pivots: pivotsOf(settings, matrix, plain), romanize: false };
}

/** The line that the model is given. */
export function sourceFor({ text, record }: Sentence, { isMixing, plain }: Task): string {
  if (!isMixing || !record) return text;
  return cleanLine(plain.code === record.matrixLang ? record.matrix : record.embedded);
}

/** Whether a line could already be its own translation. */
export function mayCopy({ text, record }: Sentence, { isMixing, matrix, embedded, plain }: Task): boolean {
  if (isMixing) return false;
  return record ? translationOf(record, plain.code) === text : [matrix.code, embedded.code].includes(plain.code);
}

import { readStored } from "@codeswitch/base";
import type { Form, VerbForm } from "../../../join/grammar.js";
import { ENGLISH_FORMS, ENGLISH_FORMS_PATH } from "../../english-forms.js";
import { wordSet } from "../../words.js";

export type Conjugation = readonly [base: string, third: string, past: string, participle: string, gerund: string];

const stored = await readStored(ENGLISH_FORMS, ENGLISH_FORMS_PATH);

export const units = wordSet(`${stored.units} kilometre kilometres metre metres centimetres millimetres`);
export const capitalised = wordSet(stored.capitalised);
const uncountable = wordSet(stored.uncountable);

/** Finds a table's row by any of its words. A word that opens a row, such as "found", means that row. */
function rowFinder(table: string): (word: string) => string[] | undefined {
  let rows: Map<string, string[]> | undefined;
  return (word) => {
    if (rows === undefined) {
      const all = table.split("\n").map((line) => line.split(" "));
      rows = new Map();
      for (const row of all) for (const form of row) rows.set(form, row);
      for (const row of all) rows.set(row[0], row);
    }
    return rows.get(word);
  };
}

const verbRow = rowFinder(stored.verbs);
const nounRow = rowFinder(stored.nouns);

function withS(word: string): string {
  return /(?:[sxz]|[cs]h)$/.test(word) ? `${word}es` : `${word.replace(/(?<![aeiou])y$/, "ie")}s`;
}

function regular(base: string): Conjugation {
  const past = `${base.replace(/e$/, "").replace(/(?<![aeiou])y$/, "i")}ed`;
  return [base, withS(base), past, past, `${base.replace(/(?<!e)e$/, "")}ing`];
}

/** All forms of the verb that `word` is a form of. The lemma decides between "find" and "found". */
export function conjugation(word: string, lemma: string): Conjugation | undefined {
  const byLemma = verbRow(lemma);
  const row = byLemma?.includes(word) ? byLemma : (verbRow(word) ?? regular(lemma));
  return row.includes(word) ? (row as unknown as Conjugation) : undefined;
}

/** The form that `wanted` asks for. A present with an unknown subject is taken for a third person singular. */
export function conjugate([base, third, past, participle, gerund]: Conjugation, form: VerbForm, wanted: Form): string {
  return { infinitive: base, present: wanted.plural ? base : third, past, participle, gerund }[form];
}

export function isCountable(noun: string): boolean {
  return nounRow(noun) !== undefined && !/(?:ing|^customs|^goods|^arms)$/.test(noun);
}

export function singularOf(word: string, lemma: string): string {
  // It translates singular words such as "gente", which "person" does not.
  if (word === "people") return word;
  return nounRow(word)?.[0] ?? (withS(lemma) === word && !uncountable.has(word) ? lemma : word);
}

export function pluralOf(singular: string): string {
  if (singular === "people" || /[^sui]s$/.test(singular)) return singular;
  return (
    nounRow(singular)?.[1] ?? (uncountable.has(singular) || /(?:s|ing)$/.test(singular) ? singular : withS(singular))
  );
}

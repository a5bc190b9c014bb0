import { z } from "zod";

/** What features can ask about a word. The first ones follow from its spelling; the stages fill in the rest. */
export const ATTRIBUTES = [
  ...["word", "shape", "length", "prefix1", "prefix2", "prefix3", "prefix5"],
  ...["suffix1", "suffix2", "suffix3", "suffix4", "suffix5", "base", "tail", "class", "hint", "likeness"],
  ...["case", "tag", "lefts", "rights", "marker", "distance", "ahead"],
];

export const WIDTH = ATTRIBUTES.length;
export const [CASE, TAG, LEFTS, RIGHTS, MARKER, DISTANCE, AHEAD] = ATTRIBUTES.slice(-7).map((name) =>
  ATTRIBUTES.indexOf(name),
);
export const WORD = 0;
const SHAPE = 1;
const [CAPITALISED, CAPITALS, MARK, LOWER, COMMA, STOP] = ["Xx", "XX", "?", "x", ",", "."].map((shape) => hash(shape));

/** A number for each of some words: `values[k]` belongs to the word whose hash is `keys[k]`, and `keys` ascend. */
export const wordTableSchema = z
  .object({ keys: z.instanceof(Int32Array), values: z.instanceof(Int32Array) })
  .refine(({ keys, values }) => keys.length === values.length);

export type WordTable = z.output<typeof wordTableSchema>;

export const lexiconSchema = z.object({
  /** Whose rules of letter case apply: Turkish lowers I to ı. */
  locale: z.string().regex(/^[a-z]{2,3}$/),
  /** The tags that each word had in training, one bit each. */
  classes: wordTableSchema,
  /** What other sources say of a word, as a code that means nothing but itself. */
  hints: wordTableSchema,
});

export type Lexicon = z.output<typeof lexiconSchema>;

export function makeWordTable(entries: Iterable<readonly [string, number]>): WordTable {
  const sorted = Array.from(entries, ([word, value]) => [hash(word), value]).sort((a, b) => a[0] - b[0]);
  return { keys: Int32Array.from(sorted, ([key]) => key), values: Int32Array.from(sorted, ([, value]) => value) };
}

/** The number of the word with this hash, or 0. */
export function lookUp({ keys, values }: WordTable, key: number): number {
  const last = keys.length - 1;
  if (last < 0) return 0;
  // Hashes are spread evenly, so their difference tells the distance. Three such jumps land within a few places.
  const density = last / 2 ** 32;
  let at = last >> 1;
  for (let jump = 0; jump < 3; jump++) at = Math.max(0, Math.min(last, at + (((key - keys[at]) * density) | 0)));
  while (at < last && keys[at] < key) at++;
  while (at > 0 && keys[at - 1] >= key) at--;
  return keys[at] === key ? values[at] : 0;
}

/** FNV-1a of a part of a text, without the cost of cutting it out. Stored models depend on its exact values. */
export function hash(text: string, start = 0, end = text.length): number {
  let value = 0x811c9dc5 | 0;
  for (let k = Math.max(start, 0); k < Math.min(end, text.length); k++) {
    value = Math.imul(value ^ text.charCodeAt(k), 0x01000193);
  }
  return value ^ (value >>> 15);
}

const PLAIN_WORD = /^[A-HJ-Za-zß-ÿ][a-zß-ÿ]*$/;

export function lowerCase(text: string, locale: string): string {
  if (PLAIN_WORD.test(text)) return text.toLowerCase();
  // Only these two letters depend on the locale, and asking for it is slow.
  return (/[Iİ]/.test(text) ? text.toLocaleLowerCase(locale) : text.toLowerCase()).replaceAll("’", "'");
}

/** The form under which a word is looked up: lower case, with all digits alike and all quotation marks alike. */
export function normalForm(text: string, locale: string): string {
  const lower = lowerCase(text, locale);
  return PLAIN_WORD.test(lower) ? lower : lower.replace(/\p{Nd}/gu, "0").replace(/^(?:[“”„«»「」]|``|'')$/, '"');
}

/** Kinds of characters, each run written once and capitals at most twice: "McCoy-3" gives "XxXx-0". */
function shapeOf(text: string): string {
  if (PLAIN_WORD.test(text) && text.length > 1) return text < "a" ? "Xx" : "x";
  return text
    .replace(/[\p{Ll}]+/gu, "x")
    .replace(/(\p{Lu})(\p{Lu})?\p{Lu}*/gu, (_run, _first, second) => (second ? "XX" : "X"))
    .replace(/[\p{Lo}\p{Lm}\p{M}]+/gu, "o")
    .replace(/\p{Nd}+/gu, "0")
    .replace(/[^Xxo0.,'-]+/gu, "?")
    .slice(0, 6);
}

/** The number of the longest listed word that ends or starts this one: a compound's head, or an inflected form's stem. */
function likeness(form: string, table: WordTable): number {
  const shortest = form.charCodeAt(0) >= 0x2e80 ? 1 : 4;
  for (let length = Math.min(form.length - 1, 16); length >= shortest; length--) {
    const head = lookUp(table, hash(form, form.length - length));
    if (head !== 0) return head;
    const stem = lookUp(table, hash(form, 0, length));
    if (stem !== 0) return -stem;
  }
  return 0;
}

/** The attributes that follow from a word's spelling, in the order of `ATTRIBUTES`. */
export function describeWord(text: string, { locale, classes, hints }: Lexicon): number[] {
  const form = normalForm(text, locale);
  const { length } = form;
  const whole = hash(form);
  const apostrophe = form.indexOf("'");
  const base = apostrophe >= 2 && apostrophe < length - 1 ? hash(form, 0, apostrophe) : whole;
  const known = lookUp(classes, whole);
  return [
    whole,
    hash(shapeOf(text)),
    Math.min(length, 12),
    hash(form, 0, 1),
    hash(form, 0, 2),
    hash(form, 0, 3),
    hash(form, 0, 5),
    hash(form, length - 1),
    hash(form, length - 2),
    hash(form, length - 3),
    hash(form, length - 4),
    hash(form, length - 5),
    base,
    hash(form, form.lastIndexOf("-", length - 2) + 1),
    known,
    lookUp(hints, whole) || (base !== whole ? lookUp(hints, base) : known === 0 ? likeness(form, hints) << 12 : 0),
    known === 0 ? likeness(form, classes) : 1 << 20,
  ];
}

/**
 * Lays a sentence out as one row of `WIDTH` attributes per word. A last row of -1 stands for every word that is not
 * there: beyond either end, or a child that a word lacks.
 */
export function layOut(words: readonly (readonly number[])[], cells: Int32Array): Int32Array {
  const count = words.length;
  let capitals = 0;
  for (let k = 0; k < count; k++) if (words[k][SHAPE] === CAPITALISED || words[k][SHAPE] === CAPITALS) capitals++;
  // A capital says little at the start of a sentence or in a headline.
  const style = capitals === 0 ? 2 : capitals > 0.6 * count ? 4 : 0;
  for (let k = 0; k < count; k++) {
    const word = words[k];
    for (let a = 0; a < CASE; a++) cells[k * WIDTH + a] = word[a];
    const opens = k === 0 || (k === 1 && words[0][SHAPE] === MARK);
    cells[k * WIDTH + CASE] = (word[SHAPE] + style + (opens ? 1 : 0)) | 0;
  }
  return cells.fill(-1, count * WIDTH, (count + 1) * WIDTH);
}

/** Whether a word is made of small letters, or is a comma or full stop. */
export function isUncapitalised(cells: Int32Array, position: number): boolean {
  const shape = cells[position * WIDTH + SHAPE];
  return shape === LOWER || shape === COMMA || shape === STOP;
}

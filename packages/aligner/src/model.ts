import { z } from "zod";
import { VIEWS } from "./forms.js";
import { JUMP_TABLE, MAX_CONTEXTS } from "./kernel.js";
import { settingsSchema } from "./settings.js";

const both = <Schema extends z.ZodType>(schema: Schema) => z.tuple([schema, schema]).readonly();
const integers = z.custom<Int32Array>((value) => value instanceof Int32Array);
const floats = z.custom<Float32Array>((value) => value instanceof Float32Array);

/** One language's half of a view. A word pair is listed once, under its rarer word, so lists are short. */
const listsSchema = z
  .object({
    /** A word's list runs from `starts[word]` to `starts[word + 1]`. */
    starts: integers,
    partners: integers,
    boosts: floats,
    /** The share of the two words' links that join them in other sentences than one. */
    attested: floats,
    /** The factor of all of a word's links. */
    discounts: floats,
  })
  .refine(({ starts, partners }) => starts.every((start) => start >= 0 && start <= partners.length));

/** The kernel checks no bounds, so every partner must be a word of the other language. */
const tableSchema = both(listsSchema).refine((table) =>
  table.every(({ partners }, side) => partners.every((word) => word >= 0 && word < table[1 - side].starts.length)),
);

/** What the training text shows of one language's words. */
const usageSchema = z.object({
  tokens: z.number(),
  letters: z.number(),
  /** How many stretches the punctuation cuts the text into. */
  stretches: z.number(),
  /** How often each word occurs, opens a stretch, and closes one. */
  occurrences: integers,
  opens: integers,
  closes: integers,
});

const sideSchema = z
  .object({
    /** For each word, the share of its occurrences that have a link. */
    linkRates: floats,
    /** The most frequent words have a class each, and the rest have 0. */
    classes: integers,
    jumps: floats.refine(({ length }) => length <= MAX_CONTEXTS * JUMP_TABLE),
  })
  .refine(({ classes, jumps }) => classes.every((own) => own >= 0 && 2 * own < jumps.length / JUMP_TABLE));

const parametersSchema = z.object({
  settings: settingsSchema,
  tables: z.array(tableSchema).max(VIEWS),
  sides: both(sideSchema),
});

/** A trained aligner as plain data. */
export const modelSchema = z
  .object({
    keys: both(z.array(z.array(z.string())).length(VIEWS)),
    usage: both(usageSchema),
    parameters: parametersSchema,
  })
  .refine(({ keys, parameters: { tables } }) =>
    tables.every((table, view) => table.every(({ starts }, side) => starts.length > keys[side][view].length)),
  );

export type Lists = z.output<typeof listsSchema>;
export type Usage = z.output<typeof usageSchema>;
export type SideParameters = z.output<typeof sideSchema>;
export type Parameters = z.output<typeof parametersSchema>;
export type Model = z.output<typeof modelSchema>;

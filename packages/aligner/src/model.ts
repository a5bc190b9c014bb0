import { z } from "zod";

const both = <Schema extends z.ZodType>(schema: Schema) => z.tuple([schema, schema]).readonly();
const integers = z.custom<Int32Array>((value) => value instanceof Int32Array);
const floats = z.custom<Float32Array>((value) => value instanceof Float32Array);
const doubles = z.custom<Float64Array>((value) => value instanceof Float64Array);

/** The word pairs of one view. Each source word has its own hash table, from `starts[word]` to `starts[word + 1]`. */
const tableSchema = z.object({
  starts: integers,
  /** The target word in each slot, or -1. */
  targets: integers,
  /** Two for each slot: the pair's factor when the source word picks, and when the target word picks. */
  boosts: floats,
  /** Each word's factor when it is picked. */
  discounts: both(floats),
});

const sideSchema = z.object({
  /** How often each word occurs, and how often it has a link. */
  occurrences: floats,
  links: floats,
  /** Each word's class for jumps: the most frequent words have one each, and the rest have 0. */
  classes: integers,
  jumps: doubles,
});

export const parametersSchema = z.object({ tables: z.array(tableSchema), sides: both(sideSchema) });

/** A trained aligner as plain data. */
export const modelSchema = z.object({ keys: both(z.array(z.array(z.string()))), parameters: parametersSchema });

export type Table = z.output<typeof tableSchema>;
export type SideParameters = z.output<typeof sideSchema>;
export type Parameters = z.output<typeof parametersSchema>;
export type Model = z.output<typeof modelSchema>;

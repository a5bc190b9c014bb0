import { readFileSync } from "node:fs";
import { VIEWS } from "./forms.js";
import { both } from "./words.js";

/** The functions of ../assembly, which documents them. Arrays are passed by `byteOffset`. */
interface Kernel extends Record<"BAND" | "JUMP_TABLE" | "LANES" | "MAX_WORDS", { readonly value: number }> {
  readonly memory: { readonly buffer: SharedArrayBuffer };
  reserve(length: number): number;
  applyBoosts(...sizesAndArrays: number[]): void;
  hmm(...sizesAndArrays: number[]): void;
  ibm(...sizesAndArrays: number[]): void;
  outerProduct(...sizesAndArrays: number[]): void;
  transpose(rows: number, columns: number, matrix: number, result: number): void;
  findAbove(...sizesAndArrays: number[]): number;
  raised(base: number, power: number): number;
}

declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object) => { readonly exports: Kernel };
};

export const kernel = new WebAssembly.Instance(
  new WebAssembly.Module(readFileSync(new URL("../kernel.wasm", import.meta.url))),
).exports;

export const BAND = kernel.BAND.value;
export const JUMP_TABLE = kernel.JUMP_TABLE.value;
export const LANES = kernel.LANES.value;
/** A pair with more words than this on either side gets no links. */
export const MAX_WORDS = kernel.MAX_WORDS.value;
export const MAX_CONTEXTS = 512;

/** A power in single precision, several times as fast as the `**` operator. */
export const { raised } = kernel;

/** The length of a matrix's row in memory. */
export const padded = (length: number): number => (length + LANES - 1) & -LANES;

const CELLS = MAX_WORDS ** 2;

/** Reserves an array for good. The memory is of the shared kind only so that growing it leaves earlier views whole. */
export function take<View>(Kind: new (buffer: SharedArrayBuffer, at: number, length: number) => View, length: number) {
  const address = kernel.reserve(length);
  return new Kind(kernel.memory.buffer, address, length);
}

/** This thread's arrays in the kernel's memory. Side 0's matrices have source words as rows, side 1's target words. */
export const sides = both(() => ({
  scores: take(Float32Array, CELLS),
  posteriors: take(Float32Array, CELLS),
  factors: take(Float32Array, MAX_WORDS),
  keys: take(Int32Array, VIEWS * MAX_WORDS),
  marks: take(Int32Array, MAX_WORDS),
  unlinked: take(Float32Array, MAX_WORDS),
  contexts: take(Int32Array, MAX_WORDS + 1),
  jumpCounts: take(Float32Array, MAX_CONTEXTS * BAND),
}));

/** Side 1's posteriors, turned so that source words are the rows. */
export const turned = take(Float32Array, CELLS);
/** Each cell's greatest `attested` over the views, where a pass asks for it. */
export const attested = take(Float32Array, CELLS);
export const found = take(Int32Array, 3 * CELLS);

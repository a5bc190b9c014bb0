import type { Range } from "../sentence.js";

export const overlap = (a: Range, b: Range): boolean => a.start < b.end && b.start < a.end;

export const holds = (range: Range, position: number): boolean => position >= range.start && position < range.end;

export const lengthOf = (range: Range): number => range.end - range.start;

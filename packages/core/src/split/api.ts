export { type SplitResult, splitCodeSwitched, writeSplits } from "./library.js";
export type { SplitRecord } from "./offers.js";
export type { SplitOptions, WriteSplitsOptions } from "./options.js";
export type { BandSummary, SplitSummary } from "./summary.js";

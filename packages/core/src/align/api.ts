export {
  type AlignCorpusOptions,
  type AlignSummary,
  alignCorpus,
  type WriteAlignmentsOptions,
  writeAlignments,
} from "./library.js";
export type { AlignedPair } from "./print.js";

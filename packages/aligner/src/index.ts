export { CodeswitchError, InputError, OutputError, UsageError } from "@codeswitch/base";
export * from "./dictionary/api.js";
export {
  type AlignOptions,
  loadAligner,
  type SentencePair,
  type TrainAlignerOptions,
  trainAligner,
  type WordAligner,
} from "./library.js";
export type { Link, LinkMatrix } from "./links.js";

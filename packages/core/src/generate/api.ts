export type { Target } from "../choose/calibrate.js";
export type { SwitchKind } from "../join/grammar.js";
export type { MethodName } from "../methods/index.js";
export { type ExplainedSpan, type ExplainedWord, type Explanation, explainCodeSwitched } from "./explain.js";
export {
  type GenerateResult,
  generateCodeSwitched,
  pipeCodeSwitched,
  type RecordStream,
  streamCodeSwitched,
  writeCodeSwitched,
} from "./library.js";
export type { Manifest } from "./manifest.js";
export type { ExplainOptions, GenerateOptions, WriteOptions } from "./options.js";
export type { CodeSwitchedRecord, KindCounts, Status, Switch, TextSpan } from "./record.js";
export type { Summary, VariantSummary } from "./summary.js";
export type { Variant } from "./variants.js";

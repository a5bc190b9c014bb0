export { CodeswitchError, InputError, OutputError, type Progress, UsageError } from "@codeswitch/base";
export * from "./generate/api.js";
export * from "./languages/api.js";
export * from "./read/api.js";

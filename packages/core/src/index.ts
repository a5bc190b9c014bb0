export { CodeswitchError, InputError, type Progress, UsageError } from "@codeswitch/base";

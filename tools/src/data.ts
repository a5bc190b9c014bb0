import { resolve } from "node:path";

/** A path in the folder of public corpora that trainers and benchmarks read (docs/development.md lists them). */
export function dataPath(...names: string[]): string {
  return resolve(process.env.CODESWITCH_DATA ?? "../shared/data", ...names);
}

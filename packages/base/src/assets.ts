import { createRequire } from "node:module";
import { dirname, join } from "node:path";

/** The path of a file that ships in `dictionaries/` or `models/`. */
export function assetPath(folder: "dictionaries" | "models", ...names: string[]): string {
  return join(dirname(createRequire(import.meta.url).resolve(`@codeswitch/${folder}/package.json`)), ...names);
}

import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { createRequire } from "node:module";
import { pipeline } from "node:stream/promises";
import type { SwitchingSettings } from "./options.js";
import type { Setup } from "./setup.js";

/** What is needed to make a data set again, and to tell that it came out the same. */
export interface Manifest<Figures> {
  readonly formatVersion: 1;
  /** Node's Unicode data decides how some scripts are cut into words. */
  readonly versions: { readonly codeswitch: string; readonly unicode?: string; readonly icu?: string };
  /** The options, with their defaults filled in. Those that cannot change the result are left out. */
  readonly settings: Readonly<Record<string, unknown>>;
  readonly seed: number;
  readonly inputs: readonly { readonly path: string; readonly sha256: string }[];
  /** The folder's other files, once they are written. */
  readonly outputs?: readonly { readonly path: string; readonly sha256: string }[];
  readonly summary: Figures;
}

const NO_EFFECT = ["threads", "signal", "onProgress", "force", "out", "saveModel"];

export async function hashFile(path: string): Promise<{ path: string; sha256: string }> {
  const hash = createHash("sha256");
  await pipeline(createReadStream(path), hash);
  return { path, sha256: hash.digest("hex") };
}

export async function manifestOf<Figures>(
  { base, corpus, inputs }: Setup,
  settings: SwitchingSettings,
  summary: Figures,
): Promise<Manifest<Figures>> {
  const { version } = createRequire(import.meta.url)("../../package.json");
  const all = {
    ...settings,
    ...base.rules,
    matrixLang: base.languages.matrix.code,
    embeddedLang: base.languages.embedded.code,
    pairs: typeof settings.pairs === "string" ? settings.pairs : undefined,
  };
  const others = await Promise.all(inputs.filter((path) => !corpus.paths.includes(path)).map(hashFile));
  return {
    formatVersion: 1,
    versions: { codeswitch: version, unicode: process.versions.unicode, icu: process.versions.icu },
    settings: Object.fromEntries(
      Object.entries(all)
        .filter(([name, value]) => value !== undefined && !NO_EFFECT.includes(name))
        .sort(([a], [b]) => (a < b ? -1 : 1)),
    ),
    seed: settings.seed,
    inputs: [...corpus.report().inputs, ...others],
    summary,
  };
}

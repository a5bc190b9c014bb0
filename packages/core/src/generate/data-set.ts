import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { type OutputOptions, writeOutputFolder } from "@codeswitch/base";
import { z } from "zod";
import { hashFile, type Manifest } from "./manifest.js";

const MANIFEST = "manifest.json";

const listSchema = z.object({
  versions: z.object({ codeswitch: z.string() }),
  outputs: z.array(z.object({ path: z.string().refine((path) => path === basename(path)), sha256: z.string() })),
});

/** The other files that the folder's manifest lists. One that was changed since is the user's, and so is any in doubt. */
async function earlierFiles(folder: string, names: readonly string[]): Promise<string[]> {
  const listed = await readFile(join(folder, MANIFEST), "utf8")
    .then((text) => listSchema.parse(JSON.parse(text)).outputs)
    .catch(() => []);
  const unchanged: string[] = [];
  for (const { path, sha256 } of listed.filter(({ path }) => !names.includes(path))) {
    const found = await hashFile(join(folder, path)).catch(() => undefined);
    if (found?.sha256 === sha256) unchanged.push(path);
  }
  return unchanged;
}

/** Writes the files `names` and a manifest that lists them, in place of the folder's earlier data set. */
export function writeDataSet<Figures>(
  folder: string,
  names: readonly string[],
  options: OutputOptions,
  job: (append: (name: string, data: string | Uint8Array) => Promise<void>) => Promise<Manifest<Figures>>,
): Promise<Manifest<Figures>> {
  const superseded = () => earlierFiles(folder, names);
  return writeOutputFolder(folder, [...names, MANIFEST], { ...options, superseded }, async (append) => {
    const hashes = new Map(names.map((name) => [name, createHash("sha256")]));
    const described = await job((name, data) => {
      hashes.get(name)?.update(data);
      return append(name, data);
    });
    const { summary, ...head } = described;
    const outputs = [...hashes].map(([path, hash]) => ({ path, sha256: hash.digest("hex") }));
    const manifest = { ...head, outputs, summary };
    await append(MANIFEST, `${JSON.stringify(manifest, null, 2)}\n`);
    return manifest;
  });
}

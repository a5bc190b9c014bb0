import { readFile } from "node:fs/promises";
import { gunzipSync } from "node:zlib";

/** All lines of a text file, gzipped if its name ends in `.gz`. Only LF ends a line. */
export async function readLines(path: string): Promise<string[]> {
  const bytes = await readFile(path);
  const text = new TextDecoder("utf-8", { fatal: true }).decode(path.endsWith(".gz") ? gunzipSync(bytes) : bytes);
  return text === "" ? [] : text.replace(/\r?\n$/, "").split(/\r?\n/);
}

import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

const root = mkdtempSync(join(tmpdir(), "codeswitch-test-"));
afterAll(() => rmSync(root, { recursive: true, force: true }));

/** A new folder with these files. Its path has a space and an accent, as people's paths do. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(root, "données "));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

export function fileWith(content, name = "input.txt") {
  return join(folderWith({ [name]: content }), name);
}

export async function collect(items) {
  const all = [];
  for await (const item of items) all.push(item);
  return all;
}

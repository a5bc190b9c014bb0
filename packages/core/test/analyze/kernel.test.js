import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { scratchFiles } from "./helpers.js";

const file = scratchFiles();

test("kernel.wasm is what its source compiles to (npm run kernel -w packages/core)", () => {
  const folder = new URL("../../", import.meta.url);
  const compiler = createRequire(import.meta.url).resolve("assemblyscript/bin/asc.js");
  execFileSync(process.execPath, [compiler, "--outFile", file("kernel.wasm")], { cwd: folder });
  expect(readFileSync(file("kernel.wasm")).equals(readFileSync(new URL("kernel.wasm", folder)))).toBe(true);
});

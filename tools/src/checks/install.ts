// Installs the packed tarball and the git repository (as last committed), each in an empty folder, and uses them.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { ROOT, run, runTypeScript, scratchFolder } from "./scratch.js";

const PROGRAM = `
import { generateCodeSwitched, InputError } from "codeswitch";
import "codeswitch/aligner";
import "codeswitch/eval";

const options = {
  matrixLang: "en",
  embeddedLang: "de",
  pairs: [{ matrix: "The old doctor bought a house.", embedded: "Der alte Arzt kaufte ein Haus." }],
};
const { records } = await generateCodeSwitched({ ...options, variants: ["v1"] });
const status: string = records[0].status;
// @ts-expect-error This line would compile if the result had no types.
records[0].noSuchField;
// @ts-expect-error And this one if the options had none.
() => generateCodeSwitched({ ...options, seed: "one" });
console.log(status, new InputError("") instanceof Error);
`;

function checkInstall(source: string): void {
  const folder = scratchFolder();
  writeFileSync(join(folder, "package.json"), "{}");
  run(folder, ["npm", "install", source]);

  writeFileSync(join(folder, "program.mts"), PROGRAM);
  assert.equal(runTypeScript(folder, "program"), "mixed true\n");

  const bin = join(folder, "node_modules/.bin/codeswitch");
  const { version } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  assert.equal(run(folder, [bin, "--version"]).trim(), version);
  // Between them these load a native segmenter, dictionaries, models and language profiles from the package.
  for (const [matrix, embedded] of [
    ["en", "zh"],
    ["ta", "en"],
  ]) {
    const flags = ["--flores", join(ROOT, "fixtures/flores"), "--matrix", matrix, "--embedded", embedded, "--quiet"];
    const installed = run(folder, [bin, "generate", ...flags]);
    assert.match(installed, /"status":"mixed"/);
    // An optional file that was not packed would go unnoticed but for the results.
    assert.equal(installed, run(ROOT, [process.execPath, "entries/bin.js", "generate", ...flags]));
  }
  console.log(`ok: npm install ${source}`);
}

const packed = scratchFolder();
const tarball = run(ROOT, ["npm", "pack", "--silent", "--pack-destination", packed]).trim().split("\n").at(-1);
checkInstall(join(packed, tarball as string));
checkInstall(`git+${pathToFileURL(ROOT).href.replace(/\/$/, "")}`);

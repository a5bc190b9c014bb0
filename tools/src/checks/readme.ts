// Runs the README's sh, js and ts examples in order, in a fresh clone of the last commit with no corpora beside it.
// A block that cannot run there, since it needs a download or an account, follows a line <!-- not run: REASON -->.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { ROOT, run, runTypeScript, scratchFolder } from "./scratch.js";

const BLOCK = /(?:<!-- not run: (?<reason>.+?) -->\s*)?^```(?<language>\w*)\n(?<code>.*?)^```$/gms;

const scratch = scratchFolder();
const clone = join(scratch, "codeswitch");
run(scratch, ["git", "clone", "--quiet", ROOT, clone]);
// What an example installs globally stays in the scratch folder.
const env = { npm_config_prefix: scratch, PATH: `${join(scratch, "bin")}${delimiter}${process.env.PATH}` };

const runners = new Map<string, (code: string, name: string) => void>([
  ["sh", (code) => run(clone, ["bash", "-euo", "pipefail", "-c", code], env)],
  ["js", (code) => run(clone, [process.execPath, "--input-type=module", "--eval", code], env)],
  [
    "ts",
    (code, name) => {
      writeFileSync(join(clone, `${name}.mts`), code);
      runTypeScript(clone, name, ["--types", "node"]);
    },
  ],
]);

const readme = readFileSync(join(clone, "README.md"), "utf8");
const ran: string[] = [];
for (const match of readme.matchAll(BLOCK)) {
  const { reason, language, code } = match.groups as Record<string, string>;
  const runner = runners.get(language);
  if (runner === undefined) continue;
  const line = readme.slice(0, match.index).split("\n").length;
  console.log(`README.md:${line} (${language})${reason ? ` is not run: ${reason}` : ""}`);
  if (reason) continue;
  runner(code, `example-${line}`);
  ran.push(code);
}
for (const needed of [/\bgenerate\b/, /\bnpm (test|cit|install-ci-test)\b/, /\bimport\b/]) {
  assert.match(ran.join("\n"), needed, `No example that was run matches ${needed}.`);
}
console.log(`ok: ${ran.length} examples`);

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { folderWith } from "../../base/test/scratch.js";

const cwd = folderWith({ "it's $HOME.tsv": "The old doctor bought a house.\tDer alte Arzt kaufte ein Haus.\n" });
const env = { ...process.env, NODE: process.execPath, BIN: resolve("entries/bin.js") };
const shell = (line) =>
  spawnSync("sh", ["-c", `codeswitch() { "$NODE" "$BIN" "$@"; }; ${line}`], { cwd, env, encoding: "utf8" });
const read = (path) => readFileSync(join(cwd, path), "utf8");

test("the card's command rebuilds the set, which measure and report read from a pipe", () => {
  const made = shell("codeswitch split --matrix en --embedded de --pairs it*.tsv --no-entities --bands 5-40 --out set");
  expect(made.stderr).toMatch(/1 of 1 pairs used.*warning: The validation split is empty/s);
  expect(shell(/^codeswitch split .*/m.exec(read("set/README.md"))[0]).status).toBe(0);
  expect(read("OUT/manifest.json")).toBe(read("set/manifest.json"));
  expect(read("OUT/train.jsonl")).toBe(read("set/train.jsonl"));

  const { cmi } = JSON.parse(read("set/train.jsonl"));
  expect(JSON.parse(shell("codeswitch measure - --tagged --json < set/train.conll").stdout).cmi).toBeCloseTo(cmi, 1);
  expect(shell("codeswitch report - < set/train.jsonl").stdout).toContain('<th scope="row">5-40</th><td>1</td>');
});

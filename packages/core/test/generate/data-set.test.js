import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { folderWith } from "../../../base/test/scratch.js";
import { writeCodeSwitched } from "../../dist/index.js";

const pairs = [{ matrix: "The old doctor bought a house.", embedded: "Der alte Arzt kaufte ein Haus." }];
const write = (out, variants, more) =>
  writeCodeSwitched({ matrixLang: "en", embeddedLang: "de", pairs, threads: 1, force: true, out, variants, ...more });
const filesIn = (out) => readdirSync(out).sort().join(" ");

test("force removes the earlier run's other variants, but no file that was changed or added", async () => {
  const out = folderWith({ "notes.txt": "mine" });
  await write(out, ["v1", "v2", "v3"]);
  writeFileSync(join(out, "v3.txt"), "Corrected.\n");
  const { outputs } = await write(out, ["v1"]);
  expect(outputs.map(({ path }) => path)).toEqual(["v1.jsonl", "v1.txt"]);
  expect(filesIn(out)).toBe("manifest.json notes.txt v1.jsonl v1.txt v3.txt");
});

test("an earlier file that is now an input stays", async () => {
  const out = folderWith();
  await write(out, ["v2"]);
  await write(out, ["v1"], { pairs: join(out, "v2.jsonl") });
  expect(filesIn(out)).toBe("manifest.json v1.jsonl v1.txt v2.jsonl");
});

test("a manifest that is not ours removes nothing", async () => {
  const out = folderWith({ "manifest.json": '{"outputs":["v2.txt"]}', "v2.txt": "mine" });
  await write(out, ["v1"]);
  expect(filesIn(out)).toBe("manifest.json v1.jsonl v1.txt v2.txt");
});

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { folderWith } from "../../base/test/scratch.js";
import { formatTable, withFlagNames } from "../dist/terminal.js";

const BIN = fileURLToPath(new URL("../../../entries/bin.js", import.meta.url));
const PAIR = "The old doctor bought a house.\tDer alte Arzt kaufte ein Haus.\n";
const GENERATE = "generate --matrix en --embedded de";
const ONLY_UNICODE = /latin1\.tsv is not UTF-8 text.*Save it as UTF-8 text\.\n/;
const cwd = folderWith({
  "p.tsv": PAIR,
  "many.tsv": PAIR.repeat(600),
  "titled.tsv": `My corpus\t\n${PAIR}`,
  "a.en": "one\ntwo\n",
  "b.de": "eins\n",
  "long.tsv": "x".repeat(5e6),
  "newer.model": "codeswitch generator 9999\n",
  "latin1.tsv": Buffer.from("late\tsp\xe4t\n", "latin1"),
  "mine/v1.txt": PAIR,
});
const run = (line, input) =>
  spawnSync(process.execPath, ["--max-old-space-size=512", BIN, ...line.split(" ")], { cwd, input, encoding: "utf8" });

test.each([
  ["genrate", 2, /Unknown command "genrate"\. Did you mean "generate"\?/],
  ["generate --matrx en --embedded de", 2, /Unknown flag --matrx\. Did you mean --matrix\?/],
  ["generate --matrix en --embedded germn --pairs p.tsv", 2, /Unknown language "germn".*deu_Latn/],
  [GENERATE, 2, /No input\. Give --flores, --pairs, or --matrix-file with --embedded-file/],
  [`${GENERATE} --pairs`, 2, /--pairs needs a value/],
  [`${GENERATE} --pairs p.tsv --noun-share 2`, 2, /Bad value 2 for --noun-share: expected number to be at most 1/],
  [`${GENERATE} --pairs p.tsv --seed 1 --seed 1`, 2, /--seed takes one value/],
  [`${GENERATE} --pairs p.tsv --cmi=`, 2, /--cmi needs a value/],
  [`${GENERATE} --pairs p.tsv --tokenized=yes`, 2, /--tokenized takes no value/],
  [`${GENERATE} --pairs none.tsv --out new`, 1, /Cannot read none\.tsv: there is no such file/],
  [`${GENERATE} --matrix-file a.en --embedded-file b.de --out new`, 1, /a\.en has 2 lines but b\.de has 1 line/],
  [`${GENERATE} --pairs latin1.tsv`, 1, /latin1\.tsv is not UTF-8 text.* with --encoding/],
  [`${GENERATE} --pairs p.tsv --dictionary latin1.tsv`, 1, ONLY_UNICODE],
  ["score --records latin1.tsv --hypothesis a.en", 1, ONLY_UNICODE],
  ["report latin1.tsv --out new", 1, ONLY_UNICODE],
  [`${GENERATE} --pairs titled.tsv`, 1, /titled\.tsv, line 1 may be a title.* with --no-header\./],
  [`${GENERATE} --pairs long.tsv`, 1, /long\.tsv, line 1 is over the limit of 1 MB/],
  [`${GENERATE} --pairs p.tsv --model newer.model`, 1, /format 9999, newer than/],
  [`${GENERATE} --pairs p.tsv --out mine`, 1, /v1\.txt already exists.* with --force/],
  [`${GENERATE} --pairs mine/v1.txt --out mine --force`, 1, /v1\.txt is an input of this run/],
])("%s exits with %i and one line", (line, status, message) => {
  const result = run(line);
  expect(result.stderr).toMatch(/^codeswitch: [^\n]+\n$/);
  expect(result.stderr).toMatch(message);
  expect([result.status, result.stdout]).toEqual([status, ""]);
  expect(existsSync(join(cwd, "new"))).toBe(false);
  expect(readdirSync(join(cwd, "mine"))).toEqual(["v1.txt"]);
  expect(readFileSync(join(cwd, "mine/v1.txt"), "utf8")).toBe(PAIR);
});

test("gzip on standard input gives what the file gives", () => {
  const { stdout } = run(`${GENERATE} --pairs p.tsv`);
  expect(JSON.parse(stdout).status).toBe("mixed");
  expect(run(`${GENERATE} --pairs - --quiet`, gzipSync(PAIR))).toMatchObject({ stdout, stderr: "", status: 0 });
});

test("a fault on standard input ends the run though the pipe stays open", async () => {
  const child = spawn(process.execPath, [BIN, ...`${GENERATE} --pairs -`.split(" ")], { cwd });
  child.stdin.write(`${PAIR.repeat(200)}alone\n`);
  expect(await once(child, "exit")).toEqual([1, null]);
  child.stdin.destroy();
});

test("a closed pipe ends the run quietly", async () => {
  const child = spawn(process.execPath, [BIN, ...`${GENERATE} --pairs many.tsv --quiet`.split(" ")], { cwd });
  child.stdout.destroy();
  const said = child.stderr.toArray();
  expect(await once(child, "exit")).toEqual([0, null]);
  expect(await said).toEqual([]);
});

test("messages name flags", () => {
  const message = 'option "matrixLang", option "variants.0", option "dictionaries", option "nounShare"';
  const flags = ["matrix", "variant", "dictionary", "noun-share"];
  expect(withFlagNames(message, flags)).toBe("--matrix, --variant, --dictionary, --noun-share");
});

test("a table aligns numbers to the right", () => {
  const rows = [
    ["Name", "Count"],
    ["a", 1],
    ["longer", "n/a"],
  ];
  expect(formatTable(rows)).toBe("Name    Count\na           1\nlonger    n/a");
});

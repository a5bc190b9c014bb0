import { spawnSync } from "node:child_process";

const codeswitch = (line, input) =>
  spawnSync(process.execPath, ["entries/bin.js", ...line.split(" ")], { input, encoding: "utf8" });

test.each(["en zh", "de tr", "fr it", "ta en"])("the sample in %s mixes every line at about the target", (pair) => {
  const [matrix, embedded] = pair.split(" ");
  const { status, stdout, stderr } = codeswitch(
    `generate --flores fixtures/flores --matrix ${matrix} --embedded ${embedded} --variant v1 v2`,
  );
  const records = stdout.trimEnd().split("\n").map(JSON.parse);
  expect(status).toBe(0);
  expect(records.map(({ id, variant }) => `${id} ${variant}`).slice(0, 3)).toEqual(["1 v1", "1 v2", "2 v1"]);
  expect(records.filter((record) => record.status === "mixed")).toHaveLength(48);
  expect(Math.abs(records.reduce((sum, { cmi }) => sum + cmi, 0) / 48 - 20)).toBeLessThan(1);
  expect(stderr).toMatch(/^v2 +24 +100\.0% +0\.\d+\/0\.\d+ +0\.400 /m);
});

test("explain prints a verdict on each span", () => {
  const { stdout } = codeswitch(
    "explain --matrix en --embedded de --pairs - --classes noun",
    "He is a doctor.\tEr ist ein Arzt.\n",
  );
  expect(stdout).toMatch(/^v1 +He is an Arzt\. /m);
  expect(stdout).toMatch(/^taken +noun +0\.\d+ +doctor → an Arzt|^taken +noun +0\.\d+ +a doctor → an Arzt/m);
  expect(stdout).toMatch(/^system-morpheme +is$/m);
});

test("an empty partition gives no records and no error", () => {
  const { status, stdout } = codeswitch(
    "generate --matrix en --embedded de --pairs - --format jsonl --columns en de --keep key",
    "",
  );
  expect([status, stdout]).toEqual([0, ""]);
});

test("a table over the limit of columns is refused", () => {
  const row = `${Array(20_000).fill("ja sag").join("\t")}\n`;
  const { status, stderr } = codeswitch("generate --matrix en --embedded de --pairs -", row + row);
  expect([status, stderr]).toEqual([1, expect.stringContaining("20000 columns, over the limit of 1000")]);
});

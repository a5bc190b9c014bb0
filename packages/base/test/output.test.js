import { spawnSync } from "node:child_process";
import { linkSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { OutputError, writeOutputFile, writeOutputFolder } from "../dist/index.js";
import { folderWith } from "./scratch.js";

const contents = (folder, isWanted = () => true) =>
  Object.fromEntries(
    readdirSync(folder)
      .filter(isWanted)
      .map((name) => [name, readFileSync(join(folder, name), "utf8")]),
  );
const EARLIER = { a: "old a", b: "old b", notes: "mine" };
const fill = async (append) => {
  await append("a", "new ");
  await append("a", "a");
};
const unreached = () => {
  throw new Error("The job was started.");
};

test("files appear only at the end, in folders that are made for them", async () => {
  const root = folderWith();
  await writeOutputFolder(join(root, "x/y"), ["a", "b"], {}, async (append) => {
    await fill(append);
    expect(readdirSync(root)).not.toContain("x");
  });
  expect(readdirSync(root)).toEqual(["x"]);
  expect(contents(join(root, "x/y"))).toEqual({ a: "new a", b: "" });
});

test("earlier output is replaced only with force, and other files stay", async () => {
  const folder = folderWith(EARLIER);
  await expect(writeOutputFolder(folder, ["a", "b"], {}, unreached)).rejects.toThrow(/a already exists.*"force"/);
  await writeOutputFolder(folder, ["a", "b"], { force: true }, fill);
  expect(contents(folder)).toEqual({ a: "new a", b: "", notes: "mine" });
});

test.each([
  ["a hard link", linkSync],
  ["a symbolic link", symlinkSync],
])("an input is never replaced, though it is named by %s", async (_, link) => {
  const folder = folderWith(EARLIER);
  link(join(folder, "a"), join(folder, "alias"));
  const options = { force: true, inputs: [join(folder, "alias")] };
  await expect(writeOutputFile(join(folder, "a"), options, unreached)).rejects.toThrow(/is an input of this run/);
});

test("a place that cannot be written is refused before the work", async () => {
  const folder = folderWith({ a: "", "b/c": "" });
  await expect(writeOutputFolder(join(folder, "a/x"), ["a"], {}, unreached)).rejects.toThrow(/a file, not a folder/);
  await expect(writeOutputFile(join(folder, "b"), { force: true }, unreached)).rejects.toThrow(OutputError);
});

test("of two runs for one place, the later fails", async () => {
  const path = join(folderWith(), "a");
  const slow = writeOutputFile(path, {}, async (append) => {
    await append("slow");
    await writeOutputFile(path, {}, (inner) => inner("quick"));
  });
  await expect(slow).rejects.toThrow(/already exists/);
  expect(readFileSync(path, "utf8")).toBe("quick");
});

test("an abort leaves earlier results intact", async () => {
  const folder = folderWith(EARLIER);
  const controller = new AbortController();
  const job = (append) => fill(append).then(() => controller.abort());
  const writing = writeOutputFolder(folder, ["a", "b"], { force: true, signal: controller.signal }, job);
  await expect(writing).rejects.toMatchObject({ name: "AbortError" });
  expect(contents(folder)).toEqual(EARLIER);
});

(process.platform === "win32" ? describe.skip : describe)("when the process is stopped", () => {
  const runChild = (folder, afterWriting, limits = "") => {
    const program = `
      import { writeOutputFolder } from "${new URL("../dist/output.js", import.meta.url)}";
      import { cleanUpOnSignals } from "${new URL("../dist/staging.js", import.meta.url)}";
      cleanUpOnSignals();
      await writeOutputFolder(process.argv[1], ["a", "b"], { force: true }, async (append) => {
        await append("a", "new");
        ${afterWriting};
        await new Promise((resolve) => setTimeout(resolve, 60_000));
      });`;
    const node = [process.execPath, "--input-type=module", "--eval", program, folder];
    return spawnSync("sh", ["-c", `${limits} exec "$@"`, "sh", ...node], { encoding: "utf8" });
  };

  test.each(["SIGINT", "SIGTERM", "SIGHUP"])("%s leaves earlier results and nothing else", (signal) => {
    const folder = folderWith(EARLIER);
    expect(runChild(folder, `process.kill(process.pid, "${signal}")`).signal).toBe(signal);
    expect(contents(folder)).toEqual(EARLIER);
  });

  test("a kill leaves earlier results, and the next run clears up", async () => {
    const folder = folderWith(EARLIER);
    runChild(folder, 'process.kill(process.pid, "SIGKILL")');
    expect(readdirSync(folder)).toHaveLength(4);
    await writeOutputFile(join(folder, "c"), {}, (append) => append("c"));
    expect(contents(folder)).toEqual({ ...EARLIER, c: "c" });
  });

  test.each([
    [2, { a: "old a", notes: "mine" }, EARLIER],
    [3, { notes: "mine" }, EARLIER],
    [4, { notes: "mine" }, { a: "new", b: "", notes: "mine" }],
    [5, { a: "new", notes: "mine" }, { a: "new", b: "", notes: "mine" }],
  ])("a kill before rename %i mixes no runs, and the next run makes one whole", async (nth, left, whole) => {
    const folder = folderWith(EARLIER);
    const killing = `
      const { default: fs } = await import("node:fs");
      const { renameSync } = fs;
      let count = 0;
      fs.renameSync = (...paths) => (++count === ${nth} ? process.kill(process.pid, "SIGKILL") : renameSync(...paths));
      return (await import("node:module")).syncBuiltinESMExports()`;
    expect(runChild(folder, killing).signal).toBe("SIGKILL");
    expect(contents(folder, (name) => name[0] !== ".")).toEqual(left);
    await writeOutputFile(join(folder, "c"), {}, (append) => append("c"));
    expect(contents(folder)).toEqual({ ...whole, c: "c" });
  });

  test("running out of room leaves earlier results", () => {
    const folder = folderWith(EARLIER);
    const { stderr } = runChild(folder, 'await append("b", "x".repeat(100_000))', "ulimit -f 8;");
    expect(stderr).toMatch(/OutputError: Cannot write .*size limit/);
    expect(contents(folder)).toEqual(EARLIER);
  });
});

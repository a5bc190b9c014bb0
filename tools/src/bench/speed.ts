// Times commands, their library functions and the peers that are on the PATH, with peak memory. It needs GNU time.
// npm run bench -- [--input NAME]... [--job NAME]... [--via cli|library] [--runs N]
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { INPUTS, writeInput } from "../speed/inputs.js";
import { jobsFor, PEERS } from "../speed/jobs.js";

const list = (usual: string[]) => ({ type: "string", multiple: true, default: usual }) as const;
const everyJob = Object.keys(jobsFor(INPUTS.one)).filter((name) => name !== "apply");
const { values } = parseArgs({
  options: {
    input: list(Object.keys(INPUTS).filter((name) => name !== "2m")),
    job: list(["start-up", ...everyJob, "apply", ...Object.keys(PEERS)]),
    via: list(["cli", "library"]),
    runs: { type: "string", default: "1" },
  },
});

const entry = (name: string): URL => new URL(`../../../entries/${name}.js`, import.meta.url);
const cli = (args: string): string[] => [process.execPath, fileURLToPath(entry("bin")), ...args.split(" ")];
function library(code: string): string[] {
  const [name, file] = code.includes("evaluation.") ? ["evaluation", "eval"] : ["core", "index"];
  return [process.execPath, "--input-type=module", "--eval", `const ${name} = await import("${entry(file)}"); ${code}`];
}

/** Prints the median run's wall seconds, CPU seconds and peak megabytes. */
function time(label: string, command: readonly string[], cwd: string): void {
  const runs = Array.from({ length: Number(values.runs) }, () => {
    const options = { cwd, encoding: "utf8", stdio: ["ignore", "ignore", "pipe"], maxBuffer: 2 ** 28 } as const;
    const { status, stderr } = spawnSync("time", ["-q", "-o", "time.txt", "-f", "%e %U %S %M", ...command], {
      ...options,
      stdio: [...options.stdio],
    });
    const [wall, user, system, peak] = readFileSync(join(cwd, "time.txt"), "utf8").split(" ").map(Number);
    const note =
      status === 0
        ? (/^v1 .*/m.exec(stderr)?.[0].replace(/ +/g, " ") ?? "")
        : `failed: ${stderr.trim().split("\n").at(-1)}`;
    return { wall, cpu: user + system, megabytes: peak / 1024, note };
  });
  const { wall, cpu, megabytes, note } = runs.sort((a, b) => a.wall - b.wall)[runs.length >> 1];
  console.log(`| ${label} | ${wall.toFixed(2)} | ${cpu.toFixed(1)} | ${megabytes.toFixed(0)} | ${note} |`);
}

const CALLS = `
const pair = (k) => ({ matrix: "The old doctor bought " + k + " houses.", embedded: "Der alte Arzt kaufte " + k + " Häuser." });
const ends = [];
for (let k = 2; k < 503; k++) {
  await core.generateCodeSwitched({ matrixLang: "en", embeddedLang: "de", pairs: [pair(k)] });
  ends.push(performance.now());
}
const later = ends.slice(1).map((end, k) => end - ends[k]).sort((a, b) => a - b)[250];
console.log("First library call, with start-up: " + ends[0].toFixed(0) + " ms. Median later call: " + later.toFixed(1) + " ms.");`;

const scratch = mkdtempSync(join(tmpdir(), "codeswitch-"));
const peers = values.job.filter((name) => name in PEERS && spawnSync("which", [name]).status === 0);
if (values.job.includes("start-up")) {
  const [program, ...args] = library(CALLS);
  spawnSync(program, args, { stdio: "inherit" });
}
console.log("| Input | Job | Via | Wall s | CPU s | Peak MB | Note |\n| --- | --- | --- | --- | --- | --- | --- |");
if (values.job.includes("start-up")) time("| --help | cli", cli("--help"), scratch);
for (const name of values.input) {
  const folder = join(scratch, name);
  await writeInput(INPUTS[name], folder, peers.length > 0 && INPUTS[name].size > 1);
  const jobs = jobsFor(INPUTS[name]);
  for (const wanted of values.job.filter((job) => job in jobs)) {
    const { args, call, needs } = jobs[wanted];
    if (needs && !existsSync(join(folder, needs.path)))
      time(`${name} | ${needs.job} | cli`, cli(jobs[needs.job].args), folder);
    for (const via of values.via)
      time(`${name} | ${wanted} | ${via}`, via === "cli" ? cli(args) : library(`await ${call}`), folder);
  }
  if (INPUTS[name].size > 1)
    for (const peer of peers) time(`${name} | ${peer} | peer`, ["sh", "-c", PEERS[peer]], folder);
  rmSync(folder, { recursive: true });
}
rmSync(scratch, { recursive: true });

import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../../", import.meta.url));

/** An empty folder that is removed when the process ends. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "codeswitch-check-"));
  process.once("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Returns what a program prints on standard output, and throws if it fails. */
export function run(cwd: string, [program, ...args]: readonly string[], env: NodeJS.ProcessEnv = {}): string {
  const { status, stdout, error } = spawnSync(program, args, {
    cwd,
    env: { ...process.env, npm_config_audit: "false", npm_config_fund: "false", ...env },
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
    maxBuffer: 2 ** 28,
  });
  if (status === 0) return stdout;
  throw error ?? new Error(`${program} ${args.join(" ")} ended with ${status}:\n${stdout.slice(-4000)}`);
}

/** Compiles `NAME.mts` under the strictest settings that a user is likely to have, and runs it. */
export function runTypeScript(cwd: string, name: string, flags: readonly string[] = []): string {
  const settings = ["--ignoreConfig", "--strict", "--module", "nodenext", "--target", "es2022", ...flags];
  run(cwd, [join(ROOT, "node_modules/.bin/tsc"), ...settings, `${name}.mts`]);
  return run(cwd, [process.execPath, `${name}.mjs`]);
}

import { existsSync, lstatSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync } from "node:fs";
import { hostname } from "node:os";
import { dirname, join } from "node:path";
import { hashText } from "./random.js";

// Output is written in a hidden folder whose name says which process owns it, and moved into place when it is whole.
const PREFIX = `.codeswitch-partial-${hashText(hostname()).toString(16)}-`;
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Within it: the files being written, the earlier ones once moved aside, and the new ones once none of those is left. */
export const NEW = "new";
const EARLIER = "earlier";
const READY = "ready";

const unfinished = new Set<string>();
let ownsSignals = false;

/**
 * Lets an application have unfinished output removed when a signal ends it. Signals are caught only while there is
 * such output, so that at other times they end even a busy process at once.
 */
export function cleanUpOnSignals(): void {
  ownsSignals = true;
}

export function createStaging(parent: string): string {
  removeAbandoned(parent);
  if (unfinished.size === 0) listen("on");
  try {
    const folder = mkdtempSync(join(parent, `${PREFIX}${process.pid}-`));
    unfinished.add(folder);
    mkdirSync(join(folder, NEW));
    return folder;
  } finally {
    if (unfinished.size === 0) listen("off");
  }
}

/**
 * Replaces several files. All earlier ones leave before a new one comes, so `folder` never holds files of two runs, and
 * the last of `names` is there only when all are.
 */
export function exchange(staging: string, folder: string, names: readonly string[], stale: readonly string[]): void {
  mkdirSync(join(staging, EARLIER));
  for (const name of [...stale, ...names].reverse()) {
    if (existsSync(join(folder, name))) renameSync(join(folder, name), join(staging, EARLIER, name));
  }
  renameSync(join(staging, NEW), join(staging, READY));
  for (const name of names) renameSync(join(staging, READY, name), join(folder, name));
}

/** Removes a hidden folder. An `exchange` that was cut short is first undone or, if it was past half way, finished. */
function settle(staging: string): void {
  const kept = [READY, EARLIER].map((part) => join(staging, part)).find(existsSync);
  for (const name of kept ? readdirSync(kept) : []) {
    const place = join(dirname(staging), name);
    if (!existsSync(place)) renameSync(join(kept as string, name), place);
  }
  rmSync(staging, { recursive: true, force: true });
}

export function removeStaging(folder: string): void {
  settle(folder);
  unfinished.delete(folder);
  if (unfinished.size === 0) listen("off");
}

function listen(change: "on" | "off"): void {
  process[change]("exit", removeAll);
  if (ownsSignals) for (const signal of SIGNALS) process[change](signal, endBySignal);
}

function removeAll(): void {
  for (const folder of unfinished) removeStaging(folder);
}

function endBySignal(signal: string): void {
  removeAll();
  process.kill(process.pid, signal);
}

/** Clears up after a killed run of this user on this machine. */
function removeAbandoned(parent: string): void {
  for (const name of readdirSync(parent).filter((entry) => entry.startsWith(PREFIX))) {
    try {
      process.kill(Number.parseInt(name.slice(PREFIX.length), 10), 0);
    } catch (error) {
      const ownerIsGone = (error as NodeJS.ErrnoException).code === "ESRCH";
      const found = lstatSync(join(parent, name), { throwIfNoEntry: false });
      if (ownerIsGone && found?.uid === (process.getuid?.() ?? 0)) settle(join(parent, name));
    }
  }
}

import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { hashText } from "./random.js";

// Output is written in a hidden folder whose name says which process owns it, and moved into place when it is whole.
const PREFIX = `.codeswitch-partial-${hashText(hostname()).toString(16)}-`;
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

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
    return folder;
  } finally {
    if (unfinished.size === 0) listen("off");
  }
}

export function removeStaging(folder: string): void {
  rmSync(folder, { recursive: true, force: true });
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

/** Removes what a killed run on this machine left behind. */
function removeAbandoned(parent: string): void {
  for (const name of readdirSync(parent).filter((entry) => entry.startsWith(PREFIX))) {
    try {
      process.kill(Number.parseInt(name.slice(PREFIX.length), 10), 0);
    } catch (error) {
      const ownerIsGone = (error as NodeJS.ErrnoException).code === "ESRCH";
      if (ownerIsGone) rmSync(join(parent, name), { recursive: true, force: true });
    }
  }
}

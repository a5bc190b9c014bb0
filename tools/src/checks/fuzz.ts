// Usage: node tools/dist/checks/fuzz.js [SECONDS PER TARGET] [SEED] [TARGET...]
// Feeds each parser mutations of a valid input. Anything but a result or a typed error, in time and memory, is a fault.
import { copyFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { isMainThread, parentPort, Worker, workerData } from "node:worker_threads";
import { CodeswitchError, hashText, seededRandom } from "@codeswitch/base";
import { TARGETS } from "./fuzz-targets.js";
import { scratchFolder } from "./scratch.js";

const HANG_SECONDS = 20;
const PIECES = [
  ..."\t\n\r \"',;|{}[]()<>/\\#:=_-.@019eé語க😀\0\x85\xa0\u0301\u200b\u200d\u2028\ufeff",
  ...["|||", "__proto__", "constructor", "null", "-1", "1e999", "99999999999999999999", "\\ud800", "http://", "\r\n"],
].map((piece) => Buffer.from(piece));

function mutate(seed: Buffer, random: () => number): Buffer {
  const below = (limit: number) => Math.floor(random() * limit);
  let bytes = seed;
  for (let edits = 1 + below(4); edits > 0; edits--) {
    const at = below(bytes.length + 1);
    const piece =
      random() < 0.5 ? PIECES[below(PIECES.length)] : seed.subarray(below(seed.length)).subarray(0, 1 + below(12));
    const roll = random();
    // A piece repeated up to the line limit shows up work that grows faster than the input.
    const repeated = (size: number) => Buffer.alloc(size - (size % piece.length), piece);
    const [inserted, removed] =
      roll < 0.004
        ? [repeated(below(900_000)), 0]
        : roll < 0.1
          ? [Buffer.of(below(256)), 1]
          : roll < 0.3
            ? [Buffer.of(), 1 + below(20)]
            : [piece, below(2) * piece.length];
    bytes = Buffer.concat([bytes.subarray(0, at), inserted, bytes.subarray(at + removed)]);
  }
  return bytes;
}

function overwrite(bytes: Buffer, random: () => number): Buffer {
  const below = (limit: number) => Math.floor(random() * limit);
  for (let edits = 1 + below(4); edits > 0; edits--) {
    const start = below(bytes.length);
    const end = Math.min(bytes.length, start + (random() < 0.7 ? 1 : 1 + below(6)));
    for (let at = start; at < end; at++) bytes[at] = random() < 0.2 ? 255 : below(256);
  }
  return bytes;
}

async function fuzz({ name, path, seconds, seed }: { name: string; path: string; seconds: number; seed: number }) {
  const { valid, hasOffsets, parse } = TARGETS.get(name) ?? {};
  if (valid === undefined || parse === undefined) throw new Error(`The targets are ${[...TARGETS.keys()].join(", ")}.`);
  const random = seededRandom(hashText(name, seed));
  writeFileSync(path, valid);
  await parse(path);
  parentPort?.postMessage(true);
  for (const end = Date.now() + 1000 * seconds; Date.now() < end; ) {
    writeFileSync(path, (hasOffsets && random() < 0.8 ? overwrite : mutate)(Buffer.from(valid), random));
    const accepted = await parse(path).then(
      () => true,
      (error) => (error instanceof CodeswitchError ? false : Promise.reject(error)),
    );
    parentPort?.postMessage(accepted);
  }
}

/** A target runs in a worker, where a hang or a full heap can be seen from outside. */
async function supervise(folder: string, name: string, seconds: number, seed: number): Promise<void> {
  const path = join(folder, name);
  const worker = new Worker(new URL(import.meta.url), {
    workerData: { name, path, seconds, seed },
    resourceLimits: { maxOldGenerationSizeMb: 512 },
  });
  const counts = { accepted: 0, refused: 0 };
  const fault = await new Promise<unknown>((end) => {
    let watchdog: NodeJS.Timeout | undefined;
    worker.on("error", end).on("exit", () => end(undefined));
    worker.on("message", (accepted) => {
      counts[accepted ? "accepted" : "refused"]++;
      watchdog = watchdog?.refresh() ?? setTimeout(end, 1000 * HANG_SECONDS, new Error("It hangs.")).unref();
    });
  });
  await worker.terminate();
  console.log(`${name}: ${counts.accepted} accepted, ${counts.refused} refused`);
  if (fault === undefined) return;
  if (counts.accepted === 0) throw fault;
  const kept = join(tmpdir(), `fuzz-${seed}-${name}`);
  copyFileSync(path, kept);
  console.log(`FAULT on ${kept}`, fault);
  process.exitCode = 1;
}

if (isMainThread) {
  const [seconds = "10", seed = "1", ...names] = process.argv.slice(2);
  const folder = scratchFolder();
  for (const name of names.length > 0 ? names : TARGETS.keys())
    await supervise(folder, name, Number(seconds), Number(seed));
} else await fuzz(workerData);

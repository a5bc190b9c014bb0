import { accessSync, constants, existsSync, fstatSync, mkdirSync, renameSync, statSync } from "node:fs";
import { type FileHandle, open } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { OutputError, UsageError } from "./errors.js";
import { createStaging, exchange, NEW, removeStaging } from "./staging.js";
import { fileError } from "./system-errors.js";

export interface OutputOptions {
  /** Whether earlier output may be replaced. */
  readonly force?: boolean;
  /** The paths that the job reads, which are never replaced. */
  readonly inputs?: readonly (string | undefined)[];
  readonly signal?: AbortSignal;
  /** Names other files of the folder that belong to the earlier output, and so go with it. Inputs among them stay. */
  readonly superseded?: () => Promise<readonly string[]>;
}

/** Appends to a file. Await each call, and pass whole batches. */
export type Append = (data: string | Uint8Array) => Promise<void>;

/**
 * Runs a job that fills the files `names` of `folder`. They appear only once the job has succeeded, and the checks
 * come before it starts, so long work belongs inside it. Other files in the folder are left alone.
 */
export async function writeOutputFolder<Result>(
  folder: string,
  names: readonly string[],
  options: OutputOptions,
  job: (append: (name: string, data: string | Uint8Array) => Promise<void>) => Promise<Result>,
): Promise<Result> {
  const attempt = async <Value>(step: () => Value | Promise<Value>): Promise<Value> => {
    options.signal?.throwIfAborted();
    try {
      return await step();
    } catch (error) {
      throw fileError("write", names.length === 1 ? join(folder, names[0]) : folder, error);
    }
  };
  await attempt(() => checkTargets(folder, names, options));

  let staging: string | undefined;
  const files = new Map<string, Promise<FileHandle>>();
  const fileNamed = (name: string): Promise<FileHandle> => {
    if (!names.includes(name)) throw new RangeError(`${name} is not among the declared output files.`);
    staging ??= createStaging(nearestExisting(folder));
    if (!files.has(name)) files.set(name, open(join(staging, NEW, name), "ax"));
    return files.get(name) as Promise<FileHandle>;
  };
  const closeAll = () => Promise.allSettled([...files.values()].map(async (file) => (await file).close()));

  try {
    const result = await job((name, data) => attempt(async () => (await fileNamed(name)).appendFile(data)));
    await attempt(() => Promise.all(names.map(async (name) => (await fileNamed(name)).datasync())));
    await closeAll();
    const superseded = (await options.superseded?.()) ?? [];
    await attempt(() => {
      checkTargets(folder, names, options);
      const stale = superseded.filter((name) => !isInput(join(folder, name), options));
      publish(staging as string, folder, names, stale);
    });
    return result;
  } finally {
    await closeAll();
    if (staging !== undefined) removeStaging(staging);
  }
}

/** The same for one file. */
export function writeOutputFile<Result>(
  path: string,
  options: OutputOptions,
  job: (append: Append) => Promise<Result>,
): Promise<Result> {
  const name = basename(path);
  return writeOutputFolder(dirname(path), [name], options, (append) => job((data) => append(name, data)));
}

function nearestExisting(path: string): string {
  return existsSync(path) ? resolve(path) : nearestExisting(dirname(resolve(path)));
}

/** Comparing inodes sees through links, letter case and a redirected standard input. */
function isInput(path: string, { inputs = [] }: OutputOptions): boolean {
  const target = statSync(path, { bigint: true });
  return inputs.some((input) => {
    if (input === undefined || (input !== "-" && !existsSync(input))) return false;
    const { dev, ino } = input === "-" ? fstatSync(0, { bigint: true }) : statSync(input, { bigint: true });
    return dev === target.dev && ino === target.ino;
  });
}

function checkTargets(folder: string, names: readonly string[], options: OutputOptions): void {
  if (folder === "-" || (folder === "." && names[0] === "-")) {
    throw new UsageError('Output cannot be named "-". Give a path, or none to write to standard output.');
  }
  const parent = nearestExisting(folder);
  if (!statSync(parent).isDirectory()) {
    throw new OutputError(`Cannot write into ${folder}: ${parent} is a file, not a folder. Choose another place.`);
  }
  accessSync(parent, constants.W_OK);
  const taken = names.map((name) => join(folder, name)).filter(existsSync);
  for (const path of taken) {
    if (!statSync(path).isFile()) {
      throw new OutputError(`Cannot write ${path}: it is not a plain file. Choose another place.`);
    }
    if (isInput(path, options)) {
      throw new OutputError(`${path} is an input of this run and will not be overwritten. Choose another place.`);
    }
  }
  if (taken.length > 0 && !options.force) {
    throw new OutputError(`${taken[0]} already exists. Choose another place, or replace it with option "force".`);
  }
}

/** Synchronous, so that no signal handler or abort can come between two renames. A new folder or a file takes one. */
function publish(staging: string, folder: string, names: readonly string[], stale: readonly string[]): void {
  if (!existsSync(folder)) {
    mkdirSync(dirname(resolve(folder)), { recursive: true });
    renameSync(join(staging, NEW), resolve(folder));
  } else if (names.length === 1 && stale.length === 0) {
    renameSync(join(staging, NEW, names[0]), join(folder, names[0]));
  } else {
    exchange(staging, folder, names, stale);
  }
}

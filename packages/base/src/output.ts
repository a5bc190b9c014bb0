import { accessSync, constants, existsSync, fstatSync, mkdirSync, renameSync, statSync } from "node:fs";
import { type FileHandle, open } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { OutputError, UsageError } from "./errors.js";
import { createStaging, removeStaging } from "./staging.js";
import { fileError } from "./system-errors.js";

export interface OutputOptions {
  /** Whether earlier output may be replaced. */
  readonly force?: boolean;
  /** The paths that the job reads, which are never replaced. */
  readonly inputs?: readonly (string | undefined)[];
  readonly signal?: AbortSignal;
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
    if (staging === undefined) {
      staging = createStaging(nearestExisting(folder));
      mkdirSync(join(staging, "files"));
    }
    if (!files.has(name)) files.set(name, open(join(staging, "files", name), "ax"));
    return files.get(name) as Promise<FileHandle>;
  };
  const closeAll = () => Promise.allSettled([...files.values()].map(async (file) => (await file).close()));

  try {
    const result = await job((name, data) => attempt(async () => (await fileNamed(name)).appendFile(data)));
    await attempt(() => Promise.all(names.map(async (name) => (await fileNamed(name)).datasync())));
    await closeAll();
    await attempt(() => {
      checkTargets(folder, names, options);
      publish(join(staging as string, "files"), folder, names);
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

function checkTargets(folder: string, names: readonly string[], { force, inputs = [] }: OutputOptions): void {
  if (folder === "-" || (folder === "." && names[0] === "-")) {
    throw new UsageError('Output cannot be named "-". Give a path, or none to write to standard output.');
  }
  const parent = nearestExisting(folder);
  if (!statSync(parent).isDirectory()) {
    throw new OutputError(`Cannot write into ${folder}: ${parent} is a file, not a folder. Choose another place.`);
  }
  accessSync(parent, constants.W_OK);
  // Comparing inodes sees through links, letter case and a redirected standard input.
  const read = inputs.flatMap((path) => {
    if (path === "-") return [fstatSync(0, { bigint: true })];
    return path !== undefined && existsSync(path) ? [statSync(path, { bigint: true })] : [];
  });
  const taken = names.map((name) => join(folder, name)).filter(existsSync);
  for (const path of taken) {
    const target = statSync(path, { bigint: true });
    if (!target.isFile()) throw new OutputError(`Cannot write ${path}: it is not a plain file. Choose another place.`);
    if (read.some(({ dev, ino }) => dev === target.dev && ino === target.ino)) {
      throw new OutputError(`${path} is an input of this run and will not be overwritten. Choose another place.`);
    }
  }
  if (taken.length > 0 && !force) {
    throw new OutputError(`${taken[0]} already exists. Choose another place, or replace it with option "force".`);
  }
}

/** Synchronous, so that no signal handler or abort can come between two renames. A new folder takes only one. */
function publish(staged: string, folder: string, names: readonly string[]): void {
  if (existsSync(folder)) {
    for (const name of names) renameSync(join(staged, name), join(folder, name));
  } else {
    mkdirSync(dirname(resolve(folder)), { recursive: true });
    renameSync(staged, resolve(folder));
  }
}

import { readdirSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { fileError, InputError } from "@codeswitch/base";
import { floresNames } from "../languages/flores.js";

const SPLITS = ["devtest", "dev"];

/** The folder of one split. */
export class FloresSplit {
  private readonly entries: Map<string, string>;

  constructor(
    readonly folder: string,
    readonly name: string,
  ) {
    this.entries = entriesOf(folder);
  }

  /** A language's file: `deu_Latn.dev` in Flores-200, `deu.dev` in Flores-101, the other forms in FLORES+. */
  find(code: string): string | undefined {
    const forms = (stem: string) => [
      `${stem}.${this.name}`,
      `${this.name}.${stem}`,
      `${stem}.jsonl`,
      `${stem}.parquet`,
    ];
    return firstOf(this.entries, floresNames(code).flatMap(forms));
  }

  require(code: string): string {
    const path = this.find(code);
    if (path !== undefined) return path;
    throw new InputError(
      `${this.folder} has no file for ${code}, such as ${code}.${this.name}. Check the folder and the language.`,
    );
  }

  metadata(): string | undefined {
    const names = [`metadata_${this.name}.tsv`];
    return firstOf(this.entries, names) ?? firstOf(entriesOf(join(this.folder, ".."), true), names);
  }

  /** The other public split, if it lies beside this one. */
  sibling(): FloresSplit | undefined {
    const other = SPLITS.find((name) => name !== this.name) as string;
    const isNamed = basename(resolve(this.folder)).toLowerCase() === this.name;
    const folder = isNamed ? entriesOf(join(this.folder, ".."), true).get(other) : undefined;
    if (folder !== undefined && isFolder(folder)) return new FloresSplit(folder, other);
    return holdsSplit(this.entries, other) ? new FloresSplit(this.folder, other) : undefined;
  }
}

/** A folder's paths by their names in lower case. */
function entriesOf(folder: string, optional = false): Map<string, string> {
  try {
    const names = readdirSync(folder).sort();
    return new Map(names.map((name) => [name.toLowerCase(), join(folder, name)]));
  } catch (error) {
    if (optional) return new Map();
    if ((error as NodeJS.ErrnoException).code !== "ENOTDIR") throw fileError("read", folder, error);
    throw new InputError(`${folder} is not a folder. Unpack Flores, and name the folder that holds dev and devtest.`);
  }
}

function firstOf(entries: ReadonlyMap<string, string>, names: readonly string[]): string | undefined {
  const lower = names.flatMap((name) => [name.toLowerCase(), `${name.toLowerCase()}.gz`]);
  return entries.get(lower.find((name) => entries.has(name)) ?? "");
}

function isFolder(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isDirectory() === true;
}

function holdsSplit(entries: ReadonlyMap<string, string>, split: string): boolean {
  const pattern = new RegExp(`^${split}\\.\\w+(\\.gz)?$|\\.${split}(\\.gz)?$`);
  return [...entries.keys()].some((name) => pattern.test(name));
}

/** Finds a split from the top of a Flores folder, from the folder that it was unpacked in, or from a split's own. */
export function locateSplit(folder: string, asked?: string): FloresSplit {
  const entries = entriesOf(folder);
  const own = basename(resolve(folder)).toLowerCase();
  for (const name of asked ? [asked] : SPLITS) {
    const inner = entries.get(name);
    if (inner !== undefined && isFolder(inner)) return new FloresSplit(inner, name);
    if (own === name || holdsSplit(entries, name)) return new FloresSplit(folder, name);
  }
  if (SPLITS.includes(own)) return locateSplit(dirname(resolve(folder)), asked);
  const unpacked = [...entries].filter(([name, path]) => name.startsWith("flores") && isFolder(path));
  if (unpacked.length === 1) return locateSplit(unpacked[0][1], asked);
  const present = SPLITS.filter((name) => entries.has(name) || holdsSplit(entries, name));
  if (present.length > 0) throw new InputError(`${folder} has no split "${asked}". It has ${present.join(" and ")}.`);
  // The files of FLORES+ do not say which split they are, so a folder of them may have any name.
  if ([...entries.keys()].some((name) => /^[a-z]{3}_\w+\.(jsonl|parquet)/.test(name))) {
    return new FloresSplit(folder, asked ?? SPLITS[0]);
  }
  throw new InputError(`${folder} is not a Flores folder: it has no dev or devtest. Name the folder that holds them.`);
}

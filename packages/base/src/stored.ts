import { readFile } from "node:fs/promises";
import { gunzipSync, gzipSync } from "node:zlib";
import { decode, encode } from "cborg/extended";
import type { z } from "zod";
import { InputError } from "./errors.js";

/** A kind of model file: the line `codeswitch KIND VERSION`, then gzipped CBOR, which keeps typed arrays and maps. */
export interface StoredFormat<Value> {
  readonly kind: string;
  readonly version: number;
  readonly schema: z.ZodType<Value>;
}

export function encodeStored<Value>({ kind, version }: StoredFormat<Value>, value: Value): Uint8Array {
  return Buffer.concat([Buffer.from(`codeswitch ${kind} ${version}\n`), gzipSync(encode(value))]);
}

export async function readStored<Value>(format: StoredFormat<Value>, path: string): Promise<Value> {
  const bytes = await readFile(path);
  const header = /^codeswitch (\S+) (\d+)\n/.exec(bytes.toString("latin1", 0, 80));
  if (header?.[1] !== format.kind) throw new InputError(`${path} is not a codeswitch ${format.kind} file.`);
  if (Number(header[2]) > format.version) {
    throw new InputError(`${path} has format ${header[2]}, newer than ${format.version}. Upgrade codeswitch.`);
  }
  try {
    return format.schema.parse(decode(gunzipSync(bytes.subarray(header[0].length))));
  } catch (cause) {
    throw new InputError(`${path} is damaged. Copy or make it again.`, { cause });
  }
}

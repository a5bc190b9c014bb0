import { createReadStream } from "node:fs";
import { gunzipSync, gzipSync } from "node:zlib";
import { decode, encode } from "cborg/extended";
import type { z } from "zod";
import { InputError, OutputError } from "./errors.js";
import { fileError } from "./system-errors.js";
import { readBytes } from "./text.js";

/** A kind of model file: the line `codeswitch KIND VERSION`, then gzipped CBOR, which keeps typed arrays and maps. */
export interface StoredFormat<Value> {
  readonly kind: string;
  readonly version: number;
  readonly schema: z.ZodType<Value>;
}

/** The most that a model may hold, packed or unpacked. */
const MAX_BYTES = 2 ** 29;

export function encodeStored<Value>({ kind, version }: StoredFormat<Value>, value: Value): Uint8Array {
  const body = encode(value);
  if (body.length > MAX_BYTES) throw new OutputError(`The ${kind} is over the limit of 512 MB. Fit it on less text.`);
  return Buffer.concat([Buffer.from(`codeswitch ${kind} ${version}\n`), gzipSync(body)]);
}

export async function readStored<Value>(format: StoredFormat<Value>, path: string): Promise<Value> {
  const damaged = (cause?: unknown) => new InputError(`${path} is damaged. Copy or make it again.`, { cause });
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    // The header is checked first, so that a huge file of another kind is never read.
    for await (const chunk of createReadStream(path, { highWaterMark: 1 << 20 })) {
      chunks.push(chunks.length === 0 ? afterHeader(format, path, chunk) : chunk);
      size += chunk.length;
      if (size > MAX_BYTES) throw damaged();
    }
  } catch (error) {
    throw fileError("read", path, error);
  }
  if (size === 0) throw new InputError(`${path} is empty. Copy or make it again.`);
  try {
    const packed = Buffer.concat(chunks);
    // Gzip ends with the unpacked size.
    const maxOutputLength = packed.readUInt32LE(packed.length - 4);
    if (maxOutputLength > MAX_BYTES) throw new RangeError(`It claims to hold ${maxOutputLength} bytes.`);
    return format.schema.parse(decode(gunzipSync(packed, { maxOutputLength, chunkSize: 1 << 20 })));
  } catch (cause) {
    throw damaged(cause);
  }
}

const headerOf = (bytes: Uint8Array) =>
  /^codeswitch ([\w-]+) (\d+)\n/.exec(String.fromCharCode(...bytes.subarray(0, 80)));

/** The kind that a model file's first line names, if it has such a line. */
export async function storedKind(path: string): Promise<string | undefined> {
  for await (const bytes of readBytes(path)) return headerOf(bytes)?.[1];
  return undefined;
}

function afterHeader({ kind, version }: StoredFormat<unknown>, path: string, bytes: Buffer): Buffer {
  const header = headerOf(bytes);
  if (header?.[1] !== kind) {
    throw new InputError(
      `${path} is not a codeswitch ${kind} file${header ? `: it is of the kind ${header[1]}` : ""}.`,
    );
  }
  const found = Number(header[2]);
  if (found > version) throw new InputError(`${path} has format ${found}, newer than ${version}. Upgrade codeswitch.`);
  if (found < version) throw new InputError(`${path} has format ${found}, older than ${version}. Make it again.`);
  return bytes.subarray(header[0].length);
}

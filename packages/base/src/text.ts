import { createReadStream } from "node:fs";
import { addAbortSignal, pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import { InputError } from "./errors.js";
import { fileError } from "./system-errors.js";

export interface ReadOptions {
  /** A label of the WHATWG Encoding Standard. The default is UTF-8, and a byte order mark overrides either. */
  readonly encoding?: string;
  /** The user has no option that names this file's encoding, so no message may advise one. */
  readonly unicodeOnly?: boolean;
  readonly signal?: AbortSignal;
  /** Is fed the file's bytes as they are stored. */
  readonly hash?: { update(bytes: Uint8Array): unknown };
  /** What `readBytes` gives for the path, where the caller has opened it already. */
  readonly bytes?: AsyncIterable<Uint8Array>;
}

/** How messages name a path. */
export function inputName(path: string): string {
  return path === "-" ? "standard input" : path;
}

/** Passes chunks on, the first of them long enough to hold a magic number. */
async function* withWholeHead(chunks: AsyncIterable<Buffer>, hash: ReadOptions["hash"]): AsyncGenerator<Buffer> {
  let head: Buffer | undefined = Buffer.alloc(0);
  for await (const chunk of chunks) {
    hash?.update(chunk);
    if (head === undefined) yield chunk;
    else head = Buffer.concat([head, chunk]);
    if (head !== undefined && head.length >= 4) {
      yield head;
      head = undefined;
    }
  }
  if (head?.length) yield head;
}

/** The bytes of a file, or of standard input for `-`, unpacked if they are gzip. */
export async function* readBytes(path: string, { signal, hash }: ReadOptions = {}): AsyncGenerator<Uint8Array> {
  signal?.throwIfAborted();
  let chunks: AsyncGenerator<Buffer> | undefined;
  try {
    const stream = path === "-" ? process.stdin : createReadStream(path);
    const stored = withWholeHead(signal ? addAbortSignal(signal, stream) : stream, hash);
    chunks = stored;
    const { done, value: head } = await stored.next();
    if (done) return;
    const whole = async function* () {
      yield head;
      yield* stored;
    };
    const gzipped = head[0] === 0x1f && head[1] === 0x8b;
    // A failure anywhere in the pipeline destroys its last stream, and so reaches whoever reads that.
    yield* gzipped ? pipeline(whole, createGunzip({ chunkSize: 1 << 16 }), () => {}) : whole();
  } catch (error) {
    signal?.throwIfAborted();
    throw fileError("read", inputName(path), error);
  } finally {
    void chunks?.return(undefined);
  }
}

const BYTE_ORDER_MARKS = [
  { mark: [0xef, 0xbb, 0xbf], encoding: "utf-8" },
  { mark: [0xff, 0xfe], encoding: "utf-16le" },
  { mark: [0xfe, 0xff], encoding: "utf-16be" },
];

/** The text of a file in pieces of any length. */
export async function* readText(path: string, options: ReadOptions = {}): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let line = 1;
  const otherwise = options.unicodeOnly
    ? ""
    : ', or name its encoding (such as windows-1252, gb18030 or utf-16le) with option "encoding"';
  const refuse = (found: string, cause?: unknown) =>
    new InputError(
      `${inputName(path)} is not ${decoder?.encoding.toUpperCase()} text: it holds ${found}. Save it as UTF-8 text${otherwise}.`,
      { cause },
    );
  const decode = (bytes?: Uint8Array): string => {
    try {
      const text = decoder?.decode(bytes, { stream: bytes !== undefined }) ?? "";
      line += lineBreaksIn(text);
      return text;
    } catch (cause) {
      // A chunk may begin inside a character, so its first few replacements prove nothing.
      const lenient = new TextDecoder(decoder?.encoding).decode(bytes);
      const sound = lenient.slice(0, Math.max(0, lenient.indexOf("\ufffd", 3)));
      throw refuse(`bytes that do not decode, near line ${line + lineBreaksIn(sound)}`, cause);
    }
  };
  for await (const bytes of options.bytes ?? readBytes(path, options)) {
    const first = decoder === undefined;
    const marked = BYTE_ORDER_MARKS.find(({ mark }) => mark.every((byte, k) => bytes[k] === byte));
    decoder ??= new TextDecoder(marked?.encoding ?? options.encoding ?? "utf-8", { fatal: true });
    const text = decode(bytes);
    // Unmarked UTF-16 is often valid UTF-8 with a NUL beside each Latin letter. One stray NUL is only noise.
    if (first && /\0[^\0]?\0[^\0]?\0/.test(text)) throw refuse("NUL bytes");
    yield text;
  }
  decode();
}

function lineBreaksIn(text: string): number {
  let count = 0;
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) count++;
  return count;
}

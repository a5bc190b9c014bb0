import { randomUUID } from "node:crypto";
import { type FileHandle, open, unlink } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { deserialize, serialize } from "node:v8";
import { fileError } from "@codeswitch/base";

/** Batches kept on disk. The file loses its name at once, so not even a killed process leaves the user's text behind. */
export class Spool<Batch> {
  private file?: FileHandle;
  private readonly sizes: number[] = [];

  async add(batch: Batch): Promise<void> {
    const bytes = serialize(batch);
    try {
      if (this.file === undefined) {
        const path = join(tmpdir(), `codeswitch-${randomUUID()}`);
        this.file = await open(path, "ax+", 0o600);
        await unlink(path);
      }
      await this.file.appendFile(bytes);
    } catch (error) {
      throw fileError("write", `a temporary file in ${tmpdir()} (set by TMPDIR)`, error);
    }
    this.sizes.push(bytes.length);
  }

  async *replay(): AsyncGenerator<Batch> {
    let position = 0;
    for (const size of this.sizes) {
      const { buffer } = await (this.file as FileHandle).read(Buffer.allocUnsafe(size), 0, size, position);
      position += size;
      yield deserialize(buffer);
    }
  }

  async close(): Promise<void> {
    await this.file?.close();
  }
}

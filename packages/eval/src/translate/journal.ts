import { appendFileSync, mkdirSync, readFileSync, truncateSync } from "node:fs";
import { dirname } from "node:path";
import { fileError } from "@codeswitch/base";
import { faultAt } from "@codeswitch/core/analyze/formats/blocks";
import { z } from "zod";
import type { Answer } from "./server.js";

const entrySchema = z.object({
  formatVersion: z.literal(1),
  /** A hash of the server's address and of the request's body. */
  key: z.string(),
  content: z.string(),
  finish: z.string(),
});

const OPENING = '{"formatVersion":1,';

/** Every answer that has been paid for, in a file of JSON Lines that only grows. */
export class Journal {
  private readonly answers = new Map<string, Answer[]>();

  /** Opens the file for writing at once, so that no answer is bought that could not be kept. */
  constructor(readonly path: string) {
    const bytes = this.attempt(() => {
      mkdirSync(dirname(path), { recursive: true });
      appendFileSync(path, "");
      return readFileSync(path);
    });
    const lines = bytes.toString().split("\n");
    const torn = lines.pop() as string;
    const damaged = (line: number) =>
      faultAt(path, line, "this is not an answer as translate saves them. Delete the line, or write to another place.");
    for (const [k, line] of lines.entries()) {
      try {
        if (line.trim() !== "") this.remember(entrySchema.parse(JSON.parse(line.trim())));
      } catch {
        throw damaged(k + 1);
      }
    }
    // A run that was killed may have left half a line.
    if (!torn.startsWith(OPENING) && !OPENING.startsWith(torn)) throw damaged(lines.length + 1);
    this.attempt(() => truncateSync(path, bytes.lastIndexOf("\n") + 1));
  }

  private attempt<Value>(step: () => Value): Value {
    try {
      return step();
    } catch (error) {
      throw fileError("write", this.path, error);
    }
  }

  private remember({ key, content, finish }: Answer & { key: string }): void {
    this.answers.set(key, [...this.answersTo(key), { content, finish }]);
  }

  /** In the order of the attempts. */
  answersTo(key: string): readonly Answer[] {
    return this.answers.get(key) ?? [];
  }

  /** Synchronous, so that a signal cannot end the process between an answer and its entry. */
  add(key: string, request: number, answer: Answer): void {
    this.attempt(() => appendFileSync(this.path, `${JSON.stringify({ formatVersion: 1, request, key, ...answer })}\n`));
    this.remember({ key, ...answer });
  }
}

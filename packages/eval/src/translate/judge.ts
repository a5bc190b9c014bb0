import { isWrittenIn } from "@codeswitch/core/read/script-check";
import type { PromptRequest } from "./options.js";
import type { Answer } from "./server.js";

export type Irregularity = "refusal" | "cut-off" | "prompt-repeated" | "wrong-line-count" | "wrong-script";

export type Verdict = { readonly text: string } | { readonly fault: Irregularity };

/** An apology is a refusal only if it speaks of the task, since a translation may well be "Sorry, I can't come". */
const APOLOGY =
  /^\W*(?:I(?:['’]m| am) (?:sorry|unable|not able|afraid)|I (?:apologi[sz]e|can(?:no|['’])t|won['’]t)|sorry|unfortunately|as an AI)\b/i;
const TASK = /\b(?:translat|(?:assist|help)(?: you)? with (?:that|this)|(?:th(?:at|is)|your) request|language model)/i;

/** A line of the instructions this long does not turn up in a translation by chance. */
const TELLING_LENGTH = 40;
/** A shorter sentence, such as a name, may be the same in every language. */
const MIN_COPY_LENGTH = 25;

const NUMBER = /^(\d+)[.)、]\s*/;
const BULLET = /^[-*•]\s+/;
const COLON = /[:：]\**$/;

const linesOf = (text: string): string[] =>
  text
    .split(/\r\n?|\n/)
    .map((line) => line.replace(/[\p{Cc}\u2028\u2029]/gu, " ").trim())
    .filter((line) => line !== "");

/** Takes off the list's numbers or bullets, unless they are the sources' own. */
function unlisted(lines: readonly string[], sources: readonly string[]): readonly string[] {
  const isNumbered = lines.every((line, k) => Number(NUMBER.exec(line)?.[1]) === k + 1 && !/^\d+\.\d/.test(line));
  const mark = isNumbered ? NUMBER : lines.every((line) => BULLET.test(line)) ? BULLET : undefined;
  return mark && !sources.every((source) => /^[-*•–—\d]/.test(source))
    ? lines.map((line) => line.replace(mark, ""))
    : lines;
}

/** The lines that are meant as translations, without reasoning, code fences or an opening such as "Here they are:". */
function candidatesOf(content: string, sources: readonly string[], marker?: string): readonly string[] {
  const lines = linesOf(content.split("</think>").at(-1) as string).filter((line) => !/^```\w*$/.test(line));
  if (marker === undefined) {
    const hasOpening = COLON.test(lines[0] ?? "") && !COLON.test(sources[0]);
    return unlisted(hasOpening ? lines.slice(1) : lines, sources);
  }
  return lines.flatMap((line) => {
    const at = line.indexOf(marker);
    // The marker may stand in a list or in bold.
    if (at < 0 || /\p{L}/u.test(line.slice(0, at))) return [];
    return line.slice(at + marker.length).replace(/^[*\s]+/, "") || [];
  });
}

/** A verdict on each of the request's sources that is not empty. */
export function judge({ content, finish }: Answer, { messages, expect, ...request }: PromptRequest): Verdict[] {
  const sources = request.sources.filter((source) => source !== "");
  const all = (fault: Irregularity) => sources.map(() => ({ fault }));
  const isRefusal = (text: string) => APOLOGY.test(text) && TASK.test(text.slice(0, 300));
  if (finish === "refusal" || finish === "content_filter") return all("refusal");
  if (finish === "length") return all("cut-off");

  const lines = candidatesOf(content, sources, expect.marker);
  const instructions = messages
    .flatMap((message) => linesOf(message.content))
    .filter((line) => line.length >= TELLING_LENGTH && !sources.some((source) => line.includes(source)));
  const isEcho = (line: string) => instructions.some((instruction) => line.includes(instruction));
  if (lines.length !== sources.length) {
    return all(isRefusal(content.trim()) ? "refusal" : isEcho(content) ? "prompt-repeated" : "wrong-line-count");
  }
  const isCopy = lines.every((line, k) => line === sources[k]) && lines.join("").length >= MIN_COPY_LENGTH;
  if (isCopy && !expect.mayCopy) return all("prompt-repeated");
  return lines.map((text): Verdict => {
    if (isRefusal(text)) return { fault: "refusal" };
    if (isEcho(text)) return { fault: "prompt-repeated" };
    return expect.scripts.every((script) => isWrittenIn(text, script) === false) ? { fault: "wrong-script" } : { text };
  });
}

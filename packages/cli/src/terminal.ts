import type { Progress } from "@codeswitch/base";

/** Writes to standard output, and resolves once the reader has taken the data. Pass whole batches. */
export function writeStdout(data: string | Uint8Array): Promise<void> {
  // A failed write ends the process through the stream's error handler.
  return new Promise((resolve) => process.stdout.write(data, (error) => error || resolve()));
}

const CLEAR_LINE = "\r\x1b[K";
let progressShown = false;

/** Prints a line for people on standard error. Control characters in quoted input cannot steer the terminal. */
export function note(text: string): void {
  process.stderr.write(`${progressShown ? CLEAR_LINE : ""}${text.replace(/[^\P{Cc}\n\t]/gu, "\ufffd")}\n`);
  progressShown = false;
}

export function printWarnings(warnings: readonly string[]): void {
  for (const warning of warnings) note(`warning: ${withFlagNames(warning)}`);
}

/** Rewrites the library's `option "nounShare"` to `--noun-share`, and `matrixLang` or `variants` to their flags. */
export function withFlagNames(message: string, flags: readonly string[] = []): string {
  const negated = message.replace(/\boption "([a-z]+)" set to false/g, "--no-$1");
  return negated.replace(/\boption "([a-z][A-Za-z]*)(?:\.[^"]*)?"/g, (_, option: string) => {
    const flag = option.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
    const spellings = [flag, flag.replace(/-lang$/, ""), flag.replace(/s$/, ""), flag.replace(/ies$/, "y")];
    return `--${spellings.find((spelling) => flags.includes(spelling)) ?? spellings[1]}`;
  });
}

/** Shows progress on standard error: in place on a terminal, as a line every ten seconds in a log. */
export function progressPrinter(): (progress: Progress) => void {
  const { isTTY } = process.stderr;
  const interval = isTTY ? 200 : 10_000;
  let shownAt = performance.now();
  if (isTTY) process.once("exit", () => progressShown && process.stderr.write(CLEAR_LINE));
  return ({ stage, done, total }) => {
    if (performance.now() - shownAt < interval) return;
    shownAt = performance.now();
    const line = `${stage}: ${total ? `${Math.floor((100 * done) / total)}%` : done.toLocaleString("en")}`;
    if (!isTTY) return note(line);
    // Results may go to the same terminal, so the cursor returns to where they will overwrite this line.
    process.stderr.write(`${CLEAR_LINE}${line}\r`);
    progressShown = true;
  };
}

/** Lays rows out in columns under their first row. A column of numbers is aligned to the right. */
export function formatTable(rows: readonly (readonly (string | number)[])[]): string {
  const cells = rows.map((row) => row.map(String));
  const columns = cells[0].map((_, k) => ({
    width: Math.max(...cells.map((row) => row[k]?.length ?? 0)),
    numeric: cells.slice(1).every((row) => /^[-+–\d]|^$|^n\/a$/.test(row[k] ?? "")),
  }));
  const line = (row: string[]) =>
    columns.map(({ width, numeric }, k) => (row[k] ?? "")[numeric ? "padStart" : "padEnd"](width)).join("  ");
  return cells.map((row) => line(row).trimEnd()).join("\n");
}

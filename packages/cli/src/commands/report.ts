import type { CommandModule, InferredOptionTypes } from "yargs";
import { outputFlags, runFlags, runOptionsFrom, textFlag } from "../flags.js";
import { numberFlag } from "../switching-flags.js";
import { note, writeStdout } from "../terminal.js";

const flags = {
  title: textFlag("The page's heading", "Output:"),
  sample: numberFlag("Records to list at most; the figures count them all (default: 5000)", "Output:"),
  ...outputFlags,
  out: textFlag("The HTML file to write (default: standard output)", "Output:"),
  quiet: runFlags.quiet,
} as const;

export default {
  command: "report <files..>",
  describe: "Show records as one HTML page",
  builder: (yargs) =>
    yargs
      .positional("files", {
        type: "string",
        array: true,
        demandOption: true,
        describe: "Files of records, or folders that generate or split wrote; - is standard input",
      })
      .options(flags)
      .example("$0 report out --out report.html", ""),
  async handler(argv) {
    const { renderReport, writeReport } = await import("@codeswitch/core/report/api");
    const { title, sample, out, force } = argv;
    // yargs drops a lone - from a list of positionals.
    const isPiped = process.argv.some((arg, k, all) => arg === "-" && !["--title", "--out"].includes(all[k - 1]));
    const files = isPiped ? [...argv.files, "-"] : argv.files;
    const options = { files, title, sample, onProgress: runOptionsFrom(argv).onProgress };
    if (out === undefined) return writeStdout(await renderReport(options));
    await writeReport({ ...options, out, force });
    if (!argv.quiet) note(`Wrote ${out}`);
  },
} satisfies CommandModule<object, InferredOptionTypes<typeof flags> & { files: string[] }>;

import { readdir } from "node:fs/promises";
import { createRequire } from "node:module";
import { cleanUpOnSignals } from "@codeswitch/base/staging";
import { fileError } from "@codeswitch/base/system-errors";
import type { Argv, CommandModule } from "yargs";
import { type DeclaredFlags, refuseMisreadFlags } from "./arguments.js";
import { tuneEngine } from "./engine.js";
import { ArgumentError, exitWith, explainArguments } from "./failure.js";

interface YargsInternals {
  getOptions(): DeclaredFlags;
  getInternalMethods(): { getUsageInstance(): { cacheHelpMessage(): void } };
}

const require = createRequire(import.meta.url);
// Its CommonJS build is one file, which loads in a third of the time, and only that build wraps help between words.
const yargs: (args: readonly string[]) => Argv = require("yargs/yargs");

// Each file in commands/ exports one yargs command and imports the library only in its handler, so --help stays quick.
const folder = new URL("./commands/", import.meta.url);
const files = (await readdir(folder)).filter((name) => name.endsWith(".js"));
const commands: CommandModule[] = await Promise.all(
  files.map(async (name) => (await import(new URL(name, folder).href)).default),
);

cleanUpOnSignals();
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code === "EPIPE") process.exit(0);
  exitWith(fileError("write", "standard output", error));
});
process.on("uncaughtException", (error) => exitWith(error));
// Progress that nobody reads is no reason to give up the results.
process.stderr.on("error", () => {});

const args = process.argv.slice(2);
const parser = yargs(args);
let flags: string[] = [];
try {
  await parser
    .scriptName("codeswitch")
    .usage("Synthetic code-switched text from parallel corpora.\n\nUsage: $0 <command> [options]")
    .locale("en")
    .parserConfiguration({ "dot-notation": false, "parse-numbers": false, "parse-positional-numbers": false })
    .command(commands)
    .demandCommand(1, "Name a command.")
    .strict()
    .version(require("../package.json").version)
    .alias("help", "h")
    .wrap(Math.min(process.stdout.columns || 100, 120))
    .exitProcess(false)
    .middleware(() => {
      // Only now, inside the command, does yargs know its flags. Its type declarations leave these methods out.
      const internals = parser as unknown as YargsInternals;
      const declared = internals.getOptions();
      // Before each command yargs lays out its help in case it fails. We never print it then.
      internals.getInternalMethods().getUsageInstance().cacheHelpMessage = () => {};
      flags = Object.keys(declared.key);
      refuseMisreadFlags(args, declared);
    }, true)
    .middleware(tuneEngine)
    .fail((message, error) => {
      if (error && error.name !== "YError") throw error;
      throw new ArgumentError(message ?? error.message);
    })
    .parseAsync();
} catch (error) {
  exitWith(error instanceof ArgumentError ? await explainArguments(error, args, commands, flags) : error, flags);
}

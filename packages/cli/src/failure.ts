import { CodeswitchError, UsageError } from "@codeswitch/base/errors";
import type { CommandModule } from "yargs";
import { note, withFlagNames } from "./terminal.js";

/** What yargs says of arguments that it refuses. */
export class ArgumentError extends Error {}

/** Rewords a complaint of yargs. A misspelt flag comes first, because it is why a required one is missing. */
export async function explainArguments(
  { message }: ArgumentError,
  args: readonly string[],
  commands: readonly CommandModule[],
  flags: readonly string[],
): Promise<UsageError> {
  const { didYouMean } = await import("@codeswitch/base/nearest");
  const names = commands.map(({ command }) => String(command).split(" ")[0]);
  const [command] = args;
  if (!names.includes(command)) {
    const named = command !== undefined && !command.startsWith("-");
    const fault = named ? `Unknown command "${command}".${didYouMean(command, names)}` : "Name a command first.";
    return new UsageError(`${fault} The commands are ${names.join(", ")}. See codeswitch --help.`);
  }
  const help = `See codeswitch ${command} --help.`;
  const plain = (flag: string) => flag.replaceAll("-", "").toLowerCase();
  const known = new Set(flags.flatMap((flag) => [plain(flag), plain(`no-${flag}`)]));
  const typed = args.flatMap((arg) => /^--([^=]+)/.exec(arg)?.[1] ?? []);
  const unknown = typed.find((flag) => !known.has(plain(flag)));
  if (unknown !== undefined) {
    return new UsageError(`Unknown flag --${unknown}.${didYouMean(unknown, flags, (flag) => `--${flag}`)} ${help}`);
  }
  const reworded = message
    .replace(/^Missing required arguments?: (.*)/, (_, missing) => `Missing --${missing.replaceAll(", ", " and --")}`)
    .replace(/^Not enough arguments following: (.*)/, "--$1 needs a value")
    .replace(/^Not enough non-option arguments.*/, "An argument is missing")
    .replace(/^Invalid values:\s+Argument: (\S+), Given: (.*), Choices:/, "Bad value $2 for --$1: choose from");
  return new UsageError(`${reworded.replace(/\s*\n\s*/g, " ").replace(/\.$/, "")}. ${help}`);
}

/** Prints one message and ends the process: with 2 for bad usage, with 1 for anything else. */
export function exitWith(error: unknown, flags: readonly string[] = []): never {
  if (process.env.CODESWITCH_DEBUG) console.error(error);
  const message =
    error instanceof CodeswitchError
      ? withFlagNames(error.message, flags)
      : `Unexpected failure: ${error}. Set CODESWITCH_DEBUG=1 to see where it arose.`;
  note(`codeswitch: ${message}`);
  process.exit(error instanceof UsageError ? 2 : 1);
}

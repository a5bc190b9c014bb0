import { UsageError } from "@codeswitch/base/errors";

/** The flags of the running command, as yargs holds them. */
export interface DeclaredFlags {
  readonly key: object;
  readonly array: readonly string[];
  readonly boolean: readonly string[];
}

/** Refuses what yargs would read wrongly in silence: it takes `--force=yes` as false and `--cmi ""` as 0. */
export function refuseMisreadFlags(args: readonly string[], { key, array, boolean }: DeclaredFlags): void {
  const seen = new Set<string>();
  for (const [k, arg] of args.entries()) {
    const [, flag, attached] = /^--([^=]+)(?:=(.*))?$/s.exec(arg) ?? [];
    if (flag === undefined || !Object.hasOwn(key, flag) || array.includes(flag)) continue;
    if (boolean.includes(flag)) {
      if (attached === undefined || attached === "true" || attached === "false") continue;
      throw new UsageError(`--${flag} takes no value. Give --${flag} or --no-${flag}.`);
    }
    if ((attached ?? args[k + 1]) === "") throw new UsageError(`--${flag} needs a value, but it is empty.`);
    if (seen.has(flag)) throw new UsageError(`--${flag} takes one value, but is given twice.`);
    seen.add(flag);
  }
}

import { readdir } from "node:fs/promises";
import yargs from "yargs";
import { hideBin } from "yargs/helpers";

// Each file in commands/ exports one yargs command and imports the library only in its handler, so --help stays quick.
const folder = new URL("./commands/", import.meta.url);
const names = (await readdir(folder)).filter((name) => name.endsWith(".js"));
const commands = await Promise.all(names.map(async (name) => (await import(new URL(name, folder).href)).default));

await yargs(hideBin(process.argv)).scriptName("codeswitch").command(commands).demandCommand(1).strict().parseAsync();

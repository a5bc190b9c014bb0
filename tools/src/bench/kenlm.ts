// Compares perplexity with KenLM, whose lmplz and query must be on the PATH: node tools/dist/bench/kenlm.js
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { readLines } from "@codeswitch/base";
import { cleanLine } from "@codeswitch/core/read/clean";
import { comparePerplexity } from "@codeswitch/eval";
import { dataPath } from "../data.js";

// Both programs get the same cleaned lines.
const read = async (name: string): Promise<string[]> =>
  (await readLines(dataPath("code-switched/All-CS", name))).map((line) => cleanLine(line, true)).filter(Boolean);
const [train, validation, test] = await Promise.all(["en.train.gz", "en.valid", "en.test"].map(read));

const folder = mkdtempSync(join(tmpdir(), "codeswitch-kenlm-"));
const model = join(folder, "model.arpa");
const run = (program: string, args: string[], lines: string[]): string =>
  execFileSync(program, args, { input: `${lines.join("\n")}\n`, encoding: "utf8", stdio: "pipe" });

const rows = [];
try {
  for (const real of [train.slice(0, 2000), train]) {
    for (const order of [2, 3, 5]) {
      run("lmplz", ["-o", `${order}`, "-S", "200M", "-T", folder, "--discount_fallback", "--arpa", model], real);
      const kenlm = Number(/including OOVs:\s*(\S+)/.exec(run("query", ["-v", "summary", model], test))?.[1]);
      const result = await comparePerplexity({ real, validation, test, order, langs: ["hi", "en"], tokenized: true });
      const ours = result.rows[0].perplexity;
      const difference = 100 * (ours / kenlm - 1);
      if (!(Math.abs(difference) <= 1)) process.exitCode = 1;
      rows.push({
        lines: real.length,
        order,
        ours: ours.toFixed(3),
        kenlm: kenlm.toFixed(3),
        "%": difference.toFixed(4),
      });
    }
  }
} finally {
  rmSync(folder, { recursive: true });
}
console.table(rows);

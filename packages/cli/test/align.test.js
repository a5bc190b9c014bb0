import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { CIPHER_LINKS, cipherPairs, linesOf } from "../../aligner/test/cipher.js";
import { folderWith } from "../../base/test/scratch.js";

const BIN = fileURLToPath(new URL("../../../entries/bin.js", import.meta.url));
// Enough for threads to start, both to train and to align.
const cwd = folderWith({ "many.txt": linesOf(cipherPairs(21_000)) });
const align = (flags, input) =>
  spawnSync(process.execPath, [BIN, ...`align --source fi --target sw --tokenized ${flags}`.split(" ")], {
    cwd,
    input,
    encoding: "utf8",
    maxBuffer: 1 << 24,
  });

test("any number of threads gives the same bytes, and the model aligns a stream", () => {
  const [one, three] = ["1 --save model.bin", "3"].map((flags) =>
    align(`--pairs many.txt --print probabilities --threads ${flags}`),
  );
  expect(one.stderr).toContain("Pairs: 21000. Links: 126000.");
  expect(three.stdout === one.stdout).toBe(true);
  const streamed = align(
    "--pairs - --model model.bin --symmetrize grow-diag-final-and --quiet",
    linesOf(cipherPairs(2, 9)),
  );
  expect([streamed.status, streamed.stdout, streamed.stderr]).toEqual([0, `${CIPHER_LINKS}\n${CIPHER_LINKS}\n`, ""]);
});

test.each([
  ["--pairs many.txt --symmetrize onion", 2, /for --symmetrize: .* Did you mean "union"\?/],
  ["--source-file many.txt", 2, /--source-file with --target-file/],
  ["--pairs many.txt --model many.txt", 1, /many\.txt is not a codeswitch aligner file/],
])("%s exits with %i", (flags, status, message) => {
  expect(align(flags)).toMatchObject({ status, stdout: "", stderr: expect.stringMatching(message) });
});

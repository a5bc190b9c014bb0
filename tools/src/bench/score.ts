// Compares scores and CPU time with sacreBLEU, if that is on the PATH: node tools/dist/bench/score.js [CASE...]
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { dataPath } from "../data.js";

const BIN = fileURLToPath(new URL("../../../entries/bin.js", import.meta.url));
const flores = (code: string) => dataPath(`flores200/devtest/${code}.devtest`);

const ASIAN = ["--tokenize", "zh", "--ter-normalized", "--ter-asian-support"];
const CASES = [
  { name: "Latin", hypothesis: dataPath("released/EN-ZH-V1.txt"), reference: flores("eng_Latn"), flags: [] },
  { name: "Latin-unlike", hypothesis: flores("por_Latn"), reference: flores("spa_Latn"), flags: [] },
  { name: "Chinese", hypothesis: flores("zho_Hant"), reference: flores("zho_Hans"), flags: ASIAN },
  { name: "Tamil", hypothesis: dataPath("released/TA-EN-V1.txt"), reference: flores("tam_Taml"), flags: [] },
];

/** Runs a command that prints JSON. The shell's `times` gives the user and system time of its children. */
function timed(command: readonly string[]) {
  const { status, stdout, stderr } = spawnSync("sh", ["-c", '"$@" && times >&2', "sh", ...command], {
    encoding: "utf8",
  });
  if (status !== 0) throw new Error(`${command[0]} failed: ${stderr}`);
  const parts = [...stderr.matchAll(/(\d+)m([\d.]+)s/g)].slice(-2);
  return { output: JSON.parse(stdout), seconds: parts.reduce((sum, [, m, s]) => sum + 60 * Number(m) + Number(s), 0) };
}

const hasPeer = spawnSync("sacrebleu", ["--version"]).status === 0;
if (!hasPeer) console.error("sacrebleu is not on the PATH, so only codeswitch is timed.");
const metrics = ["--metrics", "bleu", "chrf", "ter"];
const named = process.argv.slice(2);
const chosen = CASES.filter(({ name }) => named.length === 0 || named.includes(name));
const rows = chosen.map(({ name, hypothesis, reference, flags }) => {
  const command = [
    process.execPath,
    BIN,
    "score",
    "--hypothesis",
    hypothesis,
    "--reference",
    reference,
    "--json",
    ...flags,
  ];
  const [ours, all] = [timed([...command, ...metrics]), timed(command)];
  const scores: number[] = [ours.output.bleu, ours.output.chrf, ours.output.ter];
  const row = {
    name,
    scores: scores.map((score) => score.toFixed(2)).join(" "),
    "all five": all.seconds.toFixed(2),
    "CPU s": ours.seconds.toFixed(2),
  };
  if (!hasPeer) return row;
  const peer = timed([
    "sacrebleu",
    reference,
    "-i",
    hypothesis,
    ...metrics,
    "--chrf-word-order",
    "2",
    "-b",
    "-w",
    "6",
    ...flags,
  ]);
  const difference = Math.max(...scores.map((score, k) => Math.abs(score - peer.output[k])));
  if (!(difference <= 0.01)) process.exitCode = 1;
  return {
    ...row,
    "sacreBLEU's": peer.seconds.toFixed(2),
    "times faster": (peer.seconds / ours.seconds).toFixed(1),
    "largest difference": difference.toFixed(6),
  };
});
console.table(rows);

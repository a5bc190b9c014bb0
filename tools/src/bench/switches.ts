// How many switches people's word alignments confirm, with the shipped confidence weights and with weights fitted
// without the language that is measured.
import { TARGETS } from "@codeswitch/core/generate/variants";
import { shippedWeights } from "@codeswitch/core/spans/regression";
import { GOLD_LANGUAGES } from "../gold.js";
import { examplesOf, fitWeights } from "../switches/regression.js";
import { mean, type Score, scoreTrial } from "../switches/score.js";
import { loadTrials } from "../switches/trials.js";

const trials = await loadTrials();
const examples = trials.map(examplesOf);
const heldOut = new Map(
  GOLD_LANGUAGES.map((left) => [left, fitWeights(examples.filter((_, k) => trials[k].language !== left))]),
);
const precision = (switches: Score["switches"]): number => 100 * mean(switches.map(({ isRight }) => Number(isRight)));

function printRow(name: string, values: readonly number[]): void {
  console.log(`| ${name} | ${[...values, mean(values)].map((value) => value.toFixed(1)).join(" | ")} |`);
}

const unseen: Score["switches"][] = [];
for (const englishSide of ["matrix", "embedded"]) {
  const own = trials.filter((trial) => trial.englishSide === englishSide);
  const shipped = own.map((trial) => scoreTrial(trial, shippedWeights("confidence"), Object.values(TARGETS)));
  const leftOut = own.map((trial) => scoreTrial(trial, heldOut.get(trial.language) ?? [], [TARGETS.v1])[0]);
  console.log(
    `\n| English ${englishSide} | ${GOLD_LANGUAGES.join(" | ")} | Mean |\n${"| --- ".repeat(GOLD_LANGUAGES.length + 2)}|`,
  );
  Object.keys(TARGETS).forEach((variant, v) => {
    printRow(
      `${variant}, % right`,
      shipped.map((scores) => precision(scores[v].switches)),
    );
    printRow(
      `${variant}, CMI`,
      shipped.map((scores) => scores[v].cmi),
    );
  });
  printRow(
    "v1, words a switch",
    shipped.map(([{ switches }]) => mean(switches.map(({ words }) => words))),
  );
  printRow(
    "v1, % right, language left out",
    leftOut.map(({ switches }) => precision(switches)),
  );
  unseen.push(...leftOut.map(({ switches }) => switches));
}

console.log("\n| Confidence | Switches | % right |\n| --- | --- | --- |");
for (const [low, high] of [
  [0.5, 0.75],
  [0.75, 0.85],
  [0.85, 0.95],
  [0.95, 1],
]) {
  const band = unseen.flat().filter(({ confidence }) => confidence >= low && confidence < high);
  console.log(`| ${low} to ${high} | ${band.length} | ${precision(band).toFixed(1)} |`);
}

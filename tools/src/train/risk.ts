// Fits the risk of a fault to the labelled switches of Flores dev, and writes models/risk.json. For each language pair
// it prints how well weights that were fitted without that pair tell its faults.
import { readdir } from "node:fs/promises";
import { chanceOf } from "@codeswitch/core/spans/regression";
import { dataPath } from "../data.js";
import { LABELS, labelledExamples } from "../switches/labels.js";
import { fitWeights, saveWeights } from "../switches/regression.js";
import { mean } from "../switches/score.js";
import { fitWith } from "../switches/trials.js";

const names = (await readdir(LABELS)).flatMap((file) => /^(.+)\.tsv$/.exec(file)?.[1] ?? []);
const pairs: Awaited<ReturnType<typeof labelledExamples>>[] = [];
for (const name of names) {
  const [matrixLang, embeddedLang] = name.split("-");
  pairs.push(
    await labelledExamples(
      name,
      await fitWith({ matrixLang, embeddedLang, flores: dataPath("flores200"), split: "dev" }),
    ),
  );
}
const fitTo = (some: typeof pairs) => fitWeights([some.flatMap(({ listed, unlisted }) => [...listed, ...unlisted])]);
await saveWeights("risk", fitTo(pairs));

console.log("| Pair | Switches | % faults in the safer half | In the other half |\n| --- | --- | --- | --- |");
for (const [k, { listed }] of pairs.entries()) {
  const weights = fitTo(pairs.toSpliced(k, 1));
  const faults = listed
    .toSorted((a, b) => chanceOf(a.features, weights) - chanceOf(b.features, weights))
    .map(({ truth }) => 100 * truth);
  const halves = [faults.slice(0, faults.length / 2), faults.slice(faults.length / 2)];
  console.log(`| ${names[k]} | ${faults.length} | ${halves.map((half) => mean(half).toFixed(1)).join(" | ")} |`);
}

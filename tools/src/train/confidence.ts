// Fits the weights of switch confidence, which all languages share, and writes models/confidence.json.
import { writeFile } from "node:fs/promises";
import { assetPath } from "@codeswitch/base";
import { WEIGHTS_FILE } from "@codeswitch/core/spans/confidence";
import { EVIDENCE } from "@codeswitch/core/spans/evidence";
import { examplesOf, fitWeights } from "../switches/regression.js";
import { loadTrials } from "../switches/trials.js";

const fitted = fitWeights((await loadTrials()).map(examplesOf));
const weights = Object.fromEntries(EVIDENCE.map((name, k) => [name, Number(fitted[k].toFixed(3))]));
await writeFile(assetPath("models", WEIGHTS_FILE), `${JSON.stringify({ formatVersion: 1, weights }, null, 2)}\n`);
console.table(weights);

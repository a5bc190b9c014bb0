// Fits the weights of switch confidence, which all languages share, and writes models/confidence.json.
import { examplesOf, fitWeights, saveWeights } from "../switches/regression.js";
import { loadTrials } from "../switches/trials.js";

await saveWeights("confidence", fitWeights((await loadTrials()).map(examplesOf)));

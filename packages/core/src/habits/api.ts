export { type LearnOptions, type LearnSummary, learnSwitchModel } from "./learn.js";

export { type AnalyzeFileOptions, analyzeFile, loadTextAnalyzer, type TextAnalyzerOptions } from "./library.js";
export { type TrainAnalyzerOptions, type TrainingReport, trainAnalyzer } from "./train/library.js";

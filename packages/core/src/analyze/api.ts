export { type Analyzer, analyze, loadAnalyzer } from "./analyzer.js";

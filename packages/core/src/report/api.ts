export type { Scores } from "./figures.js";
export { type ReportOptions, renderReport, type WriteReportOptions, writeReport } from "./library.js";

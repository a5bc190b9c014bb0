export { type Identifier, type IdentifierOptions, loadLanguageIdentifier } from "./identify.js";
export { type Measurement, type MeasureOptions, measureMixing, type SentenceMeasure } from "./measure.js";
export { type Metrics, mixingMetrics, type Tagged } from "./metrics.js";

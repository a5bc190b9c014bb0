export type { Interval } from "./bootstrap.js";
export {
  comparePerplexity,
  type PerplexityOptions,
  type PerplexityResult,
  type PerplexityRow,
} from "./perplexity/compare.js";
export type { PromptsOptions } from "./prompts/options.js";
export { buildPrompts } from "./prompts/prompts.js";
export type { ScoreOptions } from "./score/options.js";
export { type ScoreResult, type ScoreRow, scoreTranslations } from "./score/score.js";
export type { MetricName } from "./score/statistics.js";
export { meteorTokens, rougeTokens } from "./score/tokens.js";
export { type PromptRequest, ServerError, type TranslateOptions } from "./translate/options.js";
export { type TranslateResult, translateRequests } from "./translate/translate.js";

export {
  comparePerplexity,
  type PerplexityOptions,
  type PerplexityResult,
  type PerplexityRow,
} from "./perplexity/compare.js";

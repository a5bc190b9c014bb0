export {
  type Dictionary,
  type DictionaryEntry,
  readDictionary,
  shippedDictionary,
} from "@codeswitch/aligner/dictionary/api";
export { formatDictionary, type LearnDictionaryOptions, type LearnedDictionary, learnDictionary } from "./learn.js";
export type { LearnedEntry } from "./tally.js";

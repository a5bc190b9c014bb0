export type { Dictionary, DictionaryEntry, WordClass } from "./entry.js";
export { orientDictionary } from "./orient.js";
export { readDictionary } from "./read.js";
export { shippedDictionary, shippedLanguages } from "./shipped.js";

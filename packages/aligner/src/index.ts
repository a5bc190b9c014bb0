export type { Dictionary, DictionaryEntry } from "./dictionary/entry.js";
export type { LinkMatrix } from "./links.js";

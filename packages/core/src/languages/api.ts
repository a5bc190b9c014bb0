export type { Language } from "./language.js";
export { loadLanguage } from "./load.js";

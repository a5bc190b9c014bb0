export type { Repairs } from "./clean.js";
export type { Pair } from "./options.js";
export type { InputReport } from "./walk.js";

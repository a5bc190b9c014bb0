export * from "./assets.js";
export * from "./errors.js";
export * from "./lines.js";
export * from "./options.js";
export * from "./random.js";
export * from "./stored.js";

export { loadRomanizer, type Romanizer } from "./romanizer.js";

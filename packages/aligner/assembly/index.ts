export { applyBoosts } from "./boosts";
export { hmm } from "./hmm";
export { ibm } from "./ibm";
export { BAND, JUMP_TABLE, LANES, MAX_WORDS, reserve } from "./layout";
export { findAbove, outerProduct, raised, transpose } from "./matrix";

import type { Profile } from "../../language.js";
import { wordSet } from "../../words.js";

export default {
  wordBreak: /(?<=(?:^|['’])(?:[cdlmnstv]|\p{L}{2,12})['’])(?!s$)/iu,
  abbreviations: wordSet("sig dott dr prof ing avv on st ecc"),
} satisfies Profile;

import type { Profile } from "../../language.js";
import { porterStemmer } from "../../stemmers.js";
import { wordSet } from "../../words.js";
import { grammar } from "./grammar.js";
import { expressions, functionWords, negators } from "./words.js";

export default {
  functionWords,
  grammar,
  negators,
  expressions,
  stem: porterStemmer("_it"),
  wordBreak: /(?<=(?:^|['’])(?:[cdlmnstv]|\p{L}{2,12})['’])(?!s$)/iu,
  abbreviations: wordSet("sig dott dr prof ing avv on st ecc"),
} satisfies Profile;

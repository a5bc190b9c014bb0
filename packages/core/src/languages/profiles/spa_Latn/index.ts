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
  stem: porterStemmer("_es"),
  abbreviations: wordSet("sr sra srta dr dra prof ud uds etc ee uu aprox"),
} satisfies Profile;

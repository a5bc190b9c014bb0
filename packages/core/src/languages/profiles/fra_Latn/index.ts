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
  stem: porterStemmer("_fr"),
  wordBreak: /(?<=(?:^|['’])(?:[cdjlmnst]|qu|jusqu|lorsqu|puisqu|quoiqu)['’])/i,
  abbreviations: wordSet("mm mme dr st ste etc av apr env cf"),
} satisfies Profile;

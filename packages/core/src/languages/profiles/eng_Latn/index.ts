import type { Profile } from "../../language.js";
import { porterStemmer } from "../../stemmers.js";
import { wordSet } from "../../words.js";
import { units } from "./forms.js";
import { grammar } from "./grammar.js";
import { expressions, functionWords, negators } from "./words.js";

export default {
  functionWords,
  basicVerbs:
    wordSet(`say tell go come get give take make put let keep bring see know want seem become do have call find look
    remain appear think hear wish die stay mean lie`),
  grammar,
  units,
  negators,
  expressions,
  stem: porterStemmer(""),
  wordBreak: /(?=n['’]t$|['’](?:s|re|ve|ll|d|m)$)/i,
  abbreviations: wordSet("mr mrs ms dr prof st mt jr sr gen gov sen rep lt col sgt rev inc ltd corp co vs etc approx"),
} satisfies Profile;

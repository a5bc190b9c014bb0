import type { Profile } from "../../language.js";
import { wordSet } from "../../words.js";
import { grammar } from "./grammar.js";
import { expressions, functionWords, negators } from "./words.js";

export default {
  basicVerbs: wordSet("使 让 令 不让 使得 说 称 有 做 来 去 看来 成为"),
  functionWords,
  grammar,
  negators,
  expressions,
} satisfies Profile;

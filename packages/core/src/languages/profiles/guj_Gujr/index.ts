import type { Profile } from "../../language.js";
import { grammarOf } from "../../morphology/grammar.js";
import { wordSet } from "../../words.js";
import { morphology } from "./morphology.js";
import { functionWords, negators, stem } from "./words.js";

export default {
  functionWords,
  negators,
  stem,
  grammar: { ...grammarOf(morphology), degreeWords: wordSet("સૌથી વધુ વધારે"), articles: wordSet("એક") },
} satisfies Profile;

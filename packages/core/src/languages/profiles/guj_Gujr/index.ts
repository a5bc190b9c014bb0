import type { Profile } from "../../language.js";
import { grammarOf } from "../../morphology/grammar.js";
import { expressionList, wordSet } from "../../words.js";
import { morphology } from "./morphology.js";
import { functionWords, negators, stem } from "./words.js";

export default {
  functionWords,
  negators,
  stem,
  expressions: expressionList(
    `બીજી બાજુ, બીજી તરફ, ઓછામાં ઓછા, ઓછામાં ઓછી, ઓછામાં ઓછું, ઓછામાં ઓછો, વધુમાં વધુ, મોટા ભાગના, મોટા ભાગે, ઘણી વાર, ઘણી વખત`,
  ),
  grammar: { ...grammarOf(morphology), degreeWords: wordSet("સૌથી વધુ વધારે"), articles: wordSet("એક") },
} satisfies Profile;

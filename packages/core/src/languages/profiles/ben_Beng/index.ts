import type { Profile } from "../../language.js";
import { grammarOf } from "../../morphology/grammar.js";
import { expressionList, wordSet } from "../../words.js";
import { morphology } from "./morphology.js";
import { functionWords, negators, stem } from "./words.js";

export default {
  functionWords,
  negators,
  stem,
  expressions: expressionList(`অন্য দিকে, শেষ পর্যন্ত, মাঝে মাঝে, বেশির ভাগ, এক সাথে, পক্ষ থেকে, সত্যি বলতে`),
  grammar: {
    ...grammarOf(morphology),
    degreeWords: wordSet("সবচেয়ে আরও আরো বেশি"),
    articles: wordSet("একটি একটা একজন"),
  },
} satisfies Profile;

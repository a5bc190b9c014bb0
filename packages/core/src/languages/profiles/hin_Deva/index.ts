import type { Profile } from "../../language.js";
import { grammarOf } from "../../morphology/grammar.js";
import { expressionList, wordSet } from "../../words.js";
import { formOf, morphology } from "./morphology.js";
import { functionWords, negators, stem } from "./words.js";

export default {
  functionWords,
  negators,
  stem,
  expressions: expressionList(
    `दूसरी ओर, दूसरी तरफ, दूसरी तरफ़, आम तौर, कम से कम, एक दूसरे, उदाहरण के लिए, साथ साथ, कभी कभी, चारों ओर, ज़्यादा से ज़्यादा, अधिक से अधिक`,
  ),
  grammar: { ...grammarOf(morphology), formOf, degreeWords: wordSet("सबसे ज़्यादा ज्यादा अधिक"), articles: wordSet("एक") },
} satisfies Profile;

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
    `yanı sıra, en az, en azından, öte yandan, diğer yandan, aynı zamanda, pek çok, zaman zaman, söz konusu, göz önünde, göz önüne, açık ara, her zaman, hiçbir zaman, bir araya, ev sahipliği, ev sahibi, hemen hemen, aşağı yukarı`,
  ),
  grammar: { ...grammarOf(morphology), degreeWords: wordSet("daha en"), articles: wordSet("bir") },
} satisfies Profile;

import { wordAt } from "../../../join/spans.js";
import type { Profile } from "../../language.js";
import { grammarOf } from "../../morphology/grammar.js";
import { expressionList, wordSet } from "../../words.js";
import { morphology } from "./morphology.js";
import { functionWords, negators, stem } from "./words.js";

/** Peoples and languages are written with a capital. */
const PEOPLE =
  /^(?:alman|amerikan|arap|çin|ermeni|fransız|hint|ingiliz|ispanyol|italyan|japon|rus|türk|yunan|\p{L}{3,}(?:ya|upa|ika|anda|stan)lı)(?:l[ae]r|[cç][ae]|li|$)/u;

export default {
  functionWords,
  negators,
  stem,
  expressions: expressionList(
    `yanı sıra, en az, en azından, öte yandan, diğer yandan, aynı zamanda, pek çok, zaman zaman, söz konusu, göz önünde, göz önüne, açık ara, her zaman, hiçbir zaman, bir araya, ev sahipliği, ev sahibi, hemen hemen, aşağı yukarı`,
  ),
  grammar: {
    ...grammarOf(morphology),
    degreeWords: wordSet("daha en"),
    articles: wordSet("bir"),
    keepsCapital: (sentence, position) => PEOPLE.test(wordAt(sentence, position)),
  },
} satisfies Profile;

import type { Profile } from "../../language.js";
import { porterStemmer } from "../../stemmers.js";
import { wordSet } from "../../words.js";

const negators = wordSet("inte ej aldrig ingen inget inga ingenting utan");

export default {
  negators,
  functionWords: new Set([
    ...negators,
    ...wordSet(`
      en ett den det de denna detta dessa varje alla någon något några jag du han hon vi ni man mig dig sig oss dem
      honom henne min din sin sitt sina hans hennes dess vår deras som vad vem vilken vilket vilka i på av till för
      med från om vid under över efter före mellan mot genom hos och eller men att när där eftersom medan än så är
      var varit vara har hade haft ha blir blev bli ska skulle kan kunde måste bör kommer
    `),
  ]),
  stem: porterStemmer("_sv"),
  grammar: { articles: wordSet("en ett"), degreeWords: wordSet("mer mest") },
} satisfies Profile;

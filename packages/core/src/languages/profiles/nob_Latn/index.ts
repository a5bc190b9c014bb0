import type { Profile } from "../../language.js";
import { porterStemmer } from "../../stemmers.js";
import { wordSet } from "../../words.js";

const negators = wordSet("ikke aldri ingen intet ingenting uten");

export default {
  negators,
  functionWords: new Set([
    ...negators,
    ...wordSet(`
      en ei et den det de denne dette disse hver alle noen noe jeg du han hun vi dere man meg deg seg oss dem ham
      henne min din sin sitt sine hans hennes vår deres som hva hvem i på av til for med fra om ved under over etter
      før mellom mot gjennom hos og eller men at å når da hvor hvis fordi mens enn så er var vært være har hadde
      hatt ha blir ble bli blitt skal skulle kan kunne må bør vil ville
    `),
  ]),
  stem: porterStemmer("_no"),
  grammar: { articles: wordSet("en ei et"), degreeWords: wordSet("mer mest") },
} satisfies Profile;

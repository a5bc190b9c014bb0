import type { Profile } from "../../language.js";
import { snowballStemmer } from "../../stemmers.js";
import { wordSet } from "../../words.js";

const negators = wordSet("ikke aldrig ingen intet uden");

export default {
  negators,
  functionWords: new Set([
    ...negators,
    ...wordSet(`
      en et den det de denne dette disse hver alle nogen noget nogle jeg du han hun vi man mig dig sig os dem ham
      hende min din sin sit sine hans hendes dens vores deres som der hvad hvem hvilket i på af til for med fra om
      ved under over efter før mellem mod gennem hos og eller men at når da hvor hvis fordi mens end så er var været
      være har havde haft have bliver blev blive blevet skal skulle kan kunne må bør vil ville
    `),
  ]),
  stem: snowballStemmer("danish"),
  grammar: { articles: wordSet("en et"), degreeWords: wordSet("mere mest") },
} satisfies Profile;

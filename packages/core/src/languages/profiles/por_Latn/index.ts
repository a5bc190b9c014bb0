import type { Profile } from "../../language.js";
import { porterStemmer } from "../../stemmers.js";
import { wordSet } from "../../words.js";

const negators = wordSet("não nunca jamais nem nada ninguém nenhum nenhuma sem");

export default {
  negators,
  functionWords: new Set([
    ...negators,
    ...wordSet(`
      o a os as um uma uns umas de do da dos das em no na nos nas num numa ao à aos às por pelo pela pelos pelas
      para com sobre entre até desde contra após durante sob este esta estes estas isto esse essa esses essas isso
      aquele aquela deste desta desse dessa neste nesta nesse nessa meu minha seu sua seus suas nosso nossa dele
      dela deles cada qualquer algum alguma alguns algumas todo toda todos todas eu tu ele ela nós você vocês eles
      elas me te se lhe lhes que quem qual quais cujo onde quando como e ou mas porque embora enquanto pois mais
      menos ser é são era eram foi foram será serão seria seja sejam sido sendo estar está estão estava estavam ter
      tem têm tinha tinham há havia pode podem poderia deve devem vai vão
    `),
  ]),
  stem: porterStemmer("_pt"),
  grammar: { articles: wordSet("o a os as um uma"), degreeWords: wordSet("mais"), reflexives: wordSet("se") },
} satisfies Profile;

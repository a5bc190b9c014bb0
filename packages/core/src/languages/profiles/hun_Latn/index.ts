import { hostPlainly, refitBefore } from "../../../join/hosting.js";
import { wordAt } from "../../../join/spans.js";
import type { Profile } from "../../language.js";
import { snowballStemmer } from "../../stemmers.js";
import { wordSet } from "../../words.js";

const negators = wordSet("nem ne sem se nincs nincsenek soha senki semmi nélkül");

export default {
  negators,
  functionWords: new Set([
    ...negators,
    ...wordSet(`
      a az egy ez ezt azt ezek azok ezen ennek annak ebben abban ezzel azzal e én te ő mi ti ők ön őket neki nekik
      maga magát aki akik ami amit amely amelyet amelyek amelynek ki minden néhány olyan ilyen és s vagy de hanem
      hogy ha mert mivel bár mint amikor ahol míg pedig is valamint azonban meg el fel le be után előtt alatt felett
      között mellett miatt szerint által során óta ellen felé keresztül számára van vannak volt voltak lesz lenne
      lehet kell fog fognak való
    `),
  ]),
  stem: snowballStemmer("hungarian"),
  grammar: {
    articles: wordSet("a az egy"),
    host(site, loan) {
      const hosting = hostPlainly(site, loan);
      const isArticle = /^az?$/.test(wordAt(site.matrix.sentence, site.matrix.start - 1)) && site.kind !== "verb";
      return isArticle ? refitBefore(site, hosting, loan.vowelFirst ? "az" : "a") : hosting;
    },
  },
} satisfies Profile;

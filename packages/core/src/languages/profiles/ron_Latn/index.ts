import type { Profile } from "../../language.js";
import { snowballStemmer } from "../../stemmers.js";
import { wordSet } from "../../words.js";

const negators = wordSet("nu niciodată nimeni nimic nici niciun nicio fără");

export default {
  negators,
  functionWords: new Set([
    ...negators,
    ...wordSet(`
      un o unui unei niște al a ai ale cel cea cei cele acest această acești aceste acesta aceasta acestea eu tu el
      ea noi voi ei ele se își îl îi le lui lor său sa sale care ce cine fiecare toate toți de la în pe cu din prin
      pentru despre după între sub peste până spre către dintre și sau dar iar că să dacă deoarece când unde cum ca
      decât mai fi este e sunt era erau fost fie am are au va vor ar poate pot trebuie
    `),
  ]),
  stem: snowballStemmer("romanian"),
  grammar: { articles: wordSet("un o"), degreeWords: wordSet("mai") },
} satisfies Profile;

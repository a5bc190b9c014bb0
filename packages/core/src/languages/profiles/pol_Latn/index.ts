import type { Profile } from "../../language.js";
import { wordSet } from "../../words.js";

const negators = wordSet("nie nigdy nikt nic żaden żadna żadne żadnych ani bez");

export default {
  negators,
  functionWords: new Set([
    ...negators,
    ...wordSet(`
      w we na z ze do o od po za u przy przed pod nad między przez dla według podczas i a oraz ale lub albo czy że
      aby żeby gdy kiedy jeśli ponieważ bo niż jak jako gdzie ja ty on ona ono my wy oni one mnie mi go mu nim niej
      nas nam was ich im nich je się sobie siebie mój nasz jego jej swój swoje swoich ten ta to te tego tej tym tych
      tę który która które którzy którego której którym których co kto każdy wszystkie być jest są był była było
      byli były będzie będą by został została zostało zostały może mogą można musi bardziej
    `),
  ]),
  grammar: { degreeWords: wordSet("bardziej najbardziej") },
} satisfies Profile;

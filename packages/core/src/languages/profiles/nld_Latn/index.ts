import type { Profile } from "../../language.js";
import { porterStemmer } from "../../stemmers.js";
import { wordSet } from "../../words.js";

const negators = wordSet("niet geen nooit niemand niets noch zonder");

export default {
  negators,
  functionWords: new Set([
    ...negators,
    ...wordSet(`
      de het een deze dit die dat elk elke ieder iedere alle sommige mijn jouw je zijn haar ons onze uw hun ik jij u
      hij zij ze wij we jullie men me mij hem hen zich er wie wat welke iets iemand van in op aan te voor met door
      bij naar uit over om tot tegen tussen onder na sinds tijdens volgens vanaf binnen per en of maar want als dan
      omdat terwijl hoewel toen wanneer waar hoe zodat ben bent is was waren geweest heb hebt heeft hebben had
      hadden word wordt worden werd werden zal zult zullen zou zouden kan kunt kunnen kon konden moet moeten moest
      mag mogen wil willen
    `),
  ]),
  stem: porterStemmer("_nl"),
  grammar: { articles: wordSet("de het een"), degreeWords: wordSet("meer meest"), reflexives: wordSet("zich") },
} satisfies Profile;

import type { Profile } from "../../language.js";
import { snowballStemmer } from "../../stemmers.js";
import { wordSet } from "../../words.js";

const negators = wordSet("ei en et emme ette eivät eikä älä ilman");

export default {
  negators,
  functionWords: new Set([
    ...negators,
    ...wordSet(`
      minä sinä hän me te he se ne sen sitä siitä siinä siihen niiden niitä hänen häntä heidän meidän tämä tämän
      tätä nämä näiden tuo joka jotka jonka jota joita joiden jossa mikä mitä kuka kaikki jokin ja sekä tai vai
      mutta vaan että jos kun koska vaikka kuin jotta kanssa jälkeen ennen aikana mukaan kautta vuoksi välillä olla
      on ovat oli olivat ollut olleet ole olisi olen olet voi voivat voidaan täytyy
    `),
  ]),
  stem: snowballStemmer("finnish"),
} satisfies Profile;

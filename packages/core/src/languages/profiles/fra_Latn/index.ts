import type { Profile } from "../../language.js";
import { wordSet } from "../../words.js";

export default {
  wordBreak: /(?<=(?:^|['’])(?:[cdjlmnst]|qu|jusqu|lorsqu|puisqu|quoiqu)['’])/i,
  abbreviations: wordSet("mm mme dr st ste etc av apr env cf"),
} satisfies Profile;

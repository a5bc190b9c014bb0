import { wordAt } from "../../../join/spans.js";
import type { Morphology } from "../../morphology/morphology.js";
import { wordSet } from "../../words.js";
import { compoundAround } from "./compounds.js";
import { inflectLoan, shed } from "./nouns.js";
import { hasCase, isMisread } from "./reading.js";
import { isFormOf, isVerb, lendVerb, lightVerbFor } from "./verbs.js";
import { functionWords } from "./words.js";

const LIGHT_VERBS = wordSet("et edil ettir ettiril ol olun yap yapıl kıl");
const SUPPORT_VERBS = wordSet(
  "ver veril al alın çık çıkar çıkarıl gel getir getiril sür göster geç geçir at koy bulun",
);

export const morphology: Morphology = {
  functionWords,
  particles: wordSet("da de bile dahi"),
  adverbial: /^(?:olarak|(?:bir )?(?:şekilde|biçimde)|ölçüde|derecede) /,
  isLightVerb: (sentence, at) => wordAt(sentence, at) !== "olarak" && isFormOf(LIGHT_VERBS, wordAt(sentence, at)),
  isSupportVerb: (word) => isFormOf(SUPPORT_VERBS, word),
  isVerb,
  lightVerbFor,
  lendVerb,
  hasCase,
  compoundAround,
  inflect: inflectLoan,
  shed,
  isMisread,
};

import type { Profile } from "../../language.js";
import { porterStemmer } from "../../stemmers.js";
import { wordSet } from "../../words.js";
import { grammar } from "./grammar.js";
import { expressions, functionWords, negators } from "./words.js";

export default {
  functionWords,
  units: wordSet("uhr"),
  basicVerbs: wordSet("bekannt bekennen geben machen gehen kommen lassen halten stellen bringen führen sorgen"),
  grammar,
  negators,
  expressions,
  stem: porterStemmer("_de"),
  abbreviations: wordSet("dr prof st nr bzw ca usw etc vgl evtl ggf inkl sog mio mrd chr jh"),
} satisfies Profile;

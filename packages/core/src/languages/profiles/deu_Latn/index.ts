import type { Profile } from "../../language.js";
import { wordSet } from "../../words.js";

export default {
  abbreviations: wordSet("dr prof st nr bzw ca usw etc vgl evtl ggf inkl sog mio mrd chr jh"),
} satisfies Profile;

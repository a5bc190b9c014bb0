import type { Profile } from "../../language.js";
import { wordSet } from "../../words.js";

export default {
  abbreviations: wordSet("sr sra srta dr dra prof ud uds etc ee uu aprox"),
} satisfies Profile;

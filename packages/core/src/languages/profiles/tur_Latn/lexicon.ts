import { loadLexicon } from "../../morphology/lexicon.js";
import { parse } from "./parse.js";

export const lexicon = await loadLexicon("tur_Latn", parse);

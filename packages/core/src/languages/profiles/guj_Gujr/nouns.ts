import { peeler, plainSuffix } from "../../morphology/reading.js";
import { list } from "../../morphology/strip.js";

export const PLURAL = "ઓ";
export const GENITIVES = list("નો ની નું ના નાં");

const CONSONANT = /[ક-હ]$/;
const VOWEL = /[^ક-હ્]$/;

export const parse = peeler(
  [
    ...[...GENITIVES, ...list("ને માં માંથી માંના માંનો માંની માંનું થી વાળો વાળી વાળું વાળા રૂપે પૂર્વક ભરમાં")].map((name) =>
      plainSuffix(name, name, /[^્]$/),
    ),
    plainSuffix("એ", "એ"),
    plainSuffix("એ", "ે", CONSONANT),
  ],
  [plainSuffix(PLURAL, "ઓ", VOWEL), plainSuffix(PLURAL, "ો", CONSONANT)],
);

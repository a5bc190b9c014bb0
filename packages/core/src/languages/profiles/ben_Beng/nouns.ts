import { peeler, plainSuffix } from "../../morphology/reading.js";
import { list } from "../../morphology/strip.js";

export const GENITIVE = "এর";
export const LOCATIVE = "এ";
export const PLURALS = list("গুলি গুলো গুলা সমূহ গণ রা দের");

const VOWEL = /[অ-ঔা-ৌ]$/;
const CONSONANT = /[ক-হ\u09bc]$/;
/** Stems of one syllable, and those that end in a full vowel or ং, take a glide: পায়ের, বইয়ের. */
const GLIDING = /^.[া-ৌ]$|[ইউওং]$/;

const AFTER_VOWEL = new Map([
  [LOCATIVE, "তে"],
  [GENITIVE, "র"],
]);

export const parse = peeler(
  [plainSuffix("ই", "ই"), plainSuffix("ও", "ও")],
  [
    plainSuffix(GENITIVE, "র", VOWEL),
    plainSuffix(GENITIVE, "ের", CONSONANT),
    plainSuffix(GENITIVE, "য়ের", GLIDING),
    plainSuffix(GENITIVE, "-এর"),
    plainSuffix(GENITIVE, "-র"),
    plainSuffix(LOCATIVE, "ে", CONSONANT),
    plainSuffix(LOCATIVE, "য়", /[াো]$/),
    plainSuffix(LOCATIVE, "য়ে", GLIDING),
    plainSuffix(LOCATIVE, "তে", VOWEL),
    plainSuffix(LOCATIVE, "-এ"),
    plainSuffix(LOCATIVE, "-তে"),
    plainSuffix("কে", "কে"),
    ...list("ভাবে যুক্ত সম্পন্ন ভিত্তিক সহ হীন ব্যাপী জুড়ে").map((name) => plainSuffix(name, name)),
  ],
  [...[...PLURALS, "টি", "টা"].map((name) => plainSuffix(name, name)), plainSuffix("রা", "েরা", CONSONANT)],
);

/** Spells suffixes as they stand after a foreign word, which is given in Latin letters, and a hyphen. */
export function spell(suffixes: readonly string[], word: string): string {
  return suffixes.reduce((ending, suffix) => {
    if (ending === "") return (/(?:[aiouy]|ee|^TV)$/i.test(word) && AFTER_VOWEL.get(suffix)) || suffix;
    if (suffix === GENITIVE) return ending + (VOWEL.test(ending) ? "র" : "ের");
    if (suffix === LOCATIVE) return ending + (VOWEL.test(ending) ? "তে" : "ে");
    return ending + suffix;
  }, "");
}

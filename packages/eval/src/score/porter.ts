import { remembered } from "./remembered.js";

// Porter (1980) with the amendments that NLTK makes by default. Both ROUGE-L and METEOR are defined by that variant,
// and METEOR looks stems up in WordNet, so natural's "sai" for "say" would change scores.

/** A step's endings, each with what replaces it after a colon. Only the longest that a word has is tried. */
function endings(list: string): [ending: string, replacement: string][] {
  const rules = list.split(/\s+/).map((rule): [string, string] => [rule.split(":")[0], rule.split(":")[1] ?? ""]);
  return rules.sort((a, b) => b[0].length - a[0].length);
}

const PLURALS = endings("sses:ss ies:i ss:ss s");
const DOUBLE_SUFFIXES = endings(`ational:ate tional:tion enci:ence anci:ance izer:ize bli:ble entli:ent eli:e ousli:ous
  ization:ize ation:ate ator:ate alism:al iveness:ive fulness:ful ousness:ous aliti:al iviti:ive biliti:ble fulli:ful`);
const DERIVATIONS = endings("icate:ic ative alize:al iciti:ic ical:ic ful ness");
const SUFFIXES = endings("al ance ence er ic able ible ant ement ment ent ion ou ism ate iti ous ive ize");
const IRREGULAR = new Map(
  endings(`skies:sky dying:die lying:lie tying:tie innings:inning outings:outing cannings:canning sky:sky news:news
    inning:inning outing:outing canning:canning howe:howe proceed:proceed exceed:exceed succeed:succeed`),
);

/** The word as c for a consonant and v for a vowel. A y after a consonant is a vowel. */
function shapeOf(word: string): string {
  let [shape, last] = ["", ""];
  for (const letter of word) {
    last = "aeiou".includes(letter) || (letter === "y" && last === "c") ? "v" : "c";
    shape += last;
  }
  return shape;
}

const measure = (stem: string): number => shapeOf(stem).split("vc").length - 1;

/** As in "hop" and "us", which had an e before their ending. */
const endsShort = (stem: string): boolean =>
  shapeOf(stem) === "vc" || (shapeOf(stem).endsWith("cvc") && !/[wxy]$/.test(stem));

function replaceEnding(word: string, rules: ReturnType<typeof endings>, least: number): string {
  const rule = rules.find(([ending]) => word.endsWith(ending));
  if (!rule) return word;
  const stem = word.slice(0, -rule[0].length);
  return measure(stem) >= least && (rule[0] !== "ion" || /[st]$/.test(stem)) ? stem + rule[1] : word;
}

function withoutInflection(given: string): string {
  const word = /^.ies$/.test(given) ? given.slice(0, -1) : replaceEnding(given, PLURALS, 0);
  if (word.endsWith("ied")) return word.slice(0, word.length === 4 ? -1 : -2);
  if (word.endsWith("eed")) return measure(word.slice(0, -3)) > 0 ? word.slice(0, -1) : word;
  const stem = word.replace(/(?:ed|ing)$/, "");
  if (stem === word || !shapeOf(stem).includes("v")) return word;
  if (/(?:at|bl|iz)$/.test(stem)) return `${stem}e`;
  if (/(.)\1$/.test(stem) && shapeOf(stem).endsWith("c")) return /[lsz]$/.test(stem) ? stem : stem.slice(0, -1);
  return measure(stem) === 1 && endsShort(stem) ? `${stem}e` : stem;
}

function stem(given: string): string {
  if (given.length <= 2 || IRREGULAR.has(given)) return IRREGULAR.get(given) ?? given;
  let word = withoutInflection(given);
  if (word.length > 2 && word.endsWith("y") && shapeOf(word).endsWith("cv")) word = `${word.slice(0, -1)}i`;
  if (word.endsWith("alli") && measure(word.slice(0, -4)) > 0) word = word.slice(0, -2);
  if (word.endsWith("logi") && measure(word.slice(0, -3)) > 0) word = word.slice(0, -1);
  word = replaceEnding(replaceEnding(replaceEnding(word, DOUBLE_SUFFIXES, 1), DERIVATIONS, 1), SUFFIXES, 2);
  const short = word.slice(0, -1);
  if (word.endsWith("e") && measure(short) > (endsShort(short) ? 1 : 0)) word = short;
  return word.endsWith("ll") && measure(word) > 1 ? word.slice(0, -1) : word;
}

/** The stem of a lower-case English word. */
export const porterStem = remembered(stem);

import { loadLanguage } from "../dist/languages/load.js";
import { loadRomanizer } from "../dist/romanize/romanizer.js";

const romanize = async (language, text) => (await loadRomanizer(await loadLanguage(language)))(text);

test.each([
  ["an inherent vowel is dropped as in speech", "hi", "लड़की कमरे में है।", "ladki kamre me hai."],
  ["other scripts and spacing are kept", "hi", "मेरा  Phone (ঢাকা) ४२", "mera  Phone (ঢাকা) 42"],
  ["a loanword gets its English spelling", "hi", "कंप्यूटर", "computer"],
  ["a precomposed dot below is the same letter", "hi", "ल\u095cकी", "ladki"],
  ["Bengali", "bn", "আমি জল খাই।", "ami jol khai."],
  ["Gujarati", "gu", "આ ઘર છે", "aa ghar chhe"],
  ["a suffix on a foreign stem", "ta", "city-இல் ஒரு கடல்", "city-il oru kadal"],
  ["a cased script keeps its capitals", "ru", "Москва, 2020", "Moskva, 2020"],
  ["Chinese syllables are parted", "zh", "你好，世界。", "ni hao, shi jie."],
  ["an Indic script without a model keeps its vowels", "te", "కలము", "kalamu"],
  ["Latin letters are left alone", "tr", "Çiçek açtı।", "Çiçek açtı।"],
  ["nothing", "hi", "", ""],
])("%s", async (_, language, text, expected) => {
  expect(await romanize(language, text)).toBe(expected);
});

test.each(["hi", "bn", "gu", "ta"])("every letter of %s, in any order, becomes ASCII", async (language) => {
  const first = { hi: 0x900, bn: 0x980, gu: 0xa80, ta: 0xb80 }[language];
  const block = Array.from({ length: 128 }, (_, k) => String.fromCharCode(first + k));
  const letters = block.filter((letter) => /(?!\p{sc=Inherited})[\p{L}\p{M}]/u.test(letter));
  expect(await romanize(language, `${letters.join("")} ${letters.join(" ")}`)).toMatch(/^[ -~]+$/);
});

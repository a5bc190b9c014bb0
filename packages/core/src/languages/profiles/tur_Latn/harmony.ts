/*
 * Suffixes are written as grammars of Turkish write them. A is a or e and I is ı, i, u or ü, by vowel harmony. D is t
 * after a voiceless consonant and otherwise d. K is ğ before a vowel and otherwise k. A consonant in brackets stands
 * only after a vowel, and a vowel in brackets only after a consonant.
 */

export const POSSESSIVE = "(s)I";
export const PROGRESSIVE = "(I)yor";

const VOWEL = /[aeıioöuüâîûAI]/;
export const VOICELESS = /[çfhkpsşt]$/;
const TAKES_N = new Set(["(y)I", "(y)A", "DA", "DAn"]);
const HIGH_VOWELS = new Map([..."aıâeiîouûöü"].map((vowel, k) => [vowel, "ıııiiiuuuüü"[k]]));

export const endsInVowel = (word: string): boolean => VOWEL.test(word.at(-1) ?? "");

/** A suffix with its buffer letter settled. A third-person possessive and -ki put an n before most cases. */
export function buffered(suffix: string, afterVowel: boolean, previous?: string): string {
  if ((previous === POSSESSIVE || previous === "ki") && TAKES_N.has(suffix)) return `n${suffix.replace("(y)", "")}`;
  if (suffix[0] !== "(") return suffix;
  return VOWEL.test(suffix[1]) === afterVowel ? suffix.slice(3) : suffix[1] + suffix.slice(3);
}

function highVowelAfter(word: string): string {
  return HIGH_VOWELS.get([...word].findLast((letter) => HIGH_VOWELS.has(letter)) ?? "e") ?? "i";
}

/** Adds suffixes to a lower-case stem, which is spelled as it sounds. */
export function inflect(stem: string, suffixes: readonly string[]): string {
  let word = stem;
  suffixes.forEach((suffix, k) => {
    // başla-, başlıyor
    if (suffix === PROGRESSIVE && /[ae]$/.test(word)) word = word.slice(0, -1);
    const shape = buffered(suffix, endsInVowel(word), suffixes[k - 1]);
    if (VOWEL.test(shape[0]) && suffixes[k - 1]?.endsWith("K")) word = `${word.slice(0, -1)}ğ`;
    for (const letter of shape) {
      if (letter === "I") word += highVowelAfter(word);
      else if (letter === "A") word += "ıu".includes(highVowelAfter(word)) ? "a" : "e";
      else if (letter === "D") word += VOICELESS.test(word) ? "t" : "d";
      else word += letter.toLowerCase();
    }
  });
  return word;
}

/** As `inflect`, for a verb: et- and git- soften before a vowel. */
export function conjugate(stem: string, suffixes: readonly string[]): string {
  const word = inflect(stem, suffixes);
  const softens = /^(?:et|git)$|(?:ss|yb|yd|yr|ff|ll|hs|şf|rk|mr)et$/.test(stem) && VOWEL.test(word[stem.length] ?? "");
  return softens ? `${stem.slice(0, -1)}d${word.slice(stem.length)}` : word;
}

/** Spellings at the end of a foreign word, and how a Turkish speaker says them. */
type Respelling = readonly (readonly [RegExp, string])[];

const ANY_LANGUAGE: Respelling = [
  [/ä/g, "e"],
  [/x$/, "ks"],
  [/(?:q|c)$/, "k"],
  [/(?<![aeiou])y$/, "i"],
];

const ENGLISH_SOUNDS: Respelling = [
  [/(?<=[aeiouy].*)(?:[tsc]i[oa]n|cean|ous|ture|sure)(s?)$/, "şın$1"],
  [/(?<=[aeiouy].*[^aeiou])(?:er|or|our|re)(s?)$/, "ır$1"],
  [/(?<=[^aeiouy])le(s?)$/, "ıl$1"],
  [/(?:ee|ea|ie)([^aeiouy]*)e?$/, "i$1"],
  [/(?:ai|ay)([^aeiouy]*)$/, "ey$1"],
  [/(?:oo|ew|ue)([^aeiouy]*)$/, "u$1"],
  [/(?<=^[^aeiouy]*)(?:i|y)([^aeiouy])e(s?)$|igh(t?s?)$/, "ay$1$2$3"],
  [/a([^aeiouyr])e(s?)$/, "ey$1$2"],
  [/(?<=^[^aeiouy]*)u(?=[^aeiouy]+$)/, "a"],
  [/(?<=^[^aeiouy]*)a(?=[^aeiouyrlw][^aeiouy]*$)/, "e"],
  [/(?<=[aeiouy].*[^aeiouy])e(s?)$/, "$1"],
  [/ow$/, "o"],
];

const RESPELLINGS = new Map<string, Respelling>([
  ["eng_Latn", ENGLISH_SOUNDS],
  [
    "deu_Latn",
    [
      [/ie(?=[^aeiou]+$)/, "i"],
      [/ei(?=[^aeiou]*$)/, "ay"],
      [/(?:eu|äu)(?=[^aeiou]*$)/, "oy"],
      [/z$/, "ts"],
      [/ß$/, "s"],
      [/d$/, "t"],
      [/b$/, "p"],
      [/(?<!n)g$/, "k"],
      [/(?<=[aeiouäöü])h$/, ""],
    ],
  ],
  [
    "fra_Latn",
    [
      [/(?<=[aeiouy].*[^aeiouy])es?$/, ""],
      [/e?aux?$/, "o"],
    ],
  ],
]);

/** Suffixes follow a foreign word's sound and not its spelling: site'ı, game'i, Zeit'ta. `word` is in Latin letters. */
export function pronounce(word: string, language: string): string {
  // An abbreviation is read letter by letter, and the names of consonants end in e: ABD'de.
  if (/^\p{Lu}{2,}$/u.test(word) && /[^AEIOU]{2}$|^.{2,3}$/.test(word) && /[^AEIOU]$/.test(word)) return "e";
  const lower = word.toLowerCase();
  // Only the first rule that fits is applied, since its result is no longer spelled in that language.
  const rule = RESPELLINGS.get(language)?.find(([spelling]) => spelling.test(lower));
  return [...(rule ? [rule] : []), ...ANY_LANGUAGE].reduce(
    (sound, [spelling, said]) => sound.replace(spelling, said),
    lower,
  );
}

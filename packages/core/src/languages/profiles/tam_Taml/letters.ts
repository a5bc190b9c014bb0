const VOWELS = "அஆஇஈஉஊஎஏஐஒஓஔ";
const SIGNS = ["", ..."ாிீுூெேைொோௌ"];

/** The first and last of a run of characters. Patterns with a callback would take several times as long. */
const [CONSONANTS, FULL_VOWELS, SIGNS_AND_DOT] = ["கஹ", "அஔ", "\u0bbe\u0bcd"];
const isAt = (text: string, k: number, range: string): boolean =>
  k < text.length && text.charCodeAt(k) >= range.charCodeAt(0) && text.charCodeAt(k) <= range.charCodeAt(1);

/**
 * Spells a word sound by sound, each consonant as its bare letter and each vowel as its full letter: கடலில் becomes
 * கஅடஅலஇல. A suffix that starts with a vowel fuses with the stem's last letter in writing, but not in this spelling.
 */
export function toSounds(word: string): string {
  let sounds = "";
  for (let k = 0; k < word.length; k++) {
    sounds += word[k];
    if (!isAt(word, k, CONSONANTS)) continue;
    sounds += VOWELS[isAt(word, k + 1, SIGNS_AND_DOT) ? SIGNS.indexOf(word[++k]) : 0] ?? "";
  }
  return sounds;
}

export function toLetters(sounds: string): string {
  let word = "";
  for (let k = 0; k < sounds.length; k++) {
    word += sounds[k];
    if (!isAt(sounds, k, CONSONANTS)) continue;
    word += isAt(sounds, k + 1, FULL_VOWELS) ? SIGNS[VOWELS.indexOf(sounds[++k])] : "்";
  }
  return word;
}

const VOWELS = "அஆஇஈஉஊஎஏஐஒஓஔ";
const SIGNS = ["", ..."ாிீுூெேைொோௌ"];

/**
 * Spells a word sound by sound, each consonant as its bare letter and each vowel as its full letter: கடலில் becomes
 * கஅடஅலஇல. A suffix that starts with a vowel fuses with the stem's last letter in writing, but not in this spelling.
 */
export function toSounds(word: string): string {
  return word.replace(/([க-ஹ])([ா-்]?)/g, (_, consonant, sign) => consonant + (VOWELS[SIGNS.indexOf(sign)] ?? ""));
}

export function toLetters(sounds: string): string {
  return sounds.replace(/([க-ஹ])([அ-ஔ]?)/g, (_, consonant, vowel) =>
    vowel ? consonant + SIGNS[VOWELS.indexOf(vowel)] : `${consonant}்`,
  );
}

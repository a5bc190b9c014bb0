/** Stands for the vowel that an Indic consonant has when no sign follows it. */
export const INHERENT_VOWEL = "a";

/** The scripts from Devanagari to Malayalam have blocks of 128 code points that are laid out alike. */
function placeInBlock(letter: string | undefined): number {
  const code = letter?.charCodeAt(0) ?? 0;
  return code >= 0x900 && code < 0xd80 ? code & 0x7f : -1;
}

const NUKTA = 0x3c;
const VIRAMA = 0x4d;
const isConsonant = (place: number) => place >= 0x15 && place <= 0x39;
const isVowelSign = (place: number) => (place >= 0x3e && place < VIRAMA) || place === 0x57;

/** A word's letters, with a dot below or a virama joined to its consonant and each inherent vowel written out. */
export function lettersOf(word: string): string[] {
  const written = [...word.normalize("NFC").replace(/\p{Cf}/gu, "")];
  const letters: string[] = [];
  for (let k = 0; k < written.length; k++) {
    let letter = written[k];
    const consonant = isConsonant(placeInBlock(letter));
    if (consonant && placeInBlock(written[k + 1]) === NUKTA) letter += written[++k];
    const next = placeInBlock(written[k + 1]);
    letters.push(consonant && next === VIRAMA ? letter + written[++k] : letter);
    if (consonant && next !== VIRAMA && !isVowelSign(next)) letters.push(INHERENT_VOWEL);
  }
  return letters;
}

import anyAscii from "any-ascii";
import levenshtein from "fast-levenshtein";

/** A rough pronunciation, in which names and loans look alike across spellings and scripts. */
export interface Sound {
  readonly letters: string;
  /** The classes of its consonants, since many scripts leave out vowels or voicing. */
  readonly skeleton: string;
  /** One bit for each of the first pairs of neighbouring consonants, to reject most words without an edit distance. */
  readonly signature: number;
  readonly isLatin: boolean;
}

/** Unrelated words are often this much alike. */
const CHANCE = 0.5;
const LONGEST = 24;
const ALPHABET = "abcdefghijklmnopqrstuvwxyz";
/** For each letter of the alphabet, the letter that it sounds like, and its class if it is a consonant. */
const LETTERS = "abkdefghijklmnopkrstuvvsis";
const CLASSES = " pkt pk  sklmn pkrst vvs s";

export function soundOf(form: string): Sound {
  const head = form.slice(0, LONGEST);
  const isLatin = head < "\u0250";
  const ascii = /^[ -~]*$/.test(head) ? head : anyAscii(head).toLowerCase();
  let [letters, skeleton, signature] = ["", "", 0];
  for (let k = 0, last = 0; k < ascii.length; k++) {
    const place = ascii.charCodeAt(k) - 97;
    const next = ascii[k + 1] ?? "";
    let letter = ascii[k];
    let kind = letter;
    if (place >= 0 && place < ALPHABET.length) {
      if (letter === "h" && k > 0 && !"aeiou".includes(ascii[k - 1])) continue;
      if (letter === "x" && !letters.endsWith("k")) [letters, skeleton] = [`${letters}k`, `${skeleton}k`];
      const soft = letter === "c" && (!isLatin || next === "e" || next === "i" || next === "y" || next === "h");
      kind = soft ? "s" : CLASSES[place];
      letter = soft ? "s" : letter === "p" && next === "h" ? "f" : LETTERS[place];
      if (letters.endsWith(letter)) continue;
    } else if (letter < "0" || letter > "9") continue;
    letters += letter;
    if (kind === " ") continue;
    if (skeleton.length < 5) signature |= 1 << (Math.imul(last * 128 + kind.charCodeAt(0), 0x9e3779b1) >>> 27);
    last = kind.charCodeAt(0);
    skeleton += kind;
  }
  return { letters, skeleton, signature, isLatin };
}

/** An ending that only the longer word has costs half as much as other differences, since it may be a suffix. */
function likeness(a: string, b: string): number {
  if (a.length > b.length) return likeness(b, a);
  const kept = Math.min(b.length, a.length + 1);
  const ending = (b.length - kept) * 0.5;
  return 1 - (levenshtein.get(a, b.slice(0, kept)) + ending) / (kept + ending);
}

/** From 0 for unrelated words to 1 for long words that sound the same, or for the same number. */
export function soundLikeness(a: Sound, b: Sound): number {
  if (a.letters < "a" && b.letters < "a")
    return Number(Number.parseInt(a.letters, 10) === Number.parseInt(b.letters, 10));
  if (a.letters === b.letters) return Math.min(1, a.letters.length / 4);
  const shared = a.signature & b.signature;
  if ((shared & (shared - 1)) === 0) return 0;
  const consonants = likeness(a.skeleton, b.skeleton);
  if (consonants < 0.5) return 0;
  // Another script spells vowels its own way, if at all.
  const share = a.isLatin === b.isLatin ? 0.5 : 0.7;
  const mean = share * consonants + (1 - share) * likeness(a.letters, b.letters);
  const length = Math.min(a.letters.length + a.skeleton.length, b.letters.length + b.skeleton.length);
  return Math.max(0, (mean - CHANCE) / (1 - CHANCE)) * Math.min(1, length / 9);
}

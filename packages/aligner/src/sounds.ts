import anyAscii from "any-ascii";
import levenshtein from "fast-levenshtein";

/** A rough pronunciation, in which names and loans look alike across spellings and scripts. */
export interface Sound {
  readonly letters: string;
  /** The consonants alone, since many scripts leave vowels out. */
  readonly skeleton: string;
  /** One bit for each pair of neighbouring consonants, to reject most word pairs without an edit distance. */
  readonly signature: number;
}

const SPELLINGS: Record<string, string> = { ph: "f", ck: "k", c: "k", q: "k", x: "ks", w: "v", y: "i", z: "s" };
const LONGEST = 32;

export function soundOf(form: string): Sound {
  const letters = anyAscii(form.slice(0, LONGEST))
    .toLowerCase()
    .replace(/ph|ck|[cqxwyz]/g, (spelling) => SPELLINGS[spelling])
    .replace(/[^a-z0-9]|(?<=[^aeiou])h/g, "")
    .replace(/([a-z])\1+/g, "$1");
  const skeleton = letters
    .replace(/[aeiou]/g, "")
    .replace(/b/g, "p")
    .replace(/d/g, "t")
    .replace(/g/g, "k");
  let signature = 0;
  for (let k = 0, last = 0; k < skeleton.length; last = skeleton.charCodeAt(k++)) {
    signature |= 1 << (Math.imul(last * 128 + skeleton.charCodeAt(k), 0x9e3779b1) >>> 27);
  }
  return { letters, skeleton, signature };
}

const likeness = (a: string, b: string): number => 1 - levenshtein.get(a, b) / Math.max(a.length, b.length);

/** From 0 for unrelated words to 1 for long words that sound the same. */
export function soundLikeness(a: Sound, b: Sound): number {
  const shared = a.signature & b.signature;
  if (shared === 0) return 0;
  if (a.letters === b.letters) return Math.min(1, a.letters.length / 4);
  if ((shared & (shared - 1)) === 0) return 0;
  const mean = (likeness(a.letters, b.letters) + likeness(a.skeleton, b.skeleton)) / 2;
  return Math.max(0, (mean - 0.4) / 0.6) * Math.min(1, Math.min(a.letters.length, b.letters.length) / 5);
}

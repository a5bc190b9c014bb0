import { type Parser, peeler, type Suffix } from "../../morphology/reading.js";
import { list } from "../../morphology/strip.js";
import { toLetters, toSounds } from "./letters.js";

// Stems are spelled sound by sound (letters.ts). A suffix's name is the form that it has after a foreign word.

export const PLURAL = "கள்";

/** Undoes what a vowel does to the stem before it. */
function beforeVowel(rest: string): string[] {
  // After a long o or e, a v is a glide and no part of the stem.
  const stems = /[ஓஏ]வ$/.test(rest) ? [] : [`${rest}உ`];
  if (/[அ-ஔ]$/.test(rest)) return [];
  if (/[ணனமரலளழய]$/.test(rest)) stems.push(rest);
  // A glide parts two vowels (மலையில், அணுவில்), and a stop or the end of a short stem doubles (நாட்டில், கல்லில்).
  if (/[இஈஐஏ]ய$|(?:[ஆஉஊஓஏ]|ஆகஅ)வ$|([ணனலளய])\1$/.test(rest)) stems.push(rest.slice(0, -1));
  if (/டட$|றற$/.test(rest)) stems.push(`${rest.slice(0, -1)}உ`);
  if (rest.endsWith("அதத")) stems.push(`${rest.slice(0, -2)}ம`);
  // Loanwords end in any consonant.
  if (/[ஸஷஜகசடதப]$/.test(rest)) stems.push(rest.replace(/(.)\1$/, "$1"));
  return stems;
}

function beforePlural(rest: string): string[] {
  if (rest.endsWith("ங")) return [`${rest.slice(0, -1)}ம`];
  if (/[ஆஉஊஈஓ]க$/.test(rest)) return [rest.slice(0, -1), rest];
  if (rest.endsWith("ட")) return [rest, `${rest.slice(0, -1)}ள`];
  return rest.endsWith("ற") ? [`${rest.slice(0, -1)}ல`] : [rest];
}

const suffix = (name: string, spelling = name, restore: Suffix["restore"] = beforeVowel): Suffix => ({
  name,
  spelling: toSounds(spelling),
  restore,
});

const datives = list("கு காக கான குள் கென கும் கிடையே கிடையில் கேற்ப கேற்ற").flatMap((tail) => [
  suffix(`க்${tail}`, `க்${tail}`, (rest) => (/[இஈஐய]$/.test(rest) ? [rest] : [])),
  suffix(`க்${tail}`, `உக்${tail}`),
  suffix(`க்${tail}`, `இற்${tail}`),
]);

const cases = [
  ...list(`ஐ இல் இன் ஆல் உடன் உடனான ஓடு இடம் உடைய இலிருந்து இடமிருந்து இலுள்ள இலான இடையே இன்றி இல்லாமல் இன்படி இன்போது அற்ற உள்ள
    ஆக ஆன ஆனது ஆனவை ஆனவர் ஆனவர்கள் ஆனதாக ஆகும் ஆகிய ஆவார் என்பது`).map((name) => suffix(name)),
  suffix("ஆல்", "இனால்"),
  suffix("ஐ", "இனை"),
  ...datives,
];

const peel = peeler(
  [suffix("உம்"), suffix("ஏ"), suffix("ஓ"), suffix("ஆவது"), suffix("தான்", "தான்", (rest) => [rest])],
  cases,
  [suffix(PLURAL, PLURAL, beforePlural)],
);

/** A word without the stop that it takes from the next word: கடலைக் (கண்டார்). */
export function withoutSandhi(word: string, next = ""): string {
  const stop = /(?<=[^்])([கசதப])்$/.exec(word)?.[1];
  return stop !== undefined && (next === "" || next.startsWith(stop)) ? word.slice(0, -2) : word;
}

export const parse: Parser = (word) => {
  // A hyphen parts a numeral or a foreign word from its suffix.
  const [, stem, ending] = /^(.+)-([^-]+)$/.exec(word) ?? [];
  const name = ending?.replace(/^[லன]்$/, "இ$&");
  const marked = cases.find((known) => known.name === name)?.name;
  return marked ? [{ stem: toSounds(stem), suffixes: [marked] }] : peel(toSounds(word));
};

/** Spells a chain of suffixes as it stands after a hyphen: கள், க்கு and உம் give களுக்கும். */
export function spell(suffixes: readonly string[]): string {
  const sounds = suffixes.map(toSounds).reduce((word, next) => {
    if (word === "") return next;
    if (next.startsWith("கக")) return `${word}உ${next}`;
    if (!/^[அ-ஔ]/.test(next)) return word + next;
    return word.replace(/உ$/, "").replace(/[ஐஏ]$/, "$&ய").replace(/அ$/, "அவ") + next;
  }, "");
  return toLetters(sounds);
}

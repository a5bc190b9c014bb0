import type { Reading } from "../../morphology/reading.js";
import { buffered, endsInVowel, POSSESSIVE, PROGRESSIVE, VOICELESS } from "./harmony.js";

export const CASES = ["(y)I", "(y)A", "DA", "DAn", "(n)In", "(y)lA"];
export const COPULAS = ["DIr", "(y)DI", "(y)sA", "(y)mIş", "(y)ken"];
const POSSESSIVES = [POSSESSIVE, "(I)m", "(I)mIz", "(I)nIz"];
export const AORISTS = ["(A)r", "(I)r"];

type Arc = readonly [suffix: string, next: State];
type State = readonly Arc[];

const to = (next: State, ...suffixes: string[]): Arc[] => suffixes.map((suffix) => [suffix, next]);

// The order of suffixes, from the end of a word backwards. A word may end in any state.
const END: State = [];
const SHORT_PERSON = to(END, "m", "K", "nIz", "lAr");
const COPULA = [...to(SHORT_PERSON, "(y)DI", "(y)sA"), ...to(to(END, "lAr"), "DIr", "(y)mIş"), ...to(END, "(y)ken")];
const PREDICATE = [...COPULA, ...to(END, "sInIz", "(y)Iz")];
const AFTER_KI = [...to(END, ...CASES), ...to(to(END, ...CASES), "lAr")];
const CASE = [
  ...to(END, "(y)I", "(y)A"),
  ...to([...COPULA, ...to(AFTER_KI, "ki")], "DA", "(n)In"),
  ...to(COPULA, "DAn", "(y)lA"),
  ...PREDICATE,
];
const POSSESSED = to(CASE, ...POSSESSIVES);
const SINGULAR = [...POSSESSED, ...CASE];
const NOUN = [...to(SINGULAR, "lAr"), ...SINGULAR];
const PERSON = [...PREDICATE, ...to(END, "(y)Im", "sIn"), ...to(COPULA, "lAr")];
const TENSE = [
  ...to([...SHORT_PERSON, ...to(SHORT_PERSON, "(y)sA")], "DI", "sA"),
  ...to(PERSON, "mIş", PROGRESSIVE, "mAktA", "mAlI"),
  ...to([...PERSON, ...POSSESSED, ...to(POSSESSED, "lAr")], "(y)AcAK"),
  ...to([...POSSESSED, ...to(POSSESSED, "lAr"), ...to(END, "DAn", "çA")], "DIK"),
  ...to(NOUN, "(y)An", "mA"),
  ...to([...to(END, "DAn", "(y)lA"), ...COPULA], "mAK"),
  ...to(END, "(y)ArAk", "(y)Ip", "(y)IncA", "(y)In", "(y)InIz", "sIn", "(y)AlIm", "mAksIzIn"),
];
const POSITIVE = [...TENSE, ...to(PERSON, ...AORISTS)];
const NEGATIVE = [...TENSE, ...to(PERSON, "z"), ...to(POSITIVE, "(y)Abil")];
const VERB = [
  ...POSITIVE,
  ...to(POSITIVE, "(y)Abil"),
  ...to(NEGATIVE, "MA", "(y)AMA"),
  ...to(PERSON, "MIyor", "(y)AMIyor"),
];

/** The M of a negative suffix is a capital only to tell it from the verbal noun's -mA. */
export const isNegative = (suffix: string): boolean => suffix.includes("M") || suffix === "mAksIzIn";

const SPELLINGS: Readonly<Record<string, string>> = { A: "ae", I: "ıiuü", D: "dt", K: "kğ", M: "m" };

function standsAt(word: string, at: number, shape: string): boolean {
  if (at + shape.length > word.length) return false;
  // Voicing is regular even in loanwords, so sente is sent-e and not sen-te.
  if (shape[0] === "D" && (word[at] === "t") !== VOICELESS.test(word[at - 1])) return false;
  for (let k = 0; k < shape.length; k++) if (!(SPELLINGS[shape[k]] ?? shape[k]).includes(word[at + k])) return false;
  return true;
}

const openings = new Map<State, Map<string, Arc[]>>();

/** A state's arcs by each letter that their suffix may start with. Trying them all at every place is slow. */
function openingsOf(state: State): Map<string, Arc[]> {
  const byLetter = new Map<string, Arc[]>();
  for (const arc of state) {
    const shapes = [buffered(arc[0], true), buffered(arc[0], false), buffered(arc[0], true, POSSESSIVE)];
    for (const letter of new Set(shapes.map(([first]) => SPELLINGS[first] ?? first).join("")))
      byLetter.set(letter, [...(byLetter.get(letter) ?? []), arc]);
  }
  openings.set(state, byLetter);
  return byLetter;
}

/** Every chain of suffixes that spells the word from `at` on. Harmony is not checked, as loanwords break it: saati. */
function chains(word: string, at: number, state: State, previous?: string): string[][] {
  if (at === word.length) return [[]];
  const found: string[][] = [];
  for (const [suffix, next] of (openings.get(state) ?? openingsOf(state)).get(word[at]) ?? []) {
    const shape = buffered(suffix, endsInVowel(word[at - 1]), previous);
    if (!standsAt(word, at, shape)) continue;
    for (const rest of chains(word, at + shape.length, next, suffix)) found.push([suffix, ...rest]);
  }
  return found;
}

const HARDENED: Readonly<Record<string, string>> = { b: "p", c: "ç", d: "t", g: "k", ğ: "k" };

/** The stems that are written like this before a vowel: kitab-ı, şehr-i, hakk-ı, suy-u. */
function stemsBeforeVowel(written: string): string[] {
  const [start, last] = [written.slice(0, -1), written.slice(-1)];
  if (written === "suy") return ["su"];
  const stems = last in HARDENED ? [written, start + HARDENED[last]] : [written];
  if (endsInVowel(start) || written.length > 5) return stems;
  return start.endsWith(last) ? [...stems, start] : [...stems, ...[..."ıiuü"].map((vowel) => start + vowel + last)];
}

function verbStems(written: string, [first]: readonly string[]): string[] {
  if (first === PROGRESSIVE && !endsInVowel(written)) {
    return [written.replace(/(?<=e|gi)d$/, "t"), `${written}a`, `${written}e`];
  }
  return [/^[dy]i$/.test(written) ? `${written[0]}e` : written.replace(/(?<=e|gi)d$/, "t")];
}

/** An apostrophe marks the end of a name, which may hold a possessive of its own: Üniversitesi'nde. */
function parseName(word: string, apostrophe: number): Reading[] {
  const [stem, ending] = [word.slice(0, apostrophe), word.slice(apostrophe + 1)];
  // The name's last sound cannot be told from its letters, so both a vowel and a consonant are tried.
  const found = [`a${ending}`, `t${ending}`].flatMap((spelled) => chains(spelled, 1, NOUN));
  const all = found.length > 0 ? found : chains(`a${ending}`, 1, CASE, POSSESSIVE);
  return all.map((suffixes) => ({ stem, suffixes }));
}

/** The readings of a lower-case word. */
export function parse(word: string): Reading[] {
  const apostrophe = word.lastIndexOf("'");
  if (apostrophe > 0) return parseName(word, apostrophe);
  const readings: Reading[] = [{ stem: word, suffixes: [] }];
  for (let cut = 2; cut < word.length; cut++) {
    const written = word.slice(0, cut);
    for (const suffixes of chains(word, cut, NOUN)) {
      const stems = endsInVowel(word[cut]) ? stemsBeforeVowel(written) : [written];
      readings.push(...stems.map((stem) => ({ stem, suffixes })));
    }
    for (const suffixes of chains(word, cut, VERB)) {
      readings.push(...verbStems(written, suffixes).map((stem) => ({ stem, suffixes, verb: true })));
    }
  }
  return readings;
}

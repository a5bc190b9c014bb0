import type { Form, Site, Span } from "../join/grammar.js";
import type { Joined } from "../join/join.js";
import { dependents, isNoun, textOf, wordAt } from "../join/spans.js";
import type { Side, Tag } from "../sentence.js";
import { keyOf, type Lexicon, type Sense } from "./lexicon.js";
import { lengthOf } from "./range.js";
import type { PairReading } from "./reading.js";

/** A joined switch: its spans are those that the join replaces and brings. */
interface Inspection extends Site {
  readonly pair: PairReading;
  readonly lexicon: Lexicon;
  /** The `keyOf` the loan as its sentence has it, and as it is inserted. */
  readonly written: string;
  readonly inserted: string;
  /** What the dictionary gives for the matrix words, and the weight that it gives the loan. */
  readonly senses: readonly Sense[];
  readonly listed: number;
}

const HAN = /\p{sc=Han}/u;
/** Shorter words of an alphabet are found inside others by chance. */
const MIN_PART = 4;
const MAX_ENDING = 3;

const tagOf = ({ sentence, head }: Span): Tag => (sentence.tags[head] === "PROPN" ? "NOUN" : sentence.tags[head]);
const has = ({ sentence, head }: Span, relation: string): boolean => dependents(sentence, head, relation).length > 0;
const isModifier = ({ sentence, head }: Span): boolean => /^(?:amod|nmod|compound)/.test(sentence.relations[head]);
const precedesAdposition = ({ sentence, end }: Span): boolean => sentence.tags[end] === "ADP";
const precedesNoun = ({ sentence, end }: Span): boolean => isNoun(sentence, end);
const isCapitalised = ({ sentence }: Span, k: number): boolean =>
  k > 0 && /^\p{Lu}/u.test(sentence.tokens[k]?.text ?? "");

function differInCount({ matrix, embedded }: Inspection, ...tags: Tag[]): boolean {
  let surplus = 0;
  for (let k = matrix.start; k < matrix.end; k++) if (tags.includes(matrix.sentence.tags[k])) surplus++;
  for (let k = embedded.start; k < embedded.end; k++) if (tags.includes(embedded.sentence.tags[k])) surplus--;
  return surplus !== 0;
}

/** The strongest link from a word beside one span into the other span. An article's does no harm. */
function spill(inspection: Inspection, side: Side, fromSystemWord: boolean): number {
  const { roles, sentence, language } = inspection.pair[side];
  const { columns, values } = inspection.pair.links;
  const other = inspection[side === "matrix" ? "embedded" : "matrix"];
  let strongest = 0;
  for (const k of [inspection[side].start - 1, inspection[side].end]) {
    if (!roles[k] || roles[k] === "mark" || (roles[k] === "system") !== fromSystemWord) continue;
    if (fromSystemWord && language.grammar?.articles?.has(wordAt(sentence, k))) continue;
    for (let n = other.start; n < other.end; n++) {
      strongest = Math.max(strongest, values[side === "matrix" ? k * columns + n : n * columns + k]);
    }
  }
  return strongest;
}

function parentsLink({ pair: { links }, matrix, embedded }: Inspection): number {
  const [i, j] = [matrix.sentence.heads[matrix.head], embedded.sentence.heads[embedded.head]];
  return i < 0 || j < 0 ? Number(i === j) : links.values[i * links.columns + j];
}

/** Whether the loan holds the translation of a word that stays near it, as 雨季 does of "season" after "rainy". */
function echoesNeighbour({ pair, matrix: { sentence, start, end }, lexicon, written }: Inspection): boolean {
  const isEcho = ({ key }: Sense): boolean => written.includes(key) && (key.length >= MIN_PART || HAN.test(key));
  return [start - 2, start - 1, end, end + 1].some(
    (k) =>
      (pair.matrix.roles[k] ?? "mark") !== "mark" &&
      lexicon(sentence.tokens[k].text, sentence.lemmas[k]).senses.some(isEcho),
  );
}

/** Whether the loan translates one part of a compound, as "telefon" does of "Telefonnummer". */
function isHalfCompound({ matrix, lexicon, inserted, listed }: Inspection): boolean {
  const word = wordAt(matrix.sentence, matrix.head);
  const translates = (part: string): boolean => lexicon(part).senses.some(({ key }) => key === inserted);
  for (let cut = MIN_PART; cut <= word.length - MIN_PART && listed === 0; cut++) {
    if (translates(word.slice(0, cut)) || translates(word.slice(cut))) return true;
  }
  return false;
}

function isNegated(inspection: Inspection, side: Side): boolean {
  const { sentence, start, end, head } = inspection[side];
  const isNear = (k: number): boolean => sentence.heads[k] === head || (k >= start - 2 && k <= end);
  return inspection.pair[side].roles.some((role, k) => role === "negator" && isNear(k));
}

function formOf(inspection: Inspection, side: Side): Form {
  return inspection.pair[side].language.grammar?.formOf?.(inspection[side], inspection.kind) ?? {};
}

function isBasicVerb(inspection: Inspection, side: Side): boolean {
  const { sentence, head } = inspection[side];
  return inspection.kind === "verb" && inspection.pair[side].language.basicVerbs?.has(sentence.lemmas[head]) === true;
}

/** What tells, besides the evidence for its translation, whether a switch will read well. */
const SIGNS: Record<string, (inspection: Inspection) => number | boolean> = {
  // The dictionary
  listed: ({ listed }) => Math.sqrt(listed),
  unknownWord: ({ senses, matrix, embedded }) => senses.length === 0 && lengthOf(matrix) + lengthOf(embedded) === 2,
  suffixLeft: ({ senses, listed, inserted }) =>
    listed === 0 && senses.some(({ key }) => key.length > 2 && inserted.startsWith(key)),
  morphemeAdded: ({ senses, listed, written }) =>
    HAN.test(written) && senses.some(({ key, weight }) => weight > listed && key !== written && written.includes(key)),
  halfCompound: isHalfCompound,
  // What is lost or said twice
  echo: echoesNeighbour,
  neighbourInLoan: (one) => spill(one, "matrix", false),
  systemWordInLoan: (one) => spill(one, "matrix", true),
  systemWordLost: (one) => spill(one, "embedded", true),
  oneNegated: (one) => isNegated(one, "matrix") !== isNegated(one, "embedded"),
  unevenConjunctions: (one) => differInCount(one, "CCONJ"),
  unevenDeterminers: (one) => differInCount(one, "DET", "PRON"),
  unevenAdpositions: (one) => differInCount(one, "ADP"),
  longMatrix: ({ matrix }) => lengthOf(matrix) > 1,
  longLoan: ({ embedded }) => lengthOf(embedded) > 1,
  partOfTitle: ({ embedded }) =>
    isCapitalised(embedded, embedded.head) &&
    (isCapitalised(embedded, embedded.start - 1) || isCapitalised(embedded, embedded.end)),
  titleWord: ({ matrix }) => tagOf(matrix) !== "NOUN" && isCapitalised(matrix, matrix.head),
  nounLeft: ({ kind, matrix, embedded }) =>
    (kind === "noun" || kind === "entity") && precedesNoun(embedded) && !precedesNoun(matrix) && !isModifier(matrix),
  // A sentence that the translator recast
  otherTag: ({ matrix, embedded }) => tagOf(matrix) !== tagOf(embedded),
  nounForAdjective: ({ matrix, embedded }) => tagOf(matrix) === "ADJ" && tagOf(embedded) === "NOUN",
  adjectiveForNoun: ({ matrix, embedded }) => tagOf(matrix) === "NOUN" && tagOf(embedded) === "ADJ",
  adverbLoan: ({ kind, embedded }) => kind !== "other" && tagOf(embedded) === "ADV",
  oneVerb: ({ kind, embedded }) => (kind === "verb") !== (tagOf(embedded) === "VERB"),
  bothAttributes: ({ kind, matrix, embedded }) => kind === "adjective" && isModifier(matrix) && isModifier(embedded),
  parentsLinked: parentsLink,
  otherNumber: (one) => one.kind === "noun" && !formOf(one, "matrix").plural !== !formOf(one, "embedded").plural,
  otherAgreement(one) {
    if (one.kind !== "adjective" && one.kind !== "verb") return false;
    const [ours, theirs] = [formOf(one, "matrix"), formOf(one, "embedded")];
    return theirs.feminine !== undefined && (!ours.feminine !== !theirs.feminine || !ours.plural !== !theirs.plural);
  },
  // Verbs that govern different things
  basicVerb: (one) => isBasicVerb(one, "matrix") || isBasicVerb(one, "embedded"),
  otherForm: (one) => one.kind === "verb" && formOf(one, "matrix").verb?.[0] !== formOf(one, "embedded").verb?.[0],
  objectGained: ({ kind, matrix, embedded }) => kind === "verb" && !has(matrix, "obj") && has(embedded, "obj"),
  oneInfinitive: ({ kind, matrix, embedded }) => kind === "verb" && has(matrix, "xcomp") !== has(embedded, "xcomp"),
  prepositionStays: ({ kind, matrix }) => kind === "verb" && precedesAdposition(matrix),
  prepositionLost: ({ kind, matrix, embedded }) =>
    kind === "verb" && !precedesAdposition(matrix) && precedesAdposition(embedded),
};

/** The names of the numbers that `signsOf` returns, in order. */
export const SIGN_NAMES = Object.keys(SIGNS);
const TESTS = Object.values(SIGNS);

const lemmasOf = ({ sentence, start, end }: Span): string => sentence.lemmas.slice(start, end).join("");

/** The site with what the dictionary gives for its matrix words and for their lemmas. */
export function withSenses<Given extends Site>(site: Given, lexicon: Lexicon): Given {
  const [own, ofLemmas] = [textOf(site.matrix), lemmasOf(site.matrix)].map((text) => lexicon(text).senses);
  return { ...site, matrix: { ...site.matrix, senses: own === ofLemmas ? own : [...own, ...ofLemmas] } };
}

export function signsOf(pair: PairReading, site: Site, joined: Joined, lexicon: Lexicon): number[] {
  // A refitted article or a light verb before the span is no part of what is translated.
  const matrix = { ...site.matrix, end: Math.max(site.matrix.end, joined.matrix.end) };
  const embedded = { ...site.embedded, start: joined.embedded.start, end: joined.embedded.end };
  const { senses = [] } = site.matrix;
  const written = keyOf(textOf(embedded));
  const inserted = keyOf(joined.tokens.filter((_, k) => joined.sides[k] !== "matrix").join(""));
  const lemma = keyOf(lemmasOf(embedded));
  // A dictionary may list a verb with an ending that its lemma lacks, as Turkish -mak.
  const ending = site.kind === "verb" ? MAX_ENDING : 0;
  const isLoan = (key: string): boolean =>
    key === written ||
    key === inserted ||
    (key.startsWith(lemma) && key.length <= lemma.length + (HAN.test(key) ? 0 : ending));
  const listed = senses.reduce((most, { key, weight }) => (weight > most && isLoan(key) ? weight : most), 0);
  const inspection = { kind: site.kind, matrix, embedded, pair, lexicon, written, inserted, senses, listed };
  return TESTS.map((test) => Number(test(inspection)));
}

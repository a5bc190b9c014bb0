import type { LinkMatrix } from "@codeswitch/aligner";
import type { Span, SwitchKind } from "../join/grammar.js";
import type { Language, LanguagePair } from "../languages/language.js";
import { fold } from "../languages/words.js";
import type { AnalyzedPair, Range, Sentence, Side, Tag } from "../sentence.js";
import { holds } from "./range.js";

/** A content word carries meaning of its own. A system morpheme, such as an article or auxiliary, builds the frame. */
export type Role = "mark" | "system" | "negator" | "number" | "content";

const SYSTEM_TAGS: ReadonlySet<Tag> = new Set(["ADP", "AUX", "CCONJ", "DET", "PART", "PRON", "SCONJ"]);

const KINDS: Partial<Record<Tag, SwitchKind>> = { NOUN: "noun", ADJ: "adjective", VERB: "verb" };

/** A sentence with what the switching rules ask about each token. */
export interface Reading {
  readonly sentence: Sentence;
  readonly language: Language;
  readonly roles: readonly Role[];
  /** The name that each token is part of. */
  readonly names: readonly (Range | undefined)[];
}

/** One side of a pair, with its links. */
export interface LinkedReading extends Reading {
  /** 1 for a token whose meaning a switch must neither lose nor double, else 0. */
  readonly meaning: Uint8Array;
  /** The probability of each token's best link. */
  readonly best: Float32Array;
  /** The sum of each token's links to tokens with meaning. */
  readonly mass: Float32Array;
}

export interface PairReading extends Readonly<Record<Side, LinkedReading>> {
  readonly links: LinkMatrix;
}

function roleOf(text: string, tag: Tag, { functionWords, negators }: Language): Role {
  if (!/\p{L}/u.test(text)) return /\p{N}/u.test(text) ? "number" : "mark";
  const word = fold(text);
  // "US" and "Who" in a name are no pronouns.
  if (tag === "PROPN" && word !== text) return "content";
  if (negators?.has(word)) return "negator";
  if (SYSTEM_TAGS.has(tag) || functionWords?.has(word)) return "system";
  return tag === "NUM" ? "number" : "content";
}

/** The name finder's names, grown over the proper nouns that touch them. A proper noun alone is a name too. */
function nameRanges({ tags, entities }: Sentence): Range[] {
  const ranges: { start: number; end: number }[] = [];
  for (let k = 0, wasFound = false; k < tags.length; ) {
    const found = entities.find(({ start }) => start === k);
    const end = found?.end ?? k + 1;
    const last = ranges.at(-1);
    if (found || tags[k] === "PROPN") {
      if (last?.end === k && !(found && wasFound)) last.end = end;
      else ranges.push({ start: k, end });
    }
    [k, wasFound] = [end, found !== undefined];
  }
  return ranges;
}

export function readSentence(sentence: Sentence, language: Language): Reading {
  const names = new Array<Range | undefined>(sentence.tokens.length).fill(undefined);
  for (const range of nameRanges(sentence)) names.fill(range, range.start, range.end);
  return {
    sentence,
    language,
    names,
    roles: sentence.tokens.map(({ text }, k) => roleOf(text, sentence.tags[k], language)),
  };
}

function unlinked(reading: Reading): LinkedReading {
  const { length } = reading.roles;
  const meaning = new Uint8Array(length);
  for (let k = 0; k < length; k++) meaning[k] = reading.roles[k] === "mark" || reading.roles[k] === "system" ? 0 : 1;
  return { meaning, best: new Float32Array(length), mass: new Float32Array(length), ...reading };
}

export function readPair(pair: AnalyzedPair, languages: LanguagePair): PairReading {
  const matrix = unlinked(readSentence(pair.matrix, languages.matrix));
  const embedded = unlinked(readSentence(pair.embedded, languages.embedded));
  const { rows, columns, values } = pair.links;
  for (let i = 0; i < rows; i++) {
    for (let j = 0; j < columns; j++) {
      const probability = values[i * columns + j];
      if (probability > matrix.best[i]) matrix.best[i] = probability;
      if (probability > embedded.best[j]) embedded.best[j] = probability;
      matrix.mass[i] += probability * embedded.meaning[j];
      embedded.mass[j] += probability * matrix.meaning[i];
    }
  }
  return { matrix, embedded, links: pair.links };
}

/** The same pair with its sides exchanged, for rules that start from the embedded sentence. */
export function mirror({ matrix, embedded, links }: PairReading): PairReading {
  const { rows, columns, values, lexical } = links;
  const turn = (cells: Float32Array) =>
    cells.map((_, cell) => cells[(cell % rows) * columns + Math.floor(cell / rows)]);
  const turned = { ...links, rows: columns, columns: rows, values: turn(values), lexical: lexical && turn(lexical) };
  return { matrix: embedded, embedded: matrix, links: turned };
}

function depthOf(heads: readonly number[], position: number): number {
  let depth = 0;
  for (let k = heads[position]; k >= 0; k = heads[k]) depth++;
  return depth;
}

/** The range with its head: the content word that stands highest in the tree, or any word if it has none. */
export function spanOf({ sentence, roles, mass }: Reading & { readonly mass?: Float32Array }, range: Range): Span {
  let head = range.start;
  let least = Number.POSITIVE_INFINITY;
  for (let k = range.start; k < range.end && range.end - range.start > 1; k++) {
    const rank = depthOf(sentence.heads, k) + (roles[k] === "content" ? 0 : sentence.heads.length);
    if (rank < least) [head, least] = [k, rank];
  }
  return { sentence, start: range.start, end: range.end, head, claimed: mass, senses: undefined };
}

export function kindOf({ sentence, roles, names }: Reading, { head }: Span): SwitchKind {
  if (roles[head] !== "content") return "other";
  return names[head] ? "entity" : (KINDS[sentence.tags[head]] ?? "other");
}

/** How many content words of the range have their head outside it. A constituent has one. */
export function rootsIn({ sentence, roles }: Reading, range: Range): number {
  let roots = 0;
  for (let k = range.start; k < range.end; k++) if (roles[k] === "content" && !holds(range, sentence.heads[k])) roots++;
  return roots;
}

/** Whether the boundary before token `position` lies inside a name. */
export function cutsName({ names }: Reading, position: number): boolean {
  return (names[position]?.start ?? position) < position;
}

/** Whether a token joins two parts of one word or name. */
export function isHyphen({ sentence }: Reading, position: number): boolean {
  return /^[-‐·・]$/.test(sentence.tokens[position].text);
}

/** Whether a form of "do" or "become" follows the span and makes a verb of it. */
export function precedesLightVerb({ sentence, language }: Reading, { end }: Range): boolean {
  return end < sentence.tokens.length && language.grammar?.isLightVerb?.(sentence, end) === true;
}

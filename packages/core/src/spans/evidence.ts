import type { Site, Span } from "../join/grammar.js";
import { holds, lengthOf } from "./range.js";
import { kindOf, type LinkedReading, type PairReading, rootsIn } from "./reading.js";

/** What one span says about a site. Both sides are asked the same, so the model does not care which is the matrix. */
interface Half {
  /** The link mass that joins its least linked word to the other span. */
  weakest: number;
  /** How much its words lack of a sure link to the other span, in sum. */
  unsupported: number;
  /** The link mass between its words and words outside the other span. */
  leaving: number;
  /** How surely the words right beside it translate nothing, and so may belong to it. */
  orphanBeside: number;
  /** The same for its head and dependents in the tree. */
  orphanKin: number;
  /** The same for its head, if that touches it, as the last part of a compound does. */
  orphanHead: number;
  /** 1 if a content word touches it. */
  touched: number;
  words: number;
  letters: number;
  /** 1 if it holds a verb or auxiliary besides its head. */
  innerVerb: number;
}

function halfOf(reading: LinkedReading, span: Span, inside: Float32Array): Half {
  const { meaning, mass, best, roles, sentence } = reading;
  const half: Half = {
    weakest: 1,
    unsupported: 0,
    innerVerb: 0,
    leaving: 0,
    orphanBeside: 0,
    orphanKin: 0,
    orphanHead: 0,
    touched: 0,
    words: 0,
    letters: 0,
  };
  const orphan = (k: number): number =>
    meaning[k] && !holds(span, k) ? 1 - Math.min(1, Math.max(best[k], mass[k])) : 0;
  for (let k = span.start; k < span.end; k++) {
    half.letters += sentence.tokens[k].text.length;
    if (k !== span.head && (sentence.tags[k] === "VERB" || sentence.tags[k] === "AUX")) half.innerVerb = 1;
    if (!meaning[k]) continue;
    half.words++;
    half.unsupported += Math.max(0, 1 - inside[k - span.start]);
    half.weakest = Math.min(half.weakest, inside[k - span.start]);
    half.leaving += Math.max(0, mass[k] - inside[k - span.start]);
  }
  half.orphanBeside = orphan(span.start - 1) + orphan(span.end);
  const above = sentence.heads[span.head];
  half.orphanKin = orphan(above);
  if (above === span.start - 1 || above === span.end) half.orphanHead = half.orphanKin;
  for (let k = 0; k < meaning.length; k++) {
    if (holds(span, sentence.heads[k])) half.orphanKin = Math.max(half.orphanKin, orphan(k));
  }
  half.touched = Number(roles[span.start - 1] === "content" || roles[span.end] === "content");
  return half;
}

/** The names of the numbers that `evidenceFor` returns, in order. */
export const EVIDENCE = [
  "bias",
  "strongestLink",
  "weakestWord",
  "unsupported",
  "leavingRoot",
  "strongestLeaving",
  "orphanBeside",
  "orphanKin",
  "touched",
  "sentenceSupport",
  "unattested",
  "innerSystemWords",
  "otherClass",
  "oneSidedName",
  "oneSidedVerb",
  "verb",
  "adjective",
  "entity",
  "phrase",
  "extraTokens",
  "unequalWords",
  "unequalLetters",
  "extraRoots",
  "orphanBesideShorter",
  "orphanHead",
] as const;

/** For links from another aligner, which come without a figure. */
const USUAL_SUPPORT = 0.5;

const logOdds = (probability: number): number => Math.log((probability + 0.01) / (1.01 - Math.min(1, probability)));

/** The evidence on whether a site's spans translate each other: from links, trees, word classes and the edges. */
export function evidenceFor(pair: PairReading, { matrix, embedded }: Site): number[] {
  const { columns, values, lexical = values } = pair.links;
  const matrixInside = new Float32Array(lengthOf(matrix));
  const embeddedInside = new Float32Array(lengthOf(embedded));
  // Each word's best evidence besides position. A word without meaning needs none.
  const matrixAttested = matrixInside.map((_, k) => 1 - pair.matrix.meaning[matrix.start + k]);
  const embeddedAttested = embeddedInside.map((_, k) => 1 - pair.embedded.meaning[embedded.start + k]);
  let strongest = 0;
  for (let i = matrix.start; i < matrix.end; i++) {
    for (let j = embedded.start; j < embedded.end; j++) {
      const probability = values[i * columns + j] * pair.matrix.meaning[i] * pair.embedded.meaning[j];
      matrixInside[i - matrix.start] += probability;
      embeddedInside[j - embedded.start] += probability;
      strongest = Math.max(strongest, probability);
      matrixAttested[i - matrix.start] = Math.max(matrixAttested[i - matrix.start], lexical[i * columns + j]);
      embeddedAttested[j - embedded.start] = Math.max(embeddedAttested[j - embedded.start], lexical[i * columns + j]);
    }
  }
  const a = halfOf(pair.matrix, matrix, matrixInside);
  const b = halfOf(pair.embedded, embedded, embeddedInside);
  const kinds = [kindOf(pair.matrix, matrix), kindOf(pair.embedded, embedded)];
  const share = (kind: string): number => (Number(kinds[0] === kind) + Number(kinds[1] === kind)) / 2;
  const lengthRatio = embedded.sentence.text.length / matrix.sentence.text.length;
  // Above 0 where the embedded span is the longer, for these two languages.
  const excess = Math.log(b.letters / a.letters / lengthRatio);
  return [
    1,
    logOdds(strongest),
    logOdds(Math.min(a.weakest, b.weakest)),
    a.unsupported + b.unsupported,
    Math.sqrt(a.leaving) + Math.sqrt(b.leaving),
    Math.min(1, Math.max(a.leaving, b.leaving)) ** 2,
    a.orphanBeside + b.orphanBeside,
    a.orphanKin + b.orphanKin,
    a.touched + b.touched,
    pair.links.support ?? USUAL_SUPPORT,
    1 - Math.sqrt(Math.min(...matrixAttested, ...embeddedAttested)),
    lengthOf(matrix) + lengthOf(embedded) - a.words - b.words,
    Number(kinds[0] !== kinds[1]),
    Number(share("entity") === 0.5),
    Math.abs(a.innerVerb - b.innerVerb),
    share("verb"),
    share("adjective"),
    share("entity"),
    Math.log(Math.max(1, Math.min(a.words, b.words))),
    Math.max(lengthOf(matrix), lengthOf(embedded)) - 1,
    Math.abs(a.words - b.words),
    Math.abs(excess),
    Math.max(0, rootsIn(pair.matrix, matrix) - 1) + Math.max(0, rootsIn(pair.embedded, embedded) - 1),
    (excess > 0 ? a : b).orphanBeside * Math.abs(excess),
    a.orphanHead + b.orphanHead,
  ];
}

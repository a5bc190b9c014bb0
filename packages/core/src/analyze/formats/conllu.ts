import type { ReadOptions } from "@codeswitch/base";
import { type Analysis, type Range, TAGS, type Tag, type TokenizedText } from "../../sentence.js";
import { NAME_LABELS, nameLabelsOf } from "../model/names.js";
import { faultAt, type Row, readBlocks } from "./blocks.js";
import { entitiesFromLabels } from "./iob.js";

/** A token as it is written, and the range of syntactic words that it holds: French `du` holds `de` and `le`. */
export interface SurfaceToken extends Range {
  readonly text: string;
  readonly spaceAfter: boolean;
}

/** A sentence of a CoNLL-U file. Its analysis is of `words`; a lemma that the file leaves out is "". */
export interface ConlluSentence extends Analysis {
  readonly line: number;
  readonly words: readonly string[];
  readonly surface: readonly SurfaceToken[];
}

/** The names that version 1 of Universal Dependencies and spaCy's English models use for today's relations. */
const RENAMED = new Map(
  Object.entries({
    "compound:prt": "compound:prt prt",
    "nmod:poss": "nmod:poss poss",
    obj: "dobj",
    iobj: "dative",
    nsubj: "nsubjpass",
    csubj: "csubjpass",
    aux: "auxpass",
    advmod: "neg",
    acl: "relcl",
    flat: "name foreign",
    fixed: "mwe",
    xcomp: "attr acomp",
  }).flatMap(([name, others]) => others.split(" ").map((other) => [other, name])),
);

function relationNamed(label: string): string {
  return label === "_" ? "dep" : (RENAMED.get(label) ?? RENAMED.get(label.split(":")[0]) ?? label.split(":")[0]);
}

/** Each word's distance from the root, or undefined if the heads run in a circle. */
export function depthsOf(heads: readonly number[]): number[] | undefined {
  const depths = heads.map((head): number => (head < 0 ? 0 : -1));
  for (let k = 0; k < heads.length; k++) {
    const path: number[] = [];
    for (let word = k; depths[word] < 0; word = heads[word]) if (path.push(word) > heads.length) return undefined;
    for (const word of path.reverse()) depths[word] = depths[heads[word]] + 1;
  }
  return depths;
}

/** spaCy's English models hang a noun on its preposition; Universal Dependencies does the reverse. */
function promoteObjects(heads: number[], relations: string[], tags: readonly Tag[]): void {
  for (const [k, preposition] of heads.entries()) {
    if (relations[k] !== "pobj" || preposition < 0 || relations[preposition] === "case") continue;
    heads[k] = heads[preposition];
    relations[k] = tags[heads[k]] === "VERB" ? "obl" : "nmod";
    heads[preposition] = k;
    relations[preposition] = "case";
  }
}

function parseSentence(path: string, rows: readonly Row[]): ConlluSentence {
  const surface: SurfaceToken[] = [];
  const lines: { line: number; fields: string[] }[] = [];
  for (const { text, line } of rows) {
    const fields = text.normalize().split("\t");
    const [, first, mark, last] = /^(\d+)(?:([-.])(\d+))?$/.exec(fields[0]) ?? [];
    if (fields.length !== 10 || first === undefined) {
      throw faultAt(
        path,
        line,
        `expected CoNLL-U, a number and nine more fields parted by tabs, but found "${text.slice(0, 60)}".`,
      );
    }
    if (mark === ".") continue;
    if (Number(first) !== lines.length + 1) {
      throw faultAt(
        path,
        line,
        `expected word ${lines.length + 1} but found ${first}. Put a blank line after each sentence.`,
      );
    }
    if ((surface.at(-1)?.end ?? 0) <= lines.length) {
      const spaceAfter = !fields[9].includes("SpaceAfter=No");
      surface.push({ text: fields[1], start: lines.length, end: Number(last ?? first), spaceAfter });
    }
    if (mark === undefined) lines.push({ line, fields });
  }
  const { line } = rows[0];
  if (surface.at(-1)?.end !== lines.length || surface.some(({ start, end }) => end <= start)) {
    throw faultAt(path, line, "a multiword token of this sentence names words that are not there.");
  }
  const tags = lines.map(({ line, fields }) => {
    const tag = (fields[3] === "CONJ" ? "CCONJ" : fields[3] === "SPACE" ? "X" : fields[3]) as Tag;
    if (TAGS.includes(tag)) return tag;
    throw faultAt(path, line, `"${tag}" is not a universal part of speech. Column 4 takes ${TAGS.join(", ")}.`);
  });
  const heads = lines.map(({ line, fields }) => {
    if (/^\d+$/.test(fields[6]) && Number(fields[6]) <= lines.length) return Number(fields[6]) - 1;
    throw faultAt(
      path,
      line,
      `the head "${fields[6]}" is not a number from 0 to ${lines.length}. Parse the text first.`,
    );
  });
  if (depthsOf(heads) === undefined) throw faultAt(path, line, "the heads of this sentence run in a circle.");
  const relations = lines.map(({ fields }) => relationNamed(fields[7].toLowerCase()));
  promoteObjects(heads, relations, tags);
  return {
    line,
    words: lines.map(({ fields }) => fields[1]),
    surface,
    tags,
    lemmas: lines.map(({ fields }) => (fields[2] === "_" ? "" : fields[2])),
    ...withOneRoot(heads, relations),
    entities: entitiesFromLabels(
      lines.map(({ fields }) => /(?:^|\|)(?:NER?|name)=([^|]+)/i.exec(fields[9])?.[1] ?? "O"),
    ),
  };
}

/** Hangs any further roots on the first. */
export function withOneRoot(heads: readonly number[], relations: readonly string[]) {
  const root = heads.indexOf(-1);
  return {
    heads: heads.map((head, k) => (head < 0 && k !== root ? root : head)),
    relations: relations.map((relation, k) => (k === root ? "root" : heads[k] < 0 ? "parataxis" : relation)),
  };
}

/** Streams the sentences of a CoNLL-U file. Names are read from `NE=`, `ner=` or `name=` in the last column. */
export async function* readConllu(path: string, options: ReadOptions = {}): AsyncGenerator<ConlluSentence> {
  for await (const block of readBlocks(path, options)) {
    const rows = block.filter(({ text }) => !text.startsWith("#"));
    if (rows.length > 0) yield parseSentence(path, rows);
  }
}

/** One sentence in CoNLL-U, with the blank line that ends it. */
export function formatConllu(id: number, { text, tokens }: TokenizedText, analysis: Analysis): string {
  const { tags, lemmas, heads, relations } = analysis;
  const names = nameLabelsOf(analysis.entities, tokens.length);
  let block = `# sent_id = ${id}\n# text = ${text}\n`;
  for (let k = 0; k < tokens.length; k++) {
    const glued = k + 1 < tokens.length && tokens[k + 1].start === tokens[k].end;
    const name = names[k] === 0 ? "" : `NE=${NAME_LABELS[names[k]]}`;
    const misc = glued ? `${name}${name && "|"}SpaceAfter=No` : name || "_";
    block += `${k + 1}\t${tokens[k].text}\t${lemmas[k]}\t${tags[k]}\t_\t_\t${heads[k] + 1}\t${relations[k]}\t_\t${misc}\n`;
  }
  return `${block}\n`;
}

import type { ReadOptions } from "@codeswitch/base";
import type { Entity } from "../../sentence.js";
import { faultAt, readBlocks } from "./blocks.js";

export interface NamedSentence {
  readonly words: readonly string[];
  readonly entities: readonly Entity[];
}

const LABEL = /^(?:O|([BIESLU])-(\S+))$/;

const TYPES = new Map(
  Object.entries({ PER: "PER PERSON PERS", LOC: "LOC LOCATION GPE FAC", ORG: "ORG ORGANIZATION ORGANISATION" }).flatMap(
    ([type, names]) => names.split(" ").map((name) => [name, type as Entity["type"]]),
  ),
);
/** Kinds that some schemes mark though they are not names. */
const NOT_NAMES = new Set("O CARDINAL DATE MONEY ORDINAL PERCENT QUANTITY TIME NORP LANGUAGE TITLE".split(" "));

/** Reads IOB1, IOB2, BIOES and BILOU labels. A type that is not a person, place or organisation becomes MISC. */
export function entitiesFromLabels(labels: readonly string[]): Entity[] {
  const entities: Entity[] = [];
  let open = "";
  for (const [k, label] of labels.entries()) {
    const [, place = "", kind = "O"] = LABEL.exec(label) ?? [];
    if (!NOT_NAMES.has(kind.toUpperCase())) {
      const start = open === kind && "IEL".includes(place) ? (entities.pop() as Entity).start : k;
      entities.push({ start, end: k + 1, type: TYPES.get(kind.toUpperCase()) ?? "MISC" });
    }
    open = "BI".includes(place) ? kind : "";
  }
  return entities;
}

/** A word and its label on each line: `word … label` as in CoNLL-2003, or `number word label …` as in Universal NER. */
export async function* readIob(path: string, options: ReadOptions = {}): AsyncGenerator<NamedSentence> {
  for await (const block of readBlocks(path, options)) {
    const rows = block
      .map(({ text, line }) => ({ text, line, fields: text.split(text.includes("\t") ? /\t/ : / +/) }))
      .filter(({ text, fields }) => !text.startsWith("-DOCSTART-") && !isComment(text, fields));
    const numbered = rows.every(({ fields }, k) => fields[0] === String(k + 1) && LABEL.test(fields[2] ?? ""));
    const labels = rows.map(({ fields, text, line }) => {
      const label = numbered ? fields[2] : fields[fields.length - 1];
      if (fields.length > 1 && LABEL.test(label)) return label;
      throw faultAt(path, line, `expected a word and a label such as O or B-PER, but found "${text.slice(0, 60)}".`);
    });
    const words = rows.map(({ fields }) => fields[numbered ? 1 : 0].normalize());
    if (words.length > 0) yield { words, entities: entitiesFromLabels(labels) };
  }
}

/** A hash sign may also be a word, or start a hashtag. */
function isComment(text: string, fields: readonly string[]): boolean {
  return text.startsWith("#") && (text.includes(" = ") || !LABEL.test(fields[fields.length - 1]));
}

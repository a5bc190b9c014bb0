import type { LinkMatrix } from "@codeswitch/aligner";
import { InputError, inputName, readLineBatches } from "@codeswitch/base";
import { fitGivenAnalysis, type GivenAnalysis, openGivenAnalyses } from "../analyze/given.js";
import type { GivenAnalyses } from "../analyze/pair.js";
import type { Corpus } from "../read/corpus.js";
import type { Row } from "../read/row.js";
import type { Side, TokenizedPair } from "../sentence.js";
import type { SwitchingSettings } from "./options.js";

/** A row with what other tools made of it. */
export interface GivenRow extends Row {
  /** A line of the file of option `alignments`. */
  readonly links?: { readonly text: string; readonly path: string };
  readonly analyses?: Partial<Record<Side, GivenAnalysis>>;
}

/** Another aligner's links carry no probabilities. These are about how often a good one's are right. */
const GIVEN = { "-": 0.9, p: 0.5, "?": 0.5 };

export function givenLinks({ links, id }: GivenRow, { matrix, embedded }: TokenizedPair): LinkMatrix {
  const [rows, columns] = [matrix.tokens.length, embedded.tokens.length];
  const values = new Float32Array(rows * columns);
  for (const link of links?.text.match(/\S+/g) ?? []) {
    const [, i, mark, j] = /^(\d+)([-p?])(\d+)$/.exec(link) ?? [];
    const where = `${inputName(links?.path ?? "")}, line ${id}: "${link.slice(0, 40)}"`;
    if (mark === undefined) throw new InputError(`${where} is no link. Write links as 0-0 1-2, counting from 0.`);
    if (Number(i) >= rows || Number(j) >= columns) {
      throw new InputError(
        `${where} lies outside the pair, which has ${rows} matrix and ${columns} embedded tokens. ` +
          "Links count from 0, with the matrix token first.",
      );
    }
    values[Number(i) * columns + Number(j)] = GIVEN[mark as keyof typeof GIVEN];
  }
  return { rows, columns, values };
}

/**
 * Other aligners count the pieces between spaces, and we count punctuation too. Links of the first kind would all be in
 * range and point at the wrong words, but they never reach beyond the pieces, as ours mostly do.
 */
export function checkLinkUnits(rows: readonly GivenRow[], pairs: readonly TokenizedPair[]): void {
  const pieces = (text: string): number => text.split(" ").length;
  const differing = [...rows.keys()].filter(
    (k) => rows[k].links?.text && pairs[k].matrix.tokens.length > pieces(rows[k].matrix),
  );
  const reachesBeyond = (k: number): boolean =>
    [...(rows[k].links?.text.matchAll(/(\d+)[-p?]/g) ?? [])].some(([, i]) => Number(i) >= pieces(rows[k].matrix));
  if (differing.length === 0 || differing.some(reachesBeyond)) return;
  throw new InputError(
    `${inputName(rows[0].links?.path ?? "")} seems to count the pieces between spaces, but punctuation is a token of its own here. ` +
      'Give the text as it was aligned, with option "tokenized".',
  );
}

export function givenAnalyses({ analyses }: GivenRow, pair: TokenizedPair): GivenAnalyses {
  const fit = (side: Side) => analyses?.[side] && fitGivenAnalysis(analyses[side], pair[side]);
  return { matrix: fit("matrix"), embedded: fit("embedded") };
}

async function* linesOf(path: string, settings: SwitchingSettings): AsyncGenerator<string> {
  for await (const lines of readLineBatches(path, settings)) yield* lines;
}

/** The corpus with the lines of options `alignments`, `matrixConllu` and `embeddedConllu` on its rows. */
export function withGiven(corpus: Corpus, settings: SwitchingSettings): Corpus {
  const { alignments: path, matrixConllu, embeddedConllu } = settings;
  if (!path && !matrixConllu && !embeddedConllu) return corpus;
  async function* batches(): AsyncGenerator<GivenRow[]> {
    const lines = path === undefined ? undefined : { path, reader: linesOf(path, settings) };
    const [matrix, embedded] = [matrixConllu, embeddedConllu].map((file) =>
      file ? openGivenAnalyses(file, settings) : undefined,
    );
    const mismatch = (what: string) => new InputError(`${path} ${what}. It needs one line of links for each pair.`);
    let count = 0;
    try {
      for await (const rows of corpus.batches()) {
        const given: GivenRow[] = [];
        for (const row of rows) {
          const line = await lines?.reader.next();
          if (line?.done) throw mismatch(`has ${count} lines, and the input has ${corpus.size ?? "more"} pairs`);
          const at = row.line ?? row.id;
          const analyses = {
            matrix: await matrix?.next(row.matrix, at),
            embedded: await embedded?.next(row.embedded, at),
          };
          given.push({ ...row, analyses, links: lines && line && { path: lines.path, text: line.value } });
          count++;
        }
        yield given;
      }
      for await (const line of lines?.reader ?? [])
        if (line.trim()) throw mismatch(`has more lines than the input's ${count} pairs`);
      await Promise.all([matrix?.finish(), embedded?.finish()]);
    } finally {
      await Promise.all([lines?.reader.return(undefined), matrix?.close(), embedded?.close()]);
    }
  }
  return { ...corpus, batches };
}

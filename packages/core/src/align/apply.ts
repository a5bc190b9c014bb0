import { symmetrizeTokens } from "@codeswitch/aligner/aligner";
import { MAX_WORDS } from "@codeswitch/aligner/kernel";
import { linksFrom, THRESHOLD } from "@codeswitch/aligner/links";
import type { Choice } from "@codeswitch/aligner/options";
import { type Job, mapBatches, type Run } from "@codeswitch/base";
import type { LanguagePair } from "../languages/language.js";
import type { Row } from "../read/row.js";
import { wordsOf } from "../sentence.js";
import { loadPairTokenizer, loadSourceTarget } from "./input.js";
import { type Linker, type LinkerState, linkerState, linkPair, restoreLinker } from "./linker.js";
import { type AlignedPair, PRINTERS, type Print } from "./print.js";

export interface Task extends Choice {
  readonly tokenized: boolean;
  /** Without it, pairs stay objects. Text crosses between threads far faster. */
  readonly print?: Print;
}

export interface AlignedBatch {
  readonly rows: number;
  readonly pairs: AlignedPair[];
  text: string;
  links: number;
  /** The ids of the pairs that have too many words to align. */
  readonly tooLong: number[];
}

async function loadAligning(
  linker: Linker,
  languages: LanguagePair,
  task: Task,
): Promise<(rows: readonly Row[]) => AlignedBatch> {
  const { symmetrize, threshold = THRESHOLD, print } = task;
  const tokenize = await loadPairTokenizer(languages, task);
  return (rows) => {
    const batch: AlignedBatch = { rows: rows.length, pairs: [], text: "", links: 0, tooLong: [] };
    for (const row of rows) {
      const tokens = tokenize(row);
      const [source, target] = [wordsOf(tokens.matrix), wordsOf(tokens.embedded)];
      const pair = { id: row.id, source, target, links: [] as AlignedPair["links"] };
      if (Math.max(source.length, target.length) > MAX_WORDS) batch.tooLong.push(row.id);
      else if (symmetrize) pair.links = symmetrizeTokens(linker.direct, [source, target], symmetrize);
      else pair.links = linksFrom(linkPair(linker, tokens).links, threshold);
      batch.links += pair.links.length;
      if (print) batch.text += `${PRINTERS[print](pair)}\n`;
      else batch.pairs.push(pair);
    }
    return batch;
  };
}

export const alignJob: Job<
  { sourceLang: string; targetLang: string; linker: LinkerState; task: Task },
  readonly Row[],
  AlignedBatch
> = {
  module: import.meta.url,
  name: "alignJob",
  // A thread has to load the dictionaries and meet the words again, which takes as long as aligning this much.
  smallJob: 40,
  async setUp(state) {
    const languages = await loadSourceTarget(state);
    return loadAligning(await restoreLinker(state.linker, languages), languages, state.task);
  },
};

/** Aligns batches of rows on all threads, and yields them in order. */
export function alignBatches(
  linker: Linker,
  languages: LanguagePair,
  task: Task,
  batches: AsyncIterable<readonly Row[]>,
  run: Run,
): AsyncGenerator<AlignedBatch> {
  // On this thread the linker is at hand, with all the words that it has met.
  const job = { ...alignJob, setUp: () => loadAligning(linker, languages, task) };
  const [sourceLang, targetLang] = [languages.matrix.code, languages.embedded.code];
  return mapBatches(job, { sourceLang, targetLang, linker: linkerState(linker), task }, batches, run);
}

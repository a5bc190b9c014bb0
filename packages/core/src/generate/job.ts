import { type Job, mapBatches, type Run } from "@codeswitch/base";
import type { Corpus } from "../read/corpus.js";
import type { Row } from "../read/row.js";
import { type Kit, type TextSettings, textSettingsOf } from "./kit.js";
import { type Model, restoreKit } from "./model.js";
import { type Prepared, prepare } from "./prepare.js";

/** A model, and what this thread has of it already. */
export interface Applicable {
  readonly model: Model;
  readonly kit: Kit;
  /** Every row of the corpus in order, if fitting has prepared them all. */
  readonly prepared?: readonly Prepared[];
}

type Work<Task, Result> = (kit: Kit, task: Task, rows: Iterable<Prepared>) => Result;

export interface ModelJob<Task, Result>
  extends Job<{ model: Model; text: TextSettings; task: Task }, readonly Row[], Result> {
  readonly work: Work<Task, Result>;
}

function* prepareEach(kit: Kit, rows: readonly Row[]): Generator<Prepared> {
  for (const row of rows) yield prepare(kit, row);
}

/** Makes a job of what a command does with prepared rows. `module` must export it under `name`. */
export function modelJob<Task, Result>(module: string, name: string, work: Work<Task, Result>): ModelJob<Task, Result> {
  return {
    module,
    name,
    work,
    async setUp({ model, text, task }) {
      const kit = await restoreKit(model, text);
      return (rows) => work(kit, task, prepareEach(kit, rows));
    },
  };
}

/** Yields each batch of a corpus's rows with what the job made of it. */
export async function* applyModel<Task, Result>(
  job: ModelJob<Task, Result>,
  task: Task,
  { model, kit, prepared }: Applicable,
  { corpus, settings }: { readonly corpus: Corpus; readonly settings: TextSettings & Run },
): AsyncGenerator<[readonly Row[], Result]> {
  if (prepared) {
    yield [prepared.map(({ row }) => row), job.work(kit, task, prepared)];
    return;
  }
  const underWay: Row[][] = [];
  async function* batches(): AsyncGenerator<Row[]> {
    for await (const rows of corpus.batches()) {
      underWay.push(rows);
      yield rows;
    }
  }
  const here = { ...job, setUp: () => (rows: readonly Row[]) => job.work(kit, task, prepareEach(kit, rows)) };
  for await (const result of mapBatches(here, { model, text: textSettingsOf(settings), task }, batches(), settings)) {
    yield [underWay.shift() as Row[], result];
  }
}

import { setImmediate } from "node:timers/promises";
import * as errors from "./errors.js";
import type { Run } from "./options.js";

/** Work that can run on any thread. `State`, `Batch` and `Result` must survive `structuredClone`. */
export interface Job<State, Batch, Result> {
  /** `import.meta.url` of the module that exports this job. */
  readonly module: string;
  /** The name that it is exported under. */
  readonly name: string;
  /** Runs once on each thread, and returns the function that does one batch. */
  readonly setUp: (state: State) => Step<Batch, Result> | Promise<Step<Batch, Result>>;
  /** Up to this many batches are not worth starting threads for. The default is 4. */
  readonly smallJob?: number;
}

export type Step<Batch, Result> = (batch: Batch) => Result | Promise<Result>;

/** A thrown error loses its class between threads, so ours travel as values. */
export type Reply<Result> = { result: Result } | { errorName: keyof typeof errors; message: string };

/** So many batches wait at each worker, which then stays busy while the calling thread does one itself. */
const QUEUED = 3;
/** How many batches, for each thread, may be begun before the first of them is taken. */
const AHEAD = 6;

/** A failure is reported when its turn comes, and not at all if the job has ended by then. */
class Turn<Result> {
  isOver = false;
  readonly over: Promise<void>;

  constructor(readonly result: Promise<Result>) {
    const end = () => {
      this.isOver = true;
    };
    this.over = result.then(end, end);
  }
}

/**
 * Yields each batch's result in input order, and reads only a few batches ahead of the consumer. The calling thread is
 * one of the `threads`: it does a batch whenever the workers have enough, which saves one worker's memory and warm-up.
 */
export async function* mapBatches<State, Batch, Result>(
  job: Job<State, Batch, Result>,
  state: State,
  batches: AsyncIterable<Batch> | Iterable<Batch>,
  { threads, signal }: Pick<Run, "threads" | "signal">,
): AsyncGenerator<Result> {
  signal?.throwIfAborted();
  const { smallJob = 4 } = job;
  const waiting: Batch[] = [];
  const turns: Turn<Result>[] = [];
  let workers: Workers<Batch, Result> | undefined;
  let step: Promise<Step<Batch, Result>> | undefined;
  const runHere = async (batch: Batch): Promise<Result> => {
    step ??= Promise.resolve(job.setUp(state));
    return (await step)(batch);
  };
  async function* runWaiting(): AsyncGenerator<Result> {
    for (const batch of waiting.splice(0)) {
      // Without a turn of the event loop, neither a worker's reply nor an abort would get through.
      await setImmediate();
      signal?.throwIfAborted();
      const run = workers?.hasRoom() ? workers.run : runHere;
      const turn = new Turn(run(batch));
      turns.push(turn);
      if (run === runHere) await turn.over;
      while (turns[0]?.isOver || turns.length >= AHEAD * threads) yield (turns.shift() as Turn<Result>).result;
    }
  }

  try {
    for await (const batch of batches) {
      waiting.push(batch);
      if (threads > 1 && workers === undefined) {
        if (waiting.length <= smallJob) continue;
        workers = await startWorkers(job, state, threads - 1, signal);
      }
      yield* runWaiting();
    }
    yield* runWaiting();
    for (const { result } of turns) yield result;
  } finally {
    await workers?.stop();
  }
}

/** Starts one batch on a thread of its own, while the caller goes on with other work and lets its event loop turn. */
export async function startAside<State, Batch, Result>(
  job: Job<State, Batch, Result>,
  state: State,
  batch: Batch,
  { signal }: Pick<Run, "signal">,
): Promise<{ readonly result: Promise<Result> }> {
  const worker = await startWorkers(job, state, 1, signal);
  return new Turn(worker.run(batch).finally(worker.stop));
}

interface Workers<Batch, Result> {
  readonly hasRoom: () => boolean;
  readonly run: (batch: Batch) => Promise<Result>;
  readonly stop: () => Promise<void>;
}

async function startWorkers<State, Batch, Result>(
  { module, name }: Job<State, Batch, Result>,
  state: State,
  threads: number,
  signal?: AbortSignal,
): Promise<Workers<Batch, Result>> {
  const { Tinypool } = await import("tinypool");
  const pool = new Tinypool({
    filename: new URL("./pool-worker.js", import.meta.url).href,
    workerData: { module, name, state },
    minThreads: 1,
    maxThreads: threads,
    idleTimeout: 2 ** 30,
    concurrentTasksPerWorker: QUEUED,
    // Flags such as --input-type belong to the caller's program, and a worker refuses them.
    execArgv: [],
  });
  let stopping: Promise<void> | undefined;
  const stop = () => {
    signal?.removeEventListener("abort", stop);
    stopping ??= pool.destroy();
    return stopping;
  };
  signal?.addEventListener("abort", stop);
  let sent = 0;
  const run = async (batch: Batch): Promise<Result> => {
    signal?.throwIfAborted();
    sent++;
    const reply: Reply<Result> = await pool.run(batch).finally(() => {
      sent--;
      signal?.throwIfAborted();
    });
    if ("result" in reply) return reply.result;
    const { [reply.errorName]: Kind = errors.CodeswitchError } = errors;
    throw new Kind(reply.message);
  };
  return { hasRoom: () => sent < QUEUED * threads, run, stop };
}

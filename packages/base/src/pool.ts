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

/** Yields each batch's result in input order, and reads only a few batches ahead of the consumer. */
export async function* mapBatches<State, Batch, Result>(
  job: Job<State, Batch, Result>,
  state: State,
  batches: AsyncIterable<Batch> | Iterable<Batch>,
  { threads, signal }: Pick<Run, "threads" | "signal">,
): AsyncGenerator<Result> {
  signal?.throwIfAborted();
  const { smallJob = 4 } = job;
  const waiting: Batch[] = [];
  let step: Step<Batch, Result> | undefined;
  const runHere = async (batch: Batch): Promise<Result> => {
    // Without a turn of the event loop, no timer or event could ever abort a job that is already in memory.
    if (signal) await setImmediate();
    signal?.throwIfAborted();
    step ??= await job.setUp(state);
    return step(batch);
  };

  let workers: Workers<Batch, Result> | undefined;
  const running: Promise<Result>[] = [];
  try {
    for await (const batch of batches) {
      if (threads === 1) {
        yield await runHere(batch);
        continue;
      }
      waiting.push(batch);
      if (workers === undefined && waiting.length <= smallJob) continue;
      workers ??= await startWorkers(job, state, threads, signal);
      running.push(...waiting.splice(0).map(workers.run));
      while (running.length >= 3 * threads) yield await (running.shift() as Promise<Result>);
    }
    for (const batch of waiting) yield await runHere(batch);
    for (const result of running) yield await result;
  } finally {
    await workers?.stop();
  }
}

interface Workers<Batch, Result> {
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
    // A second batch waits at each worker, which so stays busy while the main thread reads or writes.
    concurrentTasksPerWorker: 2,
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
  const send = async (batch: Batch): Promise<Result> => {
    signal?.throwIfAborted();
    const reply: Reply<Result> = await pool.run(batch).finally(() => signal?.throwIfAborted());
    if ("result" in reply) return reply.result;
    const { [reply.errorName]: Kind = errors.CodeswitchError } = errors;
    throw new Kind(reply.message);
  };
  const run = (batch: Batch) => {
    const result = send(batch);
    // A failure is reported when its turn comes, and not at all if the job has ended by then.
    result.catch(() => {});
    return result;
  };
  return { run, stop };
}

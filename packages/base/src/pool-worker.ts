import { Tinypool } from "tinypool";
import { CodeswitchError } from "./errors.js";
import type { Job, Reply, Step } from "./pool.js";

let step: Promise<Step<unknown, unknown>> | undefined;

async function setUp(): Promise<Step<unknown, unknown>> {
  const { module, name, state } = Tinypool.workerData;
  const job: Job<unknown, unknown, unknown> = (await import(module))[name];
  return job.setUp(state);
}

export default async function runBatch(batch: unknown): Promise<Reply<unknown>> {
  try {
    step ??= setUp();
    return { result: await (await step)(batch) };
  } catch (error) {
    if (!(error instanceof CodeswitchError)) throw error;
    return { errorName: error.name as "CodeswitchError", message: error.message };
  }
}

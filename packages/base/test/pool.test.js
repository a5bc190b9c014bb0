import { InputError, mapBatches } from "../dist/index.js";
import { job } from "./pool-job.js";
import { collect } from "./scratch.js";

const upTo = (length) => Array.from({ length }, (_, k) => k);

test.each([
  [1, 20, true],
  [2, 4, true],
  [2, 20, false],
])("%i threads keep %i batches in order", async (threads, count, isMainThread) => {
  const results = await collect(mapBatches(job, { factor: 3 }, upTo(count), { threads }));
  expect(results).toEqual(upTo(count).map((k) => ({ value: 3 * k, isMainThread })));
});

test.each([1, 2])("an error keeps its class with %i threads", async (threads) => {
  const error = await collect(mapBatches(job, { factor: 1, failAt: 7 }, upTo(20), { threads })).catch((e) => e);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toBe("No 7.");
});

test("an endless source is read only a little ahead, and is closed", async () => {
  const source = { read: 0, closed: false };
  function* endless() {
    try {
      for (;;) yield source.read++;
    } finally {
      source.closed = true;
    }
  }
  for await (const { value } of mapBatches(job, { factor: 1 }, endless(), { threads: 2 })) if (value === 3) break;
  expect(source).toEqual({ read: 9, closed: true });
});

test("an abort ends a worker that is busy", async () => {
  const controller = new AbortController();
  const results = mapBatches(job, { factor: 1, hangAt: 1 }, upTo(20), { threads: 2, signal: controller.signal });
  await results.next();
  const waiting = results.next();
  controller.abort();
  await expect(waiting).rejects.toBe(controller.signal.reason);
});

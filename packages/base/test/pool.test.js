import { InputError, mapBatches, startAside } from "../dist/index.js";
import { job } from "./pool-job.js";
import { collect } from "./scratch.js";

const upTo = (length) => Array.from({ length }, (_, k) => k);

test.each([
  [1, 20, [true]],
  [2, 4, [true]],
  [2, 20, [false, true]],
  [3, 20, [false, true]],
])("%i threads keep %i batches in order", async (threads, count, onMainThread) => {
  const results = await collect(mapBatches(job, { factor: 3 }, upTo(count), { threads }));
  expect(results.map(({ value }) => value)).toEqual(upTo(count).map((k) => 3 * k));
  expect([...new Set(results.map(({ isMainThread }) => isMainThread))]).toEqual(onMainThread);
});

test("a batch that is set aside runs on another thread", async () => {
  const { result } = await startAside(job, { factor: 3 }, 5, {});
  expect(await result).toEqual({ value: 15, isMainThread: false });
});

test("a failure on the calling thread waits for the results before it", async () => {
  const values = [];
  const take = async () => {
    for await (const { value } of mapBatches(job, { factor: 1, failAt: 3 }, upTo(20), { threads: 2 }))
      values.push(value);
  };
  await expect(take()).rejects.toThrow("No 3.");
  expect(values).toEqual([0, 1, 2]);
});

test.each([1, 2])("an error keeps its class with %i threads", async (threads) => {
  const error = await collect(mapBatches(job, { factor: 1, failAt: 2 }, upTo(20), { threads })).catch((e) => e);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toBe("No 2.");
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
  expect(source.read).toBeLessThanOrEqual(15);
  expect(source.closed).toBe(true);
});

test("an abort ends a worker that is busy", async () => {
  const controller = new AbortController();
  const results = mapBatches(job, { factor: 1, hangAt: 1 }, upTo(20), { threads: 2, signal: controller.signal });
  await results.next();
  const waiting = results.next();
  controller.abort();
  await expect(waiting).rejects.toBe(controller.signal.reason);
});

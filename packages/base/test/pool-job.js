import { setTimeout } from "node:timers/promises";
import { isMainThread } from "node:worker_threads";
import { InputError } from "../dist/errors.js";

export const job = {
  module: import.meta.url,
  name: "job",
  setUp:
    ({ factor, failAt, hangAt }) =>
    async (number) => {
      if (number === failAt) throw new InputError(`No ${number}.`);
      await setTimeout(number === hangAt ? 600_000 : 5 * (number % 3));
      return { value: number * factor, isMainThread };
    },
};

import { z } from "zod";
import { encodingOption, parseOptions, runOptions, UsageError } from "../dist/index.js";

const schema = z.strictObject({
  matrixLang: z.string(),
  method: z.enum(["random", "equivalence"]).optional(),
  encoding: encodingOption,
  ...runOptions,
});

test.each([
  [{}, 'Missing option "matrixLang".'],
  [{ matrixlang: "en" }, 'Unknown option "matrixlang". Did you mean "matrixLang"?'],
  [{ matrix: "en" }, 'Unknown option "matrix". Did you mean "matrixLang"?'],
  [{ matrixLang: "en", colour: 1 }, 'Unknown option "colour".'],
  [{ matrixLang: "en", threads: 1.5 }, 'Bad value 1.5 for option "threads": expected a whole number.'],
  [{ matrixLang: "en", threads: Number.NaN }, 'Bad value for option "threads": expected a number.'],
  [
    { matrixLang: "en", method: "rnadom" },
    'Bad value "rnadom" for option "method": choose from random, equivalence. Did you mean "random"?',
  ],
])("%j is refused", (options, message) => {
  expect(() => parseOptions(schema, options)).toThrow(new UsageError(message));
});

test("an unknown encoding is bad usage", () => {
  expect(() => parseOptions(schema, { matrixLang: "en", encoding: "utf-9" })).toThrow(UsageError);
});

import { z } from "zod";
import { encodeStored, InputError, readStored } from "../dist/index.js";
import { fileWith } from "./scratch.js";

const format = { kind: "toy", version: 2, schema: z.object({ words: z.array(z.string()) }) };
const value = { words: ["__proto__", "constructor"] };
const good = () => Buffer.from(encodeStored(format, value));

test("a stored value comes back", async () => {
  expect(await readStored(format, fileWith(good()))).toEqual(value);
});

test.each([
  ["newer", encodeStored({ ...format, version: 3 }, value), /format 3, newer than 2\. Upgrade/],
  ["older", encodeStored({ ...format, version: 1 }, value), /format 1, older than 2\. Make it again/],
  ["of another kind", encodeStored({ ...format, kind: "other" }, value), /not a codeswitch toy file.*other/],
  ["text", "hello\n", /not a codeswitch toy file/],
  ["empty", "", /is empty/],
  ["cut short", good().subarray(0, -9), /damaged/],
  ["changed in one byte", good().fill(0, 35, 36), /damaged/],
  ["said to be huge", good().fill(255, good().length - 4), /damaged/],
  ["of another shape", encodeStored(format, { words: 1 }), /damaged/],
])("a file that is %s is refused", async (_, content, message) => {
  const error = await readStored(format, fileWith(content)).catch((caught) => caught);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toMatch(message);
});

import fc from "fast-check";
import { cleanLine, noRepairs } from "../../dist/read/clean.js";

test.each([
  ["spaces of all kinds", " a\xa0b\t c\u2028d\x85e\rf\u3000", "a b c d e f"],
  ["decomposed accents", "cafe\u0301", "café"],
  ["an accent after a space", "cafe \u0301", "café"],
  ["stray invisibles", "\ufeffco\xadop\u200ber\u200eate\0", "cooperate"],
  ["colour codes", "\x1b[1;32mgreen\x1b[0m", "green"],
  ["joiners stay", "می\u200cروم 👩\u200d🔬", "می\u200cروم 👩\u200d🔬"],
  ["Thai word boundaries stay", "\u200bแมว\u200b\u200bกิน \u200bปลา", "แมว\u200bกิน ปลา"],
  ["half a character", "a\ud83d", "a\ufffd"],
  ["CSV quoting", '"""Stop,"" she said."', '"Stop," she said.'],
  ["a quotation stays", '"Stop, please."', '"Stop, please."'],
  ["two quotations stay", '"Stop," she said, "now."', '"Stop," she said, "now."'],
  ["a quotation in a quotation stays", '""Stop" is a word."', '""Stop" is a word."'],
])("%s", (_, line, cleaned) => {
  expect(cleanLine(line)).toBe(cleaned);
});

test.each([
  ["10\xa0000 km", "10\xa0000 km"],
  ["a \u200b b", "a \ufffd b"],
  [" a\u2028b  c\r", "a\xa0b c"],
  ["cafe \u0301s ❤ \ufe0f", "cafe \u200c\u0301s ❤ \ufe0f"],
  ['" a "" b "', '" a "" b "'],
])("tokenized %j", (line, cleaned) => {
  expect(cleanLine(line, true)).toBe(cleaned);
});

test("repairs are counted by line", () => {
  const repairs = noRepairs();
  for (const line of ['"a ""b"""', "a  b  c", "a\u200b\xa0b", "e\u0301", "fine"]) cleanLine(line, false, repairs);
  expect(repairs).toEqual({ csvQuoting: 1, spaces: 2, invisibleCharacters: 1, normalization: 1 });
});

const tricky = fc.constantFrom(...'   ""ae\t\r\n\x85\xa0\u0301\u200b\u200d\u2028\ufeff\0ก', "\ud800");
const anyLine = fc.string({ unit: fc.oneof(tricky, tricky, fc.string({ unit: "binary", maxLength: 1 })) });

test("a cleaned line is one line in NFC with single spaces, and keeps its letters", () => {
  const letters = (text) => text.normalize("NFD").replace(/[^\p{L}\p{N}]/gu, "");
  fc.assert(
    fc.property(anyLine, (line) => {
      const cleaned = cleanLine(line);
      expect(cleaned).toBe(cleaned.normalize("NFC"));
      expect(cleaned).not.toMatch(/^ | $| {2}|[^\S ]|\p{Cc}|\p{Cs}/u);
      expect(letters(cleaned)).toBe(letters(line));
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test("cleaning never changes the number of tokens in tokenized text", () => {
  const tokens = (text) => text.split(" ").filter(Boolean).length;
  fc.assert(
    fc.property(anyLine, (line) => {
      expect(tokens(cleanLine(line, true))).toBe(tokens(line));
      expect(cleanLine(line, true)).not.toMatch(/[^\S \xa0]|\p{Cc}/u);
    }),
    { seed: 1, numRuns: 2000 },
  );
});

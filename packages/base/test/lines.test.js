import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { InputError, readLines } from "../dist/index.js";
import { fileWith, folderWith } from "./scratch.js";

const TEXT = "one\nzwölf “€”\n";
const LINES = ["one", "zwölf “€”"];
const utf16 = Buffer.from(`\ufeff${TEXT}`, "utf16le");

test.each([
  ["plain", TEXT],
  ["no final newline", TEXT.trimEnd()],
  ["CRLF", TEXT.replaceAll("\n", "\r\n")],
  ["a byte order mark", `\ufeff${TEXT}`],
  ["UTF-16 LE", utf16],
  ["UTF-16 BE", Buffer.from(utf16).swap16()],
  ["gzip under any name", gzipSync(TEXT)],
  ["gzip files joined with cat", Buffer.concat([gzipSync("one\n"), gzipSync("zwölf “€”\n")])],
  ["gzipped UTF-16", gzipSync(utf16)],
  ["Windows-1252", Buffer.from("one\nzw\xf6lf \x93\x80\x94\n", "latin1"), "Windows-1252"],
  ["a mark that overrides the named encoding", utf16, "gb18030"],
])("reads %s", async (...[, content, encoding]) => {
  expect(await readLines(fileWith(content), { encoding })).toEqual(LINES);
});

test.each([
  ["", []],
  ["a", ["a"]],
  ["a\n\n\n", ["a", "", ""]],
  ["a\rb\u2028c\x85d\ne\n", ["a\rb\u2028c\x85d", "e"]],
])("only LF ends a line of %j", async (content, lines) => {
  expect(await readLines(fileWith(content))).toEqual(lines);
});

test.each([
  ["Latin-1", Buffer.from("caf\xe9 noir\n", "latin1"), /input\.txt is not UTF-8 text.*option "encoding"/],
  ["one bad byte", Buffer.concat([Buffer.from("語語\n".repeat(30_000)), Buffer.of(0xe9, 10)]), /near line 30001\./],
  ["a cut character", Buffer.from([0x61, 0xe2, 0x82]), /not UTF-8 text/],
  ["unmarked UTF-16", Buffer.from("one\ntwo\n", "utf16le"), /NUL bytes.*utf-16le/],
  ["cut gzip", gzipSync(TEXT).subarray(0, 20), /input\.txt: its gzip data is cut short/],
  ["damaged gzip", gzipSync(TEXT).fill(255, 10, 20), /gzip data is damaged/],
  ["CR line ends", "one\rtwo\rthree\r", /CR alone/],
  ["a long line", `a\n${"x".repeat(1_000_001)}\nb\n`, /line 2 is over the limit of 1 MB/],
  ["a line that is long in bytes", "語".repeat(340_000), /line 1 is over the limit/],
])("refuses %s", async (_, content, message) => {
  const error = await readLines(fileWith(content)).catch((caught) => caught);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toMatch(message);
});

test("names a path that is no file", async () => {
  await expect(readLines(`${folderWith()}/none`)).rejects.toThrow(/Cannot read .*none: there is no such file/);
  await expect(readLines(folderWith())).rejects.toThrow(/it is a folder/);
});

test("the result does not depend on where chunks end", async () => {
  const line = fc.string({ unit: "binary" }).map((text) => `.${text.replace(/[\n\0]/g, "")}.`);
  await fc.assert(
    fc.asyncProperty(fc.array(line), fc.integer({ min: 3, max: 9 }), async (lines, size) => {
      const whole = Buffer.from(lines.map((text) => `${text}\r\n`).join(""));
      async function* chunks() {
        for (let at = 0; at < whole.length; at += size) yield whole.subarray(at, at + size);
      }
      expect(await readLines("chunks", { bytes: chunks() })).toEqual(lines);
    }),
    { seed: 1 },
  );
});

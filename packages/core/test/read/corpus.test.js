import { createHash } from "node:crypto";
import { writeFileSync } from "node:fs";
import { seededRandom } from "@codeswitch/base";
import { collect, fileWith, open, read, refusal } from "./read.js";

const files = (matrix, embedded) => ({
  matrixFile: fileWith(matrix, "a.en"),
  embeddedFile: fileWith(embedded, "b.de"),
});

describe("line-aligned files", () => {
  test.each([
    ["trailing blank lines", "a\nb\n\n\n", "c\nd", ["a,c", "b,d"]],
    ["an empty last side", "a\n\n", "c\nd\n\n", ["a,c", ",d"]],
    ["blank lines on both sides", "\na\n\nb\n", "\nc\n \nd\n", [",", "a,c", ",", "b,d"]],
    ["line separators in a line", "a\u2028b\x85c\rd\n", "e\n", ["a b c d,e"]],
  ])("%s", async (_, matrix, embedded, sides) => {
    expect((await read(files(matrix, embedded))).sides.map(String)).toEqual(sides);
  });

  test("unequal counts name both files and both counts", async () => {
    expect(await refusal(files("a b c\n".repeat(30_000), "b\n"))).toMatch(
      /^InputError: .*a\.en has 30000 lines but .*b\.de has 1 line\./,
    );
    expect(await refusal({ ...files("a\nb\n", "c\nd\n"), referenceFile: fileWith("e\n", "r") })).toMatch(
      /r has 1 line/,
    );
  });

  test("a file too large to hold is read again, and must not have changed", async () => {
    const text = `${"x".repeat(200_000)}\n`.repeat(200);
    const matrixFile = fileWith(text);
    const corpus = await open({ matrixFile, access: { monolingual: true } });
    expect((await collect(corpus.batches())).flat()).toHaveLength(200);
    writeFileSync(matrixFile, "short\n");
    await expect(collect(corpus.batches())).rejects.toThrow(/changed while it was being read/);
  });

  test("hashes are those of the stored bytes", async () => {
    const { inputs } = await read(files("\ufeffa\r\n", "b"));
    const sha256 = (text) => createHash("sha256").update(text).digest("hex");
    expect(inputs.map((input) => input.sha256)).toEqual([sha256("\ufeffa\r\n"), sha256("b")]);
  });

  test("one file is enough for a monolingual job", async () => {
    expect((await read({ matrixFile: fileWith("a\n"), access: { monolingual: true } })).sides).toEqual([["a", ""]]);
  });
});

test.each([
  [{}, /No input/],
  [{ pairs: [], flores: "x" }, /only one of option "flores" and option "pairs"/],
  [{ matrixFile: "a" }, /option "embeddedFile"/],
  [{ matrixFile: "-", embeddedFile: "-" }, /Only one input can be standard input/],
  [{ matrixFile: "a", embeddedFile: "b", keep: ["id"] }, /no columns/],
  [{ pairs: "a", split: "dev" }, /option "split" only with/],
])("%j is bad usage", async (options, message) => {
  expect(await refusal(options)).toMatch(new RegExp(`^UsageError: .*${message.source}`));
});

describe("pairs in memory", () => {
  test("a pair that is not one is named", async () => {
    const pairs = [{ matrix: "a", embedded: "b" }];
    expect(await refusal({ pairs: [...pairs, { matrix: "c" }] })).toMatch(/Pair 2 needs a string as "embedded"/);
    expect(await refusal({ pairs: [null] })).toMatch(/Pair 1 needs a string as "matrix"/);
    expect(await refusal({ pairs: [{ matrix: "x".repeat(2e6), embedded: "" }] })).toMatch(/pair 1 is over the limit/);
  });

  test("a stream too large to hold can be walked twice", async () => {
    const filler = "x".repeat(200_000);
    function* pairs() {
      for (let key = 0; key < 200; key++) yield { matrix: filler, embedded: `y${key}`, meta: { key } };
    }
    const corpus = await open({ pairs: pairs() });
    for (const _ of [1, 2]) {
      const rows = (await collect(corpus.batches())).flat();
      expect(rows.map(({ id, embedded, meta }) => `${id} ${embedded} ${meta.key}`)).toEqual(
        Array.from({ length: 200 }, (_, key) => `${key + 1} y${key} ${key}`),
      );
    }
    await corpus.close();
  });

  test("a stream that is read once is not read ahead", async () => {
    let count = 0;
    function* pairs() {
      for (;;) yield { matrix: "a", embedded: `b${count++}` };
    }
    const corpus = await open({ pairs: pairs(), access: { once: true } });
    for await (const _ of corpus.batches()) break;
    expect(count).toBe(256);
  });

  test("an abort ends the wait for a stalled producer", async () => {
    const controller = new AbortController();
    async function* pairs() {
      yield { matrix: "a", embedded: "b" };
      await new Promise(() => controller.abort());
    }
    expect(await refusal({ pairs: pairs(), signal: controller.signal })).toMatch(/^AbortError/);
  });
});

describe("text in the wrong language", () => {
  const english = "The cat is in the garden with a dog.\n";
  const german = "Die Katze ist mit einem Hund im Garten.\n";
  const russian = "Кошка в саду с собакой и iPhone.\n";

  test("a file in another script is refused", async () => {
    expect(await refusal(files(english.repeat(5), `-\n${russian.repeat(4)}`))).toMatch(
      /^InputError: .*b\.de, line 2: .* Cyrillic script, but deu_Latn is written in Latin/,
    );
    expect(await refusal({ ...files(english.repeat(5), russian.repeat(5)), languages: ["en", "ru"] })).toBe("accepted");
  });

  test("a stretch in another script is reported and marked", async () => {
    const { rows, warnings } = await read(files(english.repeat(9), german.repeat(6) + russian.repeat(3)));
    expect(warnings).toEqual([expect.stringMatching(/b\.de, line 7: .*Cyrillic.* 3 lines/)]);
    expect(rows.filter((row) => row.wrongScript).map((row) => row.id)).toEqual([7, 8, 9]);
  });

  test("swapped sides of one script are refused", async () => {
    expect(await refusal(files(german.repeat(5), english.repeat(5)))).toMatch(/the sides are swapped/);
    expect(await refusal(files(english.repeat(5), german.repeat(5)))).toBe("accepted");
  });
});

describe("texts out of step", () => {
  const random = seededRandom(1);
  const lengths = Array.from({ length: 400 }, () => 20 + 200 * random());
  const matrix = lengths.map((length) => "a".repeat(length));
  const embedded = lengths.map((length) => "b".repeat(length * (1 + 0.3 * random())));
  const warningsFor = async (other) => (await read(files(matrix.join("\n"), other.join("\n")))).warnings;

  test("texts in step raise nothing", async () => {
    expect(await warningsFor(embedded)).toEqual([]);
  });

  test.each([
    ["a lost line", [...embedded.toSpliced(200, 1), "b"], /a\.en and .*b\.de, line 201: .* matrix text 1 line further/],
    ["two added lines", embedded.toSpliced(99, 0, "b", "b").slice(0, 400), /line 100: .* embedded text 2 lines/],
    ["a header on one side", ["German", ...embedded.slice(0, 399)], /line 1: .* embedded text 1 line/],
  ])("%s", async (_, other, message) => {
    expect(await warningsFor(other)).toEqual([expect.stringMatching(message)]);
  });

  test("text that is sorted by length raises nothing", async () => {
    const noise = seededRandom(2);
    const pairs = Array.from({ length: 5000 }, (_, k) => ({
      matrix: "a".repeat((40 + k / 50) * (1 + 0.5 * noise())),
      embedded: "b".repeat((40 + k / 50) * (1 + 0.5 * noise())),
    }));
    expect((await read({ pairs })).warnings).toEqual([]);
  });

  test("the rows of a slip are marked, up to where it ends", async () => {
    const other = embedded.toSpliced(200, 1).toSpliced(299, 0, "b");
    const { rows, warnings } = await read(files(matrix.join("\n"), other.join("\n")));
    const ids = rows.filter((row) => row.outOfStep).map((row) => row.id);
    expect([ids[0], ids.at(-1), ids.length]).toEqual([201, 300, 100]);
    expect(warnings).toEqual([expect.stringMatching(/line 201: from about here to line 300 /)]);
  });

  test("a slip of many lines is reported and marked too", async () => {
    const other = [
      ...embedded.slice(0, 100),
      ...embedded.slice(130, 300),
      ...embedded.slice(100, 130),
      ...embedded.slice(300),
    ];
    const { rows, warnings } = await read(files(matrix.join("\n"), other.join("\n")));
    const ids = rows.filter((row) => row.outOfStep).map((row) => row.id);
    expect(Math.abs(ids[0] - 101) + Math.abs(ids.at(-1) - 300)).toBeLessThan(10);
    expect(ids).toHaveLength(ids.at(-1) - ids[0] + 1);
    expect(warnings).toEqual([expect.stringMatching(`line ${ids[0]}: .* lengths are unrelated`)]);
  });

  test("a list of words raises nothing, though their lengths are unrelated", async () => {
    const noise = seededRandom(3);
    const word = (letter) => letter.repeat(3 + 9 * noise());
    const pairs = Array.from({ length: 2000 }, () => ({ matrix: word("a"), embedded: word("b") }));
    expect((await read({ pairs })).rows.filter((row) => row.outOfStep)).toEqual([]);
  });

  test("scores show a slip that lengths cannot", async () => {
    const corpus = await open({ pairs: Array.from({ length: 200 }, () => ({ matrix: "aaaa", embedded: "bbbb" })) });
    for (const row of (await collect(corpus.batches())).flat()) corpus.noteScore(row, row.id < 120 ? 0.9 : 0.1);
    expect(corpus.report().warnings).toEqual([expect.stringMatching(/line 120: .* does not look like translations/)]);
  });
});

import fc from "fast-check";
import { fillBands } from "../../dist/split/bands.js";
import { dealGroups } from "../../dist/split/deal.js";
import { designOf } from "../../dist/split/options.js";

test.each([
  ["a sentence with a choice makes way for one without", [0b11, 0b01], [1, 1], [1, 0]],
  ["making way can take two moves", [0b011, 0b110, 0b001], [1, 1, 1], [1, 2, 0]],
  ["a band that nothing reaches stays empty", [0b01, 0b01], [1, 1], [0, -1]],
  ["scarce sentences are shared evenly", [0b11, 0b11], [5, 5], [0, 1]],
])("%s", (_, reach, quotas, expected) => {
  expect([...fillBands(reach, reach.keys(), quotas)]).toEqual(expected);
});

test("as many sentences are placed as the max-flow min-cut theorem allows", () => {
  const reaches = fc.array(fc.integer({ min: 0, max: 15 }), { maxLength: 25 });
  const quotaLists = fc.array(fc.integer({ min: 1, max: 6 }), { minLength: 4, maxLength: 4 });
  const holds = (reach, quotas) => {
    const bands = [...fillBands(reach, reach.keys(), quotas)];
    const cut = (full) =>
      quotas.reduce((sum, quota, band) => sum + (full & (1 << band) ? quota : 0), 0) +
      reach.filter((mask) => mask & ~full).length;
    expect(bands.filter((band) => band >= 0).length).toBe(
      Math.min(...Array.from({ length: 16 }, (_, full) => cut(full))),
    );
    expect(bands.every((band, k) => band < 0 || reach[k] & (1 << band))).toBe(true);
    expect(quotas.every((quota, band) => bands.filter((one) => one === band).length <= quota)).toBe(true);
  };
  fc.assert(fc.property(reaches, quotaLists, holds), { seed: 1, numRuns: 200 });
});

test.each([
  [
    [80, 10, 10],
    [48, 48, 6, 6, 6, 6],
  ],
  [
    [1, 0, 1],
    [30, 30, 0, 0, 30, 30],
  ],
])("articles are dealt whole by %j, each split with the same mix of bands to within one", (ratios, expected) => {
  const articles = Array.from({ length: 10 }, () => [[0, 0, 1], [1, 1, 0], [0], [1, 1], [0, 0, 1]]).flat();
  const counts = [0, 0, 0, 0, 0, 0];
  for (const [k, split] of dealGroups(articles, 2, ratios).entries()) {
    for (const band of articles[k]) counts[2 * split + band]++;
  }
  for (const [k, count] of counts.entries()) expect(Math.abs(count - expected[k])).toBeLessThanOrEqual(1);
  expect(counts.map(Boolean)).toEqual(expected.map(Boolean));
});

test.each([
  [{ levels: [30, 10, 20] }, "5-15 15-25 25-35"],
  [{ levels: [0, 4, 48] }, "0-2 2-9 43-50"],
  [{ bands: ["15-25", "05–7.5"] }, "5-7.5 15-25"],
])("%j gives the bands %s", (options, names) => {
  expect(designOf(options).bands.map(({ name }) => name)).toEqual(names.split(" "));
});

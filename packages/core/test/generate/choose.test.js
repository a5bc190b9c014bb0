import fc from "fast-check";
import { calibrate } from "../../dist/choose/calibrate.js";
import { choose, chooseAll } from "../../dist/choose/choose.js";
import { menuOf, switchesOf } from "../../dist/choose/menu.js";

const candidate = (start, end, cost, more) => ({
  matrix: { start, end },
  kind: "noun",
  cost,
  spread: 0.008,
  added: end - start,
  removed: end - start,
  key: 31 * start + end,
  confidence: 1 - cost,
  ...more,
});
const stockOf = (words, candidates) => ({
  words,
  candidates: candidates.toSorted((a, b) => a.matrix.end - b.matrix.end),
});
const ranges = (switches) => switches.map(({ matrix }) => `${matrix.start}-${matrix.end}`).join(" ");

test("the menu holds the cheapest selection of each size, as brute force finds it", () => {
  const one = fc.tuple(fc.nat(9), fc.integer({ min: 1, max: 3 }), fc.integer({ min: -20, max: 50 }));
  fc.assert(
    fc.property(fc.array(one, { maxLength: 8 }), (specs) => {
      const stock = stockOf(
        12,
        specs.map(([start, length, cost]) => candidate(start, start + length, cost)),
      );
      const least = new Map();
      for (let bits = 0; bits < 2 ** specs.length; bits++) {
        const set = stock.candidates.filter((_, k) => bits & (1 << k));
        const added = set.reduce((sum, c) => sum + c.added, 0);
        if (added > 6 || set.some((c, k) => k > 0 && c.matrix.start < set[k - 1].matrix.end)) continue;
        least.set(
          added,
          Math.min(
            least.get(added) ?? 1000,
            set.reduce((sum, c) => sum + c.cost, 0),
          ),
        );
      }
      expect(new Map(menuOf(stock, (c) => c.cost).map(({ added, cost }) => [added, cost]))).toEqual(least);
    }),
    { seed: 1, numRuns: 150 },
  );
});

test("kept switches are in every selection", () => {
  const kept = candidate(1, 2, 0.9);
  const menu = menuOf(stockOf(10, [kept, candidate(1, 3, 0), candidate(5, 6, 0)]), (c) => c.cost, [kept]);
  expect(menu.map((selection) => [ranges(switchesOf(selection)), selection.cmi])).toEqual([
    ["1-2", 10],
    ["1-2 5-6", 20],
  ]);
});

test.each([
  ["the surer of two words", 10, [candidate(0, 1, 0.4), candidate(2, 3, 0.1)], "2-3"],
  [
    "a sure phrase before doubtful words",
    25,
    [candidate(0, 1, 0.4), candidate(1, 2, 0.4), candidate(0, 2, 0.1)],
    "0-2",
  ],
  ["under the aim rather than wrong", 20, [candidate(0, 1, 0.02), candidate(2, 3, 0.6)], "0-1"],
  ["the matrix keeps its majority", 600, [candidate(0, 3, 0), candidate(4, 8, 0)], "4-8"],
  ["nothing for a very low aim", -600, [candidate(0, 1, 0)], ""],
])("choosing: %s", (_rule, aim, candidates, expected) => {
  expect(ranges(choose(stockOf(10, candidates), { aim, pull: 0.00008, nounBonus: 0 }, 0)[0])).toBe(expected);
});

test("samples differ, and end when there is no other", () => {
  const samples = choose(
    stockOf(4, [candidate(0, 1, 0.1), candidate(2, 3, 0.2)]),
    { aim: 25, pull: 0.00008, nounBonus: 0 },
    0,
    2,
  );
  expect(samples.map(ranges)).toEqual(["0-1", "2-3"]);
  expect(choose(stockOf(4, [candidate(0, 1, 0.1)]), { aim: 25, pull: 0.00008, nounBonus: 0 }, 0, 5)).toHaveLength(1);
});

test("a rule makes every switch that does not overlap a cheaper one", () => {
  expect(ranges(chooseAll(stockOf(5, [candidate(0, 2, 0.3), candidate(1, 3, 0.1), candidate(3, 5, 0.4)])))).toBe(
    "1-3 3-5",
  );
});

test.each([
  [20, 0.65],
  [30, 0.4],
  [3, 0.5],
])("calibration meets CMI %d and noun share %d", (cmi, nounShare) => {
  const stocks = Array.from({ length: 200 }, (_, line) => {
    const word = (k) =>
      candidate(k, k + 1, ((line * 37 + k * 11) % 50) / 100, { kind: k % 2 ? "noun" : "verb", key: 99 * line + k });
    return stockOf(
      12 + (line % 9),
      Array.from({ length: 10 }, (_, k) => word(k)),
    );
  });
  const calibration = calibrate(stocks, { cmi, nounShare }, 0);
  const chosen = stocks.map((stock) => choose(stock, calibration, 0)[0]);
  const reached = chosen.reduce((sum, { length }, k) => sum + (100 * length) / stocks[k].words, 0) / stocks.length;
  expect(Math.abs(reached - cmi)).toBeLessThan(0.5);
  expect(
    Math.abs(chosen.flat().filter(({ kind }) => kind === "noun").length / chosen.flat().length - nounShare),
  ).toBeLessThan(0.02);
});

test.each([
  ["two nouns that are neighbours in both sentences do not switch apart", true, 3, ["", "0-1"]],
  ["nouns that the other sentence parts do", true, 7, ["", "0-1", "0-1 1-2"]],
  ["and so do other words", false, 3, ["", "0-1", "0-1 1-2"]],
])("%s", (_rule, lendsNoun, start, expected) => {
  const first = candidate(0, 1, 0.1, { lendsNoun, embedded: { start: 4, end: 5 } });
  const second = candidate(1, 2, 0.2, { lendsNoun, embedded: { start, end: start + 1 } });
  const menu = menuOf(stockOf(10, [first, second]), (c) => c.cost);
  expect(menu.map((selection) => ranges(switchesOf(selection)))).toEqual(expected);
});

import { fileWith } from "../../../base/test/scratch.js";
import { calibrateLike, chooseLike } from "../../dist/choose/like.js";
import { Profiler, readProfile } from "../../dist/measure/like.js";

/** Twenty words, in which every fifth may switch alone or with the next one or two. */
function stockOf(key) {
  const tokens = Array.from({ length: 20 }, () => ({ text: "word" }));
  const candidates = [1, 6, 11, 16].flatMap((start) =>
    [1, 2, 3].map((added) => ({
      matrix: { start, end: start + added },
      sides: Array(added).fill("embedded"),
      cost: 0.05 * added + (((key + 7) * (start + 3) * (added + 11)) % 17) / 100,
      added,
      removed: added,
      key,
    })),
  );
  return { words: 20, candidates, pair: { matrix: { text: "", tokens }, embedded: { text: "", tokens: [] } } };
}

const costOf = ({ cost }) => cost;

function profileOf(patterns) {
  const profiler = new Profiler();
  for (const pattern of patterns) profiler.add([...pattern]);
  return profiler.profile();
}

test.each([
  ["single words", ["aaaaaaaaaa", "aabaaaaaaa", "aabaaabaaa", "aabaaabaaa"]],
  ["phrases", ["aabbaaaaaa", "aabbbaaaaa", "abbaaabbaa"]],
])("generation takes on the CMI and the span lengths of a corpus of %s", (_, patterns) => {
  const wanted = profileOf(patterns.map((pattern) => pattern.repeat(2)));
  const stocks = Array.from({ length: 120 }, (_, key) => stockOf(key));
  const likeness = calibrateLike(stocks, wanted, costOf, 0);
  const found = profileOf(
    stocks.map((stock) => {
      const langs = Array(20).fill("a");
      for (const { matrix } of chooseLike(stock, likeness, costOf, 0)[0]) langs.fill("b", matrix.start, matrix.end);
      return langs;
    }),
  );
  for (const [bin, share] of wanted.cmis.entries()) expect(Math.abs(found.cmis[bin] - share)).toBeLessThan(0.03);
  for (const [bin, share] of wanted.lengths.entries()) expect(Math.abs(found.lengths[bin] - share)).toBeLessThan(0.15);
  expect(Math.abs(found.iIndex - wanted.iIndex)).toBeLessThan(0.03);
});

test("a profile counts the spans of each sentence's lesser language", async () => {
  const file = fileWith("मुझे यह movie बहुत पसंद\nI am going to the नया बाज़ार today\n");
  const { cmi, cmis, lengths } = await readProfile(file, ["hi", "en"], {});
  expect([cmi, cmis[8], cmis[10], lengths]).toEqual([22.5, 0.5, 0.5, [0.5, 0.5, 0, 0, 0]]);
}, 60_000);

test("a corpus without mixing is refused", async () => {
  await expect(readProfile(fileWith("Only English.\n"), ["en", "zh"], {})).rejects.toThrow(/no sentence that mixes/);
});

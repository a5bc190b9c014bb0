import { countMerger, floatsOf } from "../dist/counts.js";
import { formOf } from "../dist/forms.js";
import { formLikeness } from "../dist/glossary.js";
import { soundLikeness, soundOf } from "../dist/sounds.js";
import { symmetrize } from "../dist/symmetrize.js";
import { estimateTable } from "../dist/table.js";

test.each([
  ["İstanbul", "istanbul"],
  ["L’eau", "l'eau"],
  ["ज़रूरत", "जरूरत"],
  ["पाँच", "पांच"],
  ["\u200d", "\u200d"],
])("%s is known as %s", (token, form) => expect(formOf(token)).toBe(form));

test.each([
  ["photo", "foto", true],
  ["university", "universidad", true],
  ["india", "இந்தியா", true],
  ["paris", "पेरिस", true],
  ["london", "伦敦", true],
  ["london", "لندن", true],
  ["london", "ロンドン", true],
  ["1970", "१९७०", true],
  ["1970", "1970'ten", true],
  ["10,000", "10.000", true],
  ["1941", "1944", false],
  ["doctor", "arzt", false],
  ["water", "पानी", false],
  ["!", "?", false],
])("%s sounds like %s: %s", (a, b, isAlike) => expect(soundLikeness(soundOf(a), soundOf(b)) > 0.5).toBe(isAlike));

test.each([
  ["haus", "haus", "haus", 1],
  ["kitap", "kitabı", "kitap", 0.9],
  ["bibliothek", "bibliotheken", "bibliotheken", 0.85],
  ["car", "carpet", "carpet", 0.375],
  ["parliament", "party", "party", 0],
  ["医生", "学校", "学校", 0],
])("the headword %s and the word %s with the stem %s match by %d", (listed, form, stem, likeness) => {
  expect(formLikeness(listed, form, stem)).toBeCloseTo(likeness, 5);
});

test("the M-step gives the scores of its formula", () => {
  // Source word 0 links to target word 0 three times, and 1 links to 1 once.
  const cells = new Int32Array([0, 1, 0, 0].flatMap((word) => [word, word, 0]));
  for (let n = 2; n < cells.length; n += 3) floatsOf(cells)[n] = 1;
  const same = new Int32Array([0, 1]);
  const counts = countMerger()([{ width: 3, cells }], [same, same], [2, 2]);
  expect([...floatsOf(counts.cells).filter((_, n) => n % 4 === 2)]).toEqual([3, 1]);
  const [source, target] = estimateTable(counts, [2, 2], { leaveOut: 1, smoothing: 1 }, 1);
  // c = 3 - 1, N = 4, u = 1 + 1 and n = 3 + 1. The pair that was seen once vouches for nothing.
  expect([...source.boosts]).toEqual([1 + (2 * 4) / (2 * 2)]);
  expect([...source.attested]).toEqual([2 / 4]);
  expect([...source.discounts, ...target.discounts]).toEqual([2 / 4, 1, 2 / 4, 1]);
  expect(target.partners).toHaveLength(0);
});

// A cell's digits are its source and target word.
test.each([
  ["forward", [0, 11, 12, 19, 55]],
  ["reverse", [0, 11, 20, 37, 45]],
  ["intersection", [0, 11]],
  ["union", [0, 11, 12, 19, 20, 37, 45, 55]],
  // 12 and 20 touch a link and have a new word. 19 only seems to touch 20, and 45 has lost its target word to 55.
  ["grow-diag-final-and", [0, 11, 12, 20, 37, 55]],
])("%s", (way, cells) => {
  expect(symmetrize(new Set([55, 0, 11, 12, 19]), new Set([0, 11, 20, 37, 45]), 10, way)).toEqual(cells);
});

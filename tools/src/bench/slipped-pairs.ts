// How many pairs that are out of step still get switched, and how many true pairs beside them are refused.
import { readLines, seededRandom } from "@codeswitch/base";
import { generateCodeSwitched } from "@codeswitch/core";
import { dataPath } from "../data.js";

const PAIRS = [
  ["eng_Latn", "zho_Hans"],
  ["deu_Latn", "tur_Latn"],
  ["fra_Latn", "ita_Latn"],
  ["tam_Taml", "eng_Latn"],
  ["hin_Deva", "eng_Latn"],
  ["eng_Latn", "swh_Latn"],
];
const STRETCH = 400;
const random = seededRandom(1);

/** What is done to a stretch of the embedded side. */
const FAULTS: Record<string, (lines: string[]) => string[]> = {
  none: (lines) => lines,
  "slip of 1": (lines) => [...lines.slice(1), lines[0]],
  "slip of 30": (lines) => [...lines.slice(30), ...lines.slice(0, 30)],
  reversed: (lines) => lines.toReversed(),
};

for (const [fault, spoil] of Object.entries(FAULTS)) {
  const counts = { slipped: 0, switched: 0, true: 0, refused: 0 };
  for (const [matrixLang, embeddedLang] of PAIRS) {
    const [matrix, intact] = await Promise.all(
      [matrixLang, embeddedLang].map((code) => readLines(dataPath("flores200", "devtest", `${code}.devtest`))),
    );
    const start = Math.floor(random() * (intact.length - STRETCH));
    const embedded = intact.toSpliced(start, STRETCH, ...spoil(intact.slice(start, start + STRETCH)));
    const pairs = matrix.map((text, k) => ({ matrix: text, embedded: embedded[k] }));
    const { records } = await generateCodeSwitched({ matrixLang, embeddedLang, pairs, threads: 1 });
    for (const [k, { status }] of records.entries()) {
      const isTrue = embedded[k] === intact[k];
      counts[isTrue ? "true" : "slipped"]++;
      if (isTrue && status === "not-parallel") counts.refused++;
      if (!isTrue && status === "mixed") counts.switched++;
    }
  }
  console.log(fault, counts);
}

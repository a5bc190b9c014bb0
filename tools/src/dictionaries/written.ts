import { readdir } from "node:fs/promises";
import { wordClassNamed } from "@codeswitch/aligner/dictionary/entry";
import { assetPath, readLines } from "@codeswitch/base";
import type { Evidence, Source } from "./evidence.js";

/** Each table's header names its languages after the English and the class. A cell lists the usual word first. */
export const written: Source = {
  name: "written",
  credit: () =>
    "Model-written entries for common English words, kept in the repository's `dictionaries/written` (MIT).",
  async read(code) {
    const evidence: Evidence[] = [];
    const names = await readdir(assetPath("dictionaries", "written"));
    for (const name of names.filter((file) => file.endsWith(".tsv")).sort()) {
      const lines = await readLines(assetPath("dictionaries", "written", name));
      const [header, ...rows] = lines.filter((line) => !/^(#|$)/.test(line)).map((line) => line.split("\t"));
      const column = header.indexOf(code);
      for (const row of rows) {
        for (const [rank, foreign] of (row[column] ?? "").split("|").filter(Boolean).entries()) {
          const score = 1 / (1 + 0.6 * rank);
          const wordClass = wordClassNamed(row[1]) ?? "other";
          evidence.push({ english: row[0], foreign, wordClass, forward: score, backward: Math.sqrt(score) });
        }
      }
    }
    return evidence;
  },
};

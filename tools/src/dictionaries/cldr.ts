import { readFile } from "node:fs/promises";
import type { WordClass } from "@codeswitch/aligner/dictionary/entry";
import { type Evidence, type Source, shortCode, wordListPath } from "./evidence.js";

/** A file of CLDR, the paths in it whose text is a plain name, and their class. `*` stands for the locale. */
const TABLES: readonly [file: string, paths: RegExp, wordClass: WordClass | undefined, score: number][] = [
  ["cldr-localenames-full/main/*/territories.json", /territories\/\w+(-alt-short)?$/, "name", 0.9],
  ["cldr-localenames-full/main/*/languages.json", /languages\/[a-z]{2}$/, "name", 0.5],
  ["cldr-dates-full/main/*/timeZoneNames.json", /exemplarCity$/, "name", 0.6],
  ["cldr-dates-full/main/*/ca-gregorian.json", /(months|days)\/format\/wide\/\w+$/, "name", 0.9],
  ["cldr-dates-full/main/*/dateFields.json", /fields\/[a-z]+\/displayName$/, "noun", 0.6],
  ["cldr-units-full/main/*/units.json", /long\/[\w-]+\/unitPattern-count-(one|other)$/, "noun", 0.4],
  ["cldr-annotations-full/annotations/*/annotations.json", /tts\/0$/, undefined, 0.35],
];

function* leaves(value: unknown, path = ""): Generator<[string, string]> {
  if (typeof value === "string") yield [path, value];
  else for (const [key, child] of Object.entries(value as object)) yield* leaves(child, `${path}/${key}`);
}

async function readTexts(file: string, locale: string): Promise<Map<string, string>> {
  const json = JSON.parse(await readFile(wordListPath(file.replace("*", locale)), "utf8"));
  return new Map(
    [...leaves(json.main?.[locale] ?? json)].map(([path, text]) => [path, text.replace("{0}", "").trim()]),
  );
}

export const cldr: Source = {
  name: "cldr",
  credit: () =>
    "Names of countries, cities, languages, months, days, units and emoji from the Unicode CLDR, © Unicode, Inc. " +
    "(Unicode License v3, in `UNICODE-LICENSE.txt`).",
  async read(code) {
    const locale = shortCode(code);
    const evidence: Evidence[] = [];
    for (const [file, paths, wordClass, score] of TABLES) {
      const translations = await readTexts(file, locale);
      for (const [path, english] of await readTexts(file, "en")) {
        const foreign = translations.get(path);
        if (foreign && paths.test(path) && english.split(" ").length <= (wordClass === "name" ? 4 : 1)) {
          evidence.push({ english, foreign, wordClass, forward: score, backward: score });
        }
      }
    }
    return evidence;
  },
};

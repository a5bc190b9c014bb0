import { existsSync } from "node:fs";
import { type Dictionary, type DictionaryEntry, groupBy } from "@codeswitch/aligner/dictionary/entry";
import { reverseDictionary } from "@codeswitch/aligner/dictionary/orient";
import { readDictionary } from "@codeswitch/aligner/dictionary/read";
import { readLines } from "@codeswitch/base";
import { type Evidence, once, type Source, Tally, wordListPath } from "./evidence.js";
import { wiktionary } from "./wordnet.js";

const PIVOTS = ["bul", "deu", "ell", "fin", "fra", "ind", "ita", "jpn", "pol", "swe"];

/** One database of FreeDict, such as "fra-tur". Most of FreeDict is under the GPL, so its own header is checked. */
const database = once(async (pair): Promise<Dictionary> => {
  const path = wordListPath("freedict/usr/share/dictd", `freedict-${pair}.dict.dz`);
  if (!existsSync(path)) return [];
  const header = (await readLines(path)).slice(0, 40).join(" ");
  if (!header.includes("Creative Commons Attribution-ShareAlike")) throw new Error(`${path} is not under CC BY-SA.`);
  return readDictionary(path);
});

async function bothWays(from: string, to: string): Promise<Dictionary> {
  return [...(await database(`${from}-${to}`)), ...reverseDictionary(await database(`${to}-${from}`))];
}

const fromEnglish = once(async (pivot): Promise<Dictionary> => {
  const linked = (await wiktionary.read(pivot, [])).map(
    ({ english, foreign, wordClass, forward }): DictionaryEntry => ({
      source: english,
      target: foreign,
      weight: 2.5 * forward,
      wordClass,
    }),
  );
  return [...(await bothWays("eng", pivot)), ...linked];
});

/**
 * The free databases join our languages to third languages, not to English. A path through one third language often
 * changes sense on the way, so each gives one vote, and a pair needs several to count for much.
 */
export const wikdict: Source = {
  name: "wikdict",
  credit: () =>
    "Pairs on which paths through other languages agree, in the FreeDict databases that Karl Bartel's WikDict made " +
    "from Wiktionary and DBnary (CC BY-SA 3.0), from Debian's `dict-freedict-*` 2022.12.07.",
  async read(code) {
    const votes = new Tally();
    for (const pivot of PIVOTS) {
      const onward = groupBy(await bothWays(pivot, code.slice(0, 3)), ({ source }) => source);
      if (onward.size === 0) continue;
      const best = new Tally();
      for (const step of await fromEnglish(pivot)) {
        for (const { target, weight, wordClass = step.wordClass } of onward.get(step.target) ?? []) {
          if (wordClass !== step.wordClass) continue;
          best.raise([step.source, target, wordClass].join("\t"), step.weight * weight);
        }
      }
      for (const [key, vote] of best) votes.add(key, vote);
    }
    const pairs = [...votes].map(([key, vote]) => ({ cells: key.split("\t"), vote }));
    const most = [new Tally(), new Tally()];
    for (const { cells, vote } of pairs) for (const side of [0, 1]) most[side].raise(cells[side], vote);
    return pairs.map(({ cells: [english, foreign, wordClass], vote }): Evidence => {
      const sure = (0.6 * vote) / (vote + 2);
      return {
        english,
        foreign,
        wordClass: (wordClass || undefined) as Evidence["wordClass"],
        forward: (sure * vote) / most[0].of(english),
        backward: (sure * vote) / most[1].of(foreign),
      };
    });
  },
};

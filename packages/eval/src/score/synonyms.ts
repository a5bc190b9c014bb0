import { assetPath, readStored, type StoredFormat } from "@codeswitch/base";
import { z } from "zod";
import { remembered } from "./remembered.js";

/**
 * Sorted lines of a key, a tab and words. The key "n car" has the noun's synonyms, and "v-went" the base forms of an
 * irregular verb form. `tools/src/train/english-synonyms.ts` computes them from WordNet 3.0.
 */
export const SYNONYMS: StoredFormat<string> = { kind: "english-synonyms", version: 1, schema: z.string() };

export const SYNONYMS_PATH = assetPath("models", "english-synonyms.bin");

/** WordNet's regular endings of nouns, verbs, adjectives and adverbs, each with what the base form has instead. */
const ENDINGS = Object.entries({
  n: "s: ses:s ves:f xes:x zes:z ches:ch shes:sh men:man ies:y",
  v: "s: ies:y es:e es: ed:e ed: ing:e ing:",
  a: "er: est: er:e est:e",
  r: "",
}).map(([part, rules]) => ({ part, rules: rules ? rules.split(" ").map((rule) => rule.split(":")) : [] }));

async function load(): Promise<(word: string) => ReadonlySet<string>> {
  const lines = (await readStored(SYNONYMS, SYNONYMS_PATH)).split("\n");
  const find = (key: string): string[] | undefined => {
    const start = `${key}\t`;
    let [low, high] = [0, lines.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (lines[middle] < start) low = middle + 1;
      else high = middle;
    }
    return lines[low]?.startsWith(start) ? lines[low].slice(start.length).split(" ") : undefined;
  };
  const synonymsOf = (word: string): string[] =>
    ENDINGS.flatMap(({ part, rules }) => {
      const regular = rules.flatMap(([ending, base]) =>
        word.endsWith(ending) ? word.slice(0, -ending.length) + base : [],
      );
      return [word, ...(find(`${part}-${word}`) ?? regular)].flatMap((form) => find(`${part} ${form}`) ?? []);
    });
  return remembered((word) => new Set(synonymsOf(word)));
}

let loaded: ReturnType<typeof load> | undefined;

/** Loads what gives the words that share a WordNet synset with any base form of a word. */
export function loadSynonyms(): ReturnType<typeof load> {
  loaded ??= load();
  return loaded;
}

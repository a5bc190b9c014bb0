import { type DictionaryEntry, senseWeight, type WordClass } from "./entry.js";

/** `TRADITIONAL SIMPLIFIED [pin1 yin1] /definition/definition/`, with doubled brackets in the second syntax. */
export const CEDICT_LINE = /^(\S+) (\S+) \[+([^\]]*)\]+ (?:\{[^}]*\} )?\/(.*)\/$/;

/** Definitions that describe the word or point to another, and do not translate it. */
const REMARK =
  /^(?:CL:|(?:also|Taiwan) pr\.|(?:\w+ )?variant of|see |used in |surname |classifier |abbr\. (?:for|to) \P{L}*\p{sc=Han})/u;
const LONGEST_GLOSS = 5;

/** The English glosses of one Chinese word. CC-CEDICT puts the usual senses first, so later ones weigh less. */
export function cedictEntries(word: string, pinyin: string, definitions: readonly string[]): DictionaryEntry[] {
  const isName = /^\p{Lu}/u.test(pinyin);
  const entries: DictionaryEntry[] = [];
  for (const definition of definitions.filter((text) => !REMARK.test(text))) {
    const bare = definition.replace(/\((?:[^()]|\([^()]*\))*\)/g, " ").replace(/\b(?:lit|fig|abbr)\.(?: for)?/g, " ");
    // After a name's comma comes a description: "Paris, capital of France".
    for (const part of isName ? bare.split(",", 1)[0].split(/;| or /) : bare.split(";")) {
      const phrase = part.replace(/\s+/g, " ").trim();
      const isVerb = /^to \p{L}/u.test(phrase);
      const target = phrase.replace(/^(?:to be|to|an?|the) (?=\p{L})/u, "").replace(/ (?:sb|sth)$|[!?]$/, "");
      if (!/^\p{sc=Latin}[\p{sc=Latin}\d '.-]*$/u.test(target) || target.split(" ").length > LONGEST_GLOSS) continue;
      if (entries.some((entry) => entry.target === target)) continue;
      let wordClass: WordClass | undefined;
      if (isName && /^\p{Lu}/u.test(target)) wordClass = "name";
      else if (isVerb && !phrase.startsWith("to be ")) wordClass = "verb";
      entries.push({ source: word, target, weight: senseWeight(entries.length), wordClass });
    }
  }
  return entries;
}

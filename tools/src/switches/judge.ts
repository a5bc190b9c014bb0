import type { Language } from "@codeswitch/core";
import type { Range } from "@codeswitch/core/sentence";
import { holds } from "@codeswitch/core/spans/range";
import type { GoldRow } from "../gold.js";

/** In the other language, this many of the commonest words count as function words. */
const COMMON_WORDS = 40;

export type Judge = (row: GoldRow, english: Range, other: Range) => boolean;

const wordsOf = (text: string): string[] => text.toLowerCase().split(" ");
const isWord = (token: string): boolean => /[\p{L}\p{N}]/u.test(token);

/**
 * Judges switches by people's links. One is right if a link joins an English content word in it to its other span, and
 * every sure link between content words has both ends inside or neither.
 */
export function judgeFor(rows: readonly GoldRow[], { functionWords, negators }: Language): Judge {
  const counts = new Map<string, number>();
  for (const word of rows.flatMap((row) => wordsOf(row.other)).filter(isWord))
    counts.set(word, (counts.get(word) ?? 0) + 1);
  const ranked = [...counts].sort((a, b) => b[1] - a[1]);
  const common = new Set(ranked.slice(0, COMMON_WORDS).map(([word]) => word));
  const isEnglishContent = (word: string) => isWord(word) && (negators?.has(word) || !functionWords?.has(word));
  return (row, english, other) => {
    const [englishWords, otherWords] = [wordsOf(row.english), wordsOf(row.other)];
    let joined = false;
    for (const link of row.links) {
      if (!isEnglishContent(englishWords[link.english])) continue;
      const ends = Number(holds(english, link.english)) + Number(holds(other, link.other));
      const word = otherWords[link.other];
      if (ends === 1 && link.sure && isWord(word) && !common.has(word)) return false;
      joined ||= ends === 2;
    }
    return joined;
  };
}

import type { Hosting, Loan, Site } from "./grammar.js";

/** The loan in place of the matrix span, and of the preposition after it if the loan brings its own. */
export function hostPlainly({ matrix: { sentence, start, end } }: Site, loan: Loan): Hosting {
  const doubled = loan.governs && sentence.tags[end] === "ADP" && sentence.tags[end - 1] !== "ADP";
  return { range: { start, end: doubled ? end + 1 : end }, pieces: loan.pieces };
}

/**
 * Widens a hosting over the `count` matrix tokens before it and puts `words` in their place, with the capital and the
 * kind of apostrophe that the sentence has. Nothing changes if they are there already.
 */
export function refitBefore({ matrix: { sentence } }: Site, hosting: Hosting, words: string, count = 1): Hosting {
  const start = hosting.range.start - count;
  const current = sentence.tokens[start].text;
  const spelled = sentence.text.includes("’") ? words.replace("'", "’") : words;
  if (count === 1 && [words, spelled].includes(current.toLowerCase())) return hosting;
  const cased = /^\p{Lu}/u.test(current) ? spelled[0].toUpperCase() + spelled.slice(1) : spelled;
  const [first, ...rest] = hosting.pieces;
  return {
    range: { start, end: hosting.range.end },
    pieces: [
      ...cased.split(" ").map((text) => ({ text, side: "matrix" as const })),
      { ...first, glued: words.endsWith("'") },
      ...rest,
    ],
  };
}

/** Whether a Romance word loses its vowel before the loan. It never does before a script without letter case. */
export function causesElision({ pieces: [{ text }], vowelFirst }: Loan): boolean {
  return /^[aeiou]/i.test(text) || (vowelFirst === true && /^\p{LC}/u.test(text));
}

import { seededRandom, shuffle } from "../../base/dist/random.js";

const spell = (number, letters) =>
  [...(number * 7919).toString(7)]
    .reverse()
    .map((digit) => letters[digit])
    .join("");

/** Pairs in two invented languages that share no letter. The second swaps each two words, so `links` are known. */
export function cipherPairs(count, seed = 1) {
  const random = seededRandom(seed);
  const numbers = Array.from({ length: 40 }, (_, number) => number + 1);
  return Array.from({ length: count }, () => {
    const words = shuffle(numbers, random).slice(0, 6);
    return {
      source: words.map((number) => spell(number, "bdgkpta")),
      target: words.map((_, j) => spell(words[j ^ 1], "lmnrsuo")),
    };
  });
}

export const CIPHER_LINKS = "0-1 1-0 2-3 3-2 4-5 5-4";

export const written = (links) => links.map(({ source, target }) => `${source}-${target}`).join(" ");

export const linesOf = (pairs) =>
  pairs.map(({ source, target }) => `${source.join(" ")} ||| ${target.join(" ")}\n`).join("");

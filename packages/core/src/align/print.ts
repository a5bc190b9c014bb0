import type { Link } from "@codeswitch/aligner";

export interface AlignedPair {
  /** The pair's position in the input, from 1. */
  readonly id: number;
  /** The tokens that the links count. */
  readonly source: readonly string[];
  readonly target: readonly string[];
  /** In the order of the source words. */
  readonly links: readonly Link[];
}

/** Each source word on a line with its partners, then the target words that have none. */
function wordPairs({ id, source, target, links }: AlignedPair): string {
  const partners = source.map((): string[] => []);
  for (const link of links) partners[link.source].push(`${target[link.target]} (${link.probability.toFixed(2)})`);
  const linked = new Set(links.map((link) => link.target));
  const rest = target.filter((_, j) => !linked.has(j));
  const lines = source.map((word, i) => `${word}\t${partners[i].join(", ")}\n`);
  return `# ${id}\n${lines.join("")}${rest.length > 0 ? `\t${rest.join(" ")}\n` : ""}`;
}

const rounded = (link: Link): Link => ({ ...link, probability: Math.round(link.probability * 1000) / 1000 });

/** The ways to write a pair, each without its last line end. */
export const PRINTERS = {
  links: ({ links }) => links.map(({ source, target }) => `${source}-${target}`).join(" "),
  probabilities: ({ links }) =>
    links.map(({ source, target, probability }) => `${source}-${target}:${probability.toFixed(3)}`).join(" "),
  words: wordPairs,
  json: (pair) => JSON.stringify({ ...pair, links: pair.links.map(rounded) }),
} satisfies Record<string, (pair: AlignedPair) => string>;

export type Print = keyof typeof PRINTERS;

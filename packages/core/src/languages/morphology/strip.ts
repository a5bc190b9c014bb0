/** The words of a list that white space separates. */
export function list(text: string): string[] {
  return text.trim().normalize("NFC").split(/\s+/);
}

/**
 * A stemmer that takes off the longest ending of each layer in turn, outermost layer first, and always leaves
 * `shortest` UTF-16 units. It may cut into a root: all that matters is that a word's forms end up alike.
 */
export function stripper(shortest: number, ...layers: string[]): (word: string) => string {
  const sets = layers.map((layer) => new Set(list(layer)));
  const longest = Math.max(...layers.flatMap(list).map((ending) => ending.length));
  return (word) => {
    let stem = word;
    for (const endings of sets) {
      let cut = Math.max(shortest, stem.length - longest);
      while (cut < stem.length && !endings.has(stem.slice(cut))) cut++;
      stem = stem.slice(0, cut);
    }
    return stem;
  };
}

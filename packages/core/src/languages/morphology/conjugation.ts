import { list } from "./strip.js";

/** A verb form, with the light verbs that stand for it. */
export interface Conjugated {
  readonly root: string;
  readonly ending: string;
  /** The same form of "do" and of "become". */
  readonly active: string;
  readonly inactive: string;
}

/**
 * Reads the forms of a closed class of verbs. Each line of `paradigm` has a form of "do", the same form of "become",
 * and the endings that other verbs have for it, with ∅ for none. Readings with longer roots come first.
 */
export function conjugation(roots: ReadonlySet<string>, paradigm: string): (word: string) => Conjugated[] {
  const rows = new Map<string, readonly [string, string]>();
  for (const line of paradigm.trim().split("\n")) {
    const [active, inactive, ...endings] = list(line);
    for (const ending of endings) rows.set(ending.replace("∅", ""), [active, inactive]);
  }
  const longest = Math.max(...[...roots].map((root) => root.length));
  return (word) => {
    const found: Conjugated[] = [];
    for (let cut = Math.min(word.length, longest); cut > 0; cut--) {
      const [root, ending] = [word.slice(0, cut), word.slice(cut)];
      const row = roots.has(root) ? rows.get(ending) : undefined;
      if (row) found.push({ root, ending, active: row[0], inactive: row[1] });
    }
    return found;
  };
}

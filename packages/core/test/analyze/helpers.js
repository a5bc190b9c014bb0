import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Returns a function that gives a path in a folder of this test file's own, and writes the file if given its text. */
export function scratchFiles() {
  const folder = mkdtempSync(join(tmpdir(), "codeswitch-analysis-"));
  afterAll(() => rmSync(folder, { recursive: true }));
  return (name, text) => {
    if (text !== undefined) writeFileSync(join(folder, name), text);
    return join(folder, name);
  };
}

/** CoNLL-U from rows of `ID FORM LEMMA UPOS HEAD RELATION MISC`, parted by bars. Missing fields are empty. */
export function conllu(...sentences) {
  const line = (row) => {
    const [id, form, lemma = "_", tag = "_", head = "_", relation = "_", misc = "_"] = row.trim().split(" ");
    return `${[id, form, lemma, tag, "_", "_", head, relation, "_", misc].join("\t")}\n`;
  };
  return sentences.map((sentence) => `${sentence.split("|").map(line).join("")}\n`).join("");
}

/** Each word with its head: `old>doctor doctor>ROOT`. */
export function arcs(words, { heads }) {
  return words.map((word, k) => `${word}>${words[heads[k]] ?? "ROOT"}`).join(" ");
}

export function names(words, { entities }) {
  return entities.map(({ start, end, type }) => `${words.slice(start, end).join(" ")}:${type}`);
}

export function expectWellFormed({ tags, lemmas, heads, relations, entities }, count) {
  expect([tags, lemmas, heads, relations].map(({ length }) => length)).toEqual([count, count, count, count]);
  expect(lemmas).not.toContain("");
  const roots = [...heads.keys()].filter((k) => heads[k] === -1);
  expect(roots).toHaveLength(Math.min(count, 1));
  expect([...relations.keys()].filter((k) => relations[k] === "root")).toEqual(roots);
  const reachesRoot = (k, steps) => k === -1 || (steps <= count && k < count && reachesRoot(heads[k], steps + 1));
  expect([...heads.keys()].every((k) => reachesRoot(k, 0))).toBe(true);
  const inOrder = ({ start, end }, k) => start >= (entities[k - 1]?.end ?? 0) && start < end && end <= count;
  expect(entities.every(inOrder)).toBe(true);
}

export async function collect(items) {
  const all = [];
  for await (const item of items) all.push(item);
  return all;
}

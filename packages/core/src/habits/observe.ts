import { diffArrays } from "diff";
import type { Lexicon } from "../spans/lexicon.js";

/** A word of a sentence in the matrix language, and what became of it in the code-switched form. */
export interface Observation {
  readonly word: string;
  readonly isSwitched: boolean;
  /** The loan that replaced it, where that can be told. */
  readonly loan?: string;
  /** The words that the loan may stand for, with their probabilities. By default it stands for `word`. */
  readonly origins?: readonly (readonly [word: string, probability: number])[];
}

export interface MixedWord {
  readonly text: string;
  readonly isEmbedded: boolean;
}

/** Turns a code-switched sentence back into the matrix language, word by word. */
export function observeAlone(mixed: readonly MixedWord[], backwards: Lexicon): Observation[] {
  return mixed.map(({ text, isEmbedded }) => {
    if (!isEmbedded) return { word: text, isSwitched: false };
    const { senses } = backwards(text);
    const total = senses.reduce((sum, { weight }) => sum + weight, 0);
    // A verb is listed with its light verb, which the sentence has kept.
    const origins = senses
      .map(({ text: phrase, weight }) => [phrase.split(" ")[0], weight / total] as const)
      .sort((a, b) => b[1] - a[1]);
    return { word: origins[0]?.[0] ?? text, isSwitched: true, loan: text, origins };
  });
}

/** Compares a sentence with its code-switched form. Between the words that both keep, loans have replaced words. */
export function observePair(words: readonly string[], mixed: readonly MixedWord[]): Observation[] {
  const observations: Observation[] = [];
  let at = 0;
  const changes = diffArrays(
    [...words],
    mixed.map(({ text }) => text),
  );
  changes.forEach(({ value, added, removed }, k) => {
    const replacement = removed && changes[k + 1]?.added ? mixed.slice(at, at + changes[k + 1].value.length) : [];
    const isSwitched = replacement.some(({ isEmbedded }) => isEmbedded);
    const loanFor = (n: number): string | undefined =>
      replacement.length === value.length && replacement[n].isEmbedded ? replacement[n].text : undefined;
    if (!added) observations.push(...value.map((word, n) => ({ word, isSwitched, loan: loanFor(n) })));
    if (!removed) at += value.length;
  });
  return observations;
}

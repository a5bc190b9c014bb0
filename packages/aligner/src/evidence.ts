import { soundLikeness } from "./sounds.js";
import type { Word, WordPair } from "./words.js";

/** What speaks for links before any training: the cells that have any, with two strengths from 0 to 1 for each. */
export interface Evidence {
  readonly cells: number[];
  readonly cognate: number[];
  readonly dictionary: number[];
}

function glossMatch(source: Word, target: Word): number {
  let best = 0;
  for (let k = 0; k < target.glosses.keys.length; k++) {
    const at = source.glosses.keys.indexOf(target.glosses.keys[k]);
    if (at >= 0) best = Math.max(best, source.glosses.strengths[at] * target.glosses.strengths[k]);
  }
  return best;
}

export function findEvidence([source, target]: WordPair): Evidence {
  const evidence: Evidence = { cells: [], cognate: [], dictionary: [] };
  for (let i = 0; i < source.length; i++) {
    for (let j = 0; j < target.length; j++) {
      const same = source[i].form === target[j].form;
      const cognate = same ? (source[i].punctuation ? 0.3 : 1) : soundLikeness(source[i].sound, target[j].sound);
      const dictionary = glossMatch(source[i], target[j]);
      if (cognate === 0 && dictionary === 0) continue;
      evidence.cells.push(i * target.length + j);
      evidence.cognate.push(cognate);
      evidence.dictionary.push(dictionary);
    }
  }
  return evidence;
}

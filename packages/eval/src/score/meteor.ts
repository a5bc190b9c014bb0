import { MEAN, type Metric, meanOfBest, yesNo } from "./metric.js";
import { porterStem } from "./porter.js";
import { loadSynonyms } from "./synonyms.js";
import { meteorTokens } from "./tokens.js";

const ALPHA = 0.9;
const BETA = 3;
const GAMMA = 0.5;

/** A way of matching words: the form to compare them in, and the forms that a hypothesis word's form accepts. */
interface Stage {
  readonly form: (word: string) => string;
  readonly accepts: (form: string) => Iterable<string>;
}

/** Each hypothesis word's place in the reference, or -1. As in NLTK, the last words are paired first in each stage. */
function pairWords(hypothesis: readonly string[], reference: readonly string[], stages: readonly Stage[]): number[] {
  const partners = hypothesis.map(() => -1);
  const taken = reference.map(() => false);
  for (const { form, accepts } of stages) {
    const free = new Map<string, number[]>();
    for (const [j, word] of reference.entries()) {
      if (!taken[j]) free.get(form(word))?.push(j) ?? free.set(form(word), [j]);
    }
    for (let i = hypothesis.length - 1; i >= 0; i--) {
      if (partners[i] >= 0) continue;
      for (const wanted of accepts(form(hypothesis[i])))
        partners[i] = Math.max(partners[i], free.get(wanted)?.at(-1) ?? -1);
      if (partners[i] < 0) continue;
      free.get(form(reference[partners[i]]))?.pop();
      taken[partners[i]] = true;
    }
  }
  return partners;
}

/** METEOR (Lavie and Agarwal 2007): P R / (α P + (1 - α) R), less the share γ (chunks / matches)^β of it. */
export const meteor: Metric = {
  ...MEAN,
  async setUp({ tokenize, stem }) {
    const itself = (form: string) => [form];
    const stages: Stage[] = [{ form: (word) => word, accepts: itself }];
    // NLTK looks up the synonyms of stems, not of words.
    if (stem) stages.push({ form: porterStem, accepts: itself }, { form: porterStem, accepts: await loadSynonyms() });
    return meanOfBest(
      (line) => meteorTokens(line, tokenize),
      (hypothesis, reference) => {
        const partners = pairWords(hypothesis, reference, stages);
        const matches = partners.filter((j) => j >= 0).length;
        if (matches === 0) return 0;
        const chunks = partners.filter((j, i) => j === 0 || (j > 0 && partners[i - 1] !== j - 1)).length;
        const mean = matches / (ALPHA * reference.length + (1 - ALPHA) * hypothesis.length);
        return mean * (1 - GAMMA * (chunks / matches) ** BETA);
      },
    );
  },
  signature: ({ tokenize, stem }) => `case:lc|tok:${tokenize}|stem:${yesNo(stem)}|syn:${stem ? "wordnet-3.0" : "no"}`,
};

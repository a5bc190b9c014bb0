/** Training data for the languages whose taggers are learned by projection from English. */
import { profileCorpus } from "@codeswitch/core/analyze/project/profile";
import { ProjectedTagger } from "@codeswitch/core/analyze/project/tagger";
import type { LabeledSentence } from "@codeswitch/core/analyze/train/examples";
import type { TrainingData } from "@codeswitch/core/analyze/train/model";
import { loadLanguage } from "@codeswitch/core/languages/load";
import { TAGS, type Tag } from "@codeswitch/core/sentence";
import { partsOf } from "./analysis-corpora.js";
import { writtenLemmas } from "./analysis-hints.js";
import { namesOnTags } from "./analysis-names.js";
import { type Projected, projectFromEnglish } from "./analysis-projection.js";
import { SEEDS, type Seeds } from "./analysis-seeds.js";

const [NOUN, PROPN, ADJ, VERB] = (["NOUN", "PROPN", "ADJ", "VERB"] as const).map((tag) => TAGS.indexOf(tag));
/** A tag stays possible if it scores this share of the best one. */
const RIVAL = 0.5;
/** The score that a word gains for each class that the written entries give it. */
const LISTED = 0.4;

/** The classes of the written entries, one bit a tag, with each verb in all its forms. */
async function listedWords(code: string, { conjugation }: Seeds): Promise<Map<string, number>> {
  const listed = new Map<string, number>();
  for (const { lemma, tag } of await writtenLemmas(code)) {
    const conjugated = conjugation && tag === VERB && lemma.endsWith(conjugation[0]);
    const forms = conjugated
      ? partsOf(conjugation[1]).map((ending) => lemma.slice(0, -conjugation[0].length) + ending.replace("-", ""))
      : [lemma];
    // Running text often drops the dot below.
    for (const form of forms.flatMap((form) => [form, form.replaceAll("\u093c", "")])) {
      listed.set(form, (listed.get(form) ?? 0) | (1 << tag));
    }
  }
  return listed;
}

/** In "काम किया" (worked), English says that काम is a verb. Its share moves to noun and adjective. */
function demoteHosts({ words, evidence }: Projected, isHost: (word: string, next: string) => boolean): void {
  for (let k = 0; k + 1 < words.length; k++) {
    if (!isHost(words[k], words[k + 1])) continue;
    const at = k * TAGS.length;
    evidence.shares[at + NOUN] += 0.55 * evidence.shares[at + VERB];
    evidence.shares[at + ADJ] += 0.45 * evidence.shares[at + VERB];
    evidence.shares[at + VERB] = 0;
  }
}

export async function projectedData(code: string, hints: Map<string, number>) {
  const seeds = SEEDS[code];
  const language = await loadLanguage(code);
  const corpus = await projectFromEnglish(code, partsOf(seeds.corpora));
  const listed = await listedWords(code, seeds);
  const maskOf = (tags: string) => partsOf(tags).reduce((sum, tag) => sum | (1 << TAGS.indexOf(tag as Tag)), 0);
  const fixed = new Map(
    Object.entries(seeds.words).flatMap(([tags, words]) =>
      partsOf(words?.normalize() ?? "").map((word) => [word, tags]),
    ),
  );
  const endings = [[seeds.verbForm, "VERB"] as const, ...(seeds.endings ?? [])];
  const byEnding = (word: string) =>
    language.functionWords?.has(word) ? undefined : endings.find(([ending]) => ending.test(word))?.[1];
  const canBeVerb = (word: string) => ((listed.get(word) ?? 0) >> VERB) & 1 || seeds.verbForm.test(word);
  for (const sentence of corpus) demoteHosts(sentence, (word, next) => seeds.lightVerb.test(next) && !canBeVerb(word));

  const profile = profileCorpus(corpus, language);
  const tagger = new ProjectedTagger(language, profile);
  const tagged: LabeledSentence[] = [];
  const names: LabeledSentence[] = [];
  for (const { words, evidence } of corpus) {
    const allowed = words.map((_, k) => {
      const known = fixed.get(words[k]) ?? byEnding(words[k]);
      if (known !== undefined && known !== "NOUN PROPN") return maskOf(known);
      const classes = language.functionWords?.has(words[k]) ? 0 : (listed.get(words[k]) ?? 0);
      const shares = tagger.weigh(words[k], k, evidence);
      const total = shares.reduce((sum, share) => sum + share);
      const scores = shares.map((share, tag) => share / total + LISTED * ((classes >> tag) & 1));
      // Where verbs can be listed in all their forms, few others are verbs.
      if (seeds.conjugation && !canBeVerb(words[k])) scores[VERB] *= 0.4;
      if (known) return maskOf(scores[NOUN] >= scores[PROPN] ? "NOUN" : "PROPN");
      const least = RIVAL * Math.max(...scores);
      return scores.reduce((mask, score, tag) => (score >= least ? mask | (1 << tag) : mask), 0);
    });
    tagged.push({ words, allowed });
    names.push(namesOnTags(words, evidence, allowed));
  }
  for (const [word, classes] of listed) hints.set(word, (hints.get(word) ?? 0) | (classes << 12));
  return { tagged, names, order: profile.order, trees: [], lemmas: [], hints } satisfies Partial<TrainingData>;
}

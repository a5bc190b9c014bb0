/** Treebanks of one language disagree. These rules bring each to the conventions of the newest one. */
import type { ConlluSentence } from "@codeswitch/core/analyze/formats/conllu";
import type { Tag } from "@codeswitch/core/sentence";

interface Draft {
  readonly words: readonly string[];
  readonly tags: Tag[];
  readonly lemmas: string[];
  readonly heads: number[];
  readonly relations: string[];
}

const ASPECT = /^[了着过]$/;

/** From the 2016 Chinese trees to those of today. */
function modernChinese({ words, tags, heads, relations }: Draft, k: number): void {
  const [word, tag, relation, head] = [words[k], tags[k], relations[k], heads[k]];
  const set = (newTag: Tag, newRelation: string) => {
    tags[k] = newTag;
    relations[k] = newRelation;
  };
  const governs = (name: string) => heads.some((other, j) => other === k && tags[j] === name);
  if (relation === "cop") set("AUX", "cop");
  else if (relation === "aux" && tag === "VERB") /^[将把]$/.test(word) ? set("ADP", "case") : set("AUX", "aux");
  else if (relation === "case" && ASPECT.test(word)) set("AUX", "aux");
  else if (relation === "mark" && tag === "ADV") set("SCONJ", "mark");
  else if (tag === "PART" && /^[的之地]$/.test(word) && /^(?:acl|mark)$/.test(relation)) set("SCONJ", "mark");
  else if (tag === "X" && /^\p{sc=Han}+$/u.test(word) && relation === "discourse") set("PART", relation);
  else if (word === "/") set("PUNCT", "punct");
  else if (relation === "cc" || /^[，、；]$/.test(word)) {
    // A conjunction or comma now hangs on the phrase that it sets off from the head.
    const parts = (other: number, j: number) => other === head && tags[j] !== "PUNCT" && relations[j] !== "cc";
    const phrase =
      k > head
        ? heads.findIndex((other, j) => j > k && parts(other, j))
        : heads.findLastIndex((other, j) => j < k && parts(other, j));
    if (phrase >= 0 && (k > head || relation !== "cc")) heads[k] = phrase;
  } else if (relation === "case" && tag !== "ADP" && tag !== "PART") set(tag, "compound");
  else if (relation === "det" && tag !== "DET") set(tag, tag === "ADJ" ? "amod" : "nmod");
  else if (relation === "acl" && tag === "ADP") set(tag, "case");
  else if (relation === "acl" && tags[head] === "VERB") set(tag, tag === "VERB" ? "advcl" : "obl");
  else if (relation === "dep") set(tag, "parataxis");
  else if (relation === "nmod" && tags[head] === "VERB" && governs("ADP")) set(tag, "obl");
  else if (relation === "nmod" && word.length === 1 && tags[k - 1] === "NUM" && heads[k - 1] === k) {
    // A classifier now hangs on its number. The parts of a date stay as they were.
    if (/[年月日号时]/.test(word) || tags[head] === "VERB") return;
    heads[k - 1] = head;
    heads[k] = k - 1;
    relations[k] = "clf";
  }
}

const I = "[ıiuü]";
const NON_FINITE = new RegExp(
  `(?:m[ae]k(?:t[ae]n?)?|m[ae](?:s${I}(?:n.*|yl[ae])?|y[aeıi]|l[ae]r.*|d[ae]n?|n${I}n)?|[dt]${I}[ğk].*|[ae]c[ae][ğk].*|` +
    `[ae]n(?:l[ae]r.*)?|m${I}ş|${I}p|[ae]r[ae]k|${I}nc[ae]|ken)$`,
);
const INFLECTION = new RegExp(
  `^'?(?:l[ae]r)?(?:s?${I}|${I}?[mn](?:${I}z)?)?(?:[yn]?[aeıiuü]|n?[dt][ae]n?|n?${I}n|y?l[ae])?(?:ki)?(?:[dt]${I}r|y?[dt]${I})?$`,
);
const DERIVED_VERB = new RegExp(`^(?:l[ae][nş]?|[dt]${I}r|${I}?[lnşt]|${I}r)`);

/**
 * Kenet, Penn and FrameNet tag a participle, converb or verbal noun by its use and give a word's root as its lemma.
 * BOUN and GB call those verbs, and keep derivational suffixes. Lemmas that cannot be mended are dropped.
 */
function turkishAsBoun(verbs: ReadonlySet<string>) {
  return ({ words, tags, lemmas }: Draft, k: number): void => {
    const word = words[k].toLocaleLowerCase("tr");
    const lemma = lemmas[k].toLocaleLowerCase("tr");
    const ending = word.slice(lemma.length);
    const verbal = verbs.has(lemma) && NON_FINITE.test(word.slice(lemma.length - 1)) && ending.length > 0;
    if (verbal && /^(?:NOUN|ADJ|ADV)$/.test(tags[k]) && word !== "olarak") tags[k] = "VERB";
    const kept =
      tags[k] === "VERB"
        ? !DERIVED_VERB.test(ending)
        : /NOUN|PROPN/.test(tags[k])
          ? INFLECTION.test(ending)
          : ending === "";
    if (!kept && tags[k] !== "PRON" && tags[k] !== "AUX") lemmas[k] = "";
  };
}

/** GSD tags every word of a name PROPN, and AnCora only its content words. */
function spanishAsAncora({ words, tags }: Draft, k: number): void {
  if (tags[k] === "PROPN" && /^(?:de|la|el|los|las|y)$/.test(words[k])) {
    tags[k] = words[k] === "de" ? "ADP" : words[k] === "y" ? "CCONJ" : "DET";
  }
}

function ruleFor(part: string, sentences: readonly ConlluSentence[]) {
  if (part.startsWith("Chinese-GSD-2016")) return modernChinese;
  if (part.startsWith("Spanish-GSD")) return spanishAsAncora;
  if (!/^Turkish-(?:Kenet|Penn|FrameNet)/.test(part)) return undefined;
  return turkishAsBoun(new Set(sentences.flatMap(({ lemmas, tags }) => lemmas.filter((_, k) => tags[k] === "VERB"))));
}

export function harmonize(part: string, sentences: readonly ConlluSentence[]): ConlluSentence[] {
  const rule = ruleFor(part, sentences);
  return sentences.map((sentence) => {
    const { words, tags, heads, relations } = sentence;
    // MarkIT writes [PUNCT] for a lemma.
    const lemmas = sentence.lemmas.map((lemma, k) => (tags[k] === "PUNCT" ? words[k] : lemma));
    const draft = { words, lemmas, tags: [...tags], heads: [...heads], relations: [...relations] };
    for (const k of words.keys()) rule?.(draft, k);
    return { ...sentence, ...draft };
  });
}

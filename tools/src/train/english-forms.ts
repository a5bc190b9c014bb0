// Writes models/english-forms.bin. Usage: node tools/dist/train/english-forms.js
import { writeFile } from "node:fs/promises";
import { encodeStored, readLines } from "@codeswitch/base";
import { ENGLISH_FORMS, ENGLISH_FORMS_PATH } from "@codeswitch/core/languages/english-forms";
import { wordSet } from "@codeswitch/core/languages/words";
import nlp from "compromise";
import model from "wink-eng-lite-web-model";
import winkNLP from "wink-nlp";
import { dataPath } from "../data.js";

const WORD = /^[a-z]{2,}$/;
const QUANTITIES = new Set(["DATE", "DURATION", "MONEY", "PERCENT", "TIME"]);
/** A noun that is seen this often, with under one plural in fifty, is taken for uncountable. */
const ENOUGH_SINGULARS = 25;

/** The past and participle of irregular verbs that the treebanks lack and the two libraries disagree on. */
const CORRECTIONS = new Map(
  [
    ...wordSet(`bear:bore:borne beat:beat:beaten bend:bent:bent bet:bet:bet bid:bid:bid bite:bit:bitten burst:burst:burst
    cling:clung:clung cost:cost:cost drink:drank:drunk fit:fit:fitted forbid:forbade:forbidden forecast:forecast:forecast
    foresee:foresaw:foreseen forgive:forgave:forgiven lie:lay:lain mistake:mistook:mistaken overtake:overtook:overtaken
    quit:quit:quit ring:rang:rung shed:shed:shed shrink:shrank:shrunk shut:shut:shut sink:sank:sunk split:split:split
    spring:sprang:sprung swear:swore:sworn swim:swam:swum tear:tore:torn upset:upset:upset wake:woke:woken
    override:overrode:overridden overthrow:overthrew:overthrown regret:regretted:regretted ride:rode:ridden weave:wove:woven`),
  ]
    .map((entry) => entry.split(":"))
    .map(([verb, ...forms]) => [verb, forms]),
);

const treebanks = ["English-EWT", "English-GUM-open"].map((name) => dataPath("treebanks", name, "train.conllu.gz"));
const lines = (await Promise.all(treebanks.map((path) => readLines(path)))).flat();

/** How often each form stands for a lemma with a Penn tag, by `lemma tag`. */
const attested = new Map<string, Map<string, number>>();
for (const [, form, lemma, , tag] of lines.map((line) => line.split("\t"))) {
  if (tag === undefined || !WORD.test(form) || !WORD.test(lemma)) continue;
  const forms = attested.get(`${lemma} ${tag}`) ?? new Map<string, number>();
  attested.set(`${lemma} ${tag}`, forms.set(form, (forms.get(form) ?? 0) + 1));
}

const wink = winkNLP(model);
const { lexicon } = (nlp.model() as { one: { lexicon: Record<string, string | string[]> } }).one;

function listed(...tags: string[]): string[] {
  return Object.keys(lexicon).filter((word) => WORD.test(word) && tags.includes(String(lexicon[word])));
}

function lemmasTagged(tags: RegExp): string[] {
  return [...attested.keys()].map((key) => key.split(" ")).flatMap(([lemma, tag]) => (tags.test(tag) ? [lemma] : []));
}

function commonest(lemma: string, tag: string): readonly [form: string, count: number] {
  return [...(attested.get(`${lemma} ${tag}`) ?? [])].sort((a, b) => b[1] - a[1])[0] ?? ["", 0];
}

function leadsBack(form: string, lemma: string, before: string): boolean {
  const lemmas = wink
    .readDoc(`${before} ${form}`)
    .tokens()
    .out(wink.its.lemma as () => string);
  return form !== lemma && lemmas.at(-1) === lemma;
}

/** The treebanks' form if it is seen three times, or else theirs or compromise's if wink-nlp leads it back to the lemma. */
function trusted(lemma: string, tag: string, before: string, guess = ""): string | undefined {
  const [form, count] = commonest(lemma, tag);
  return count >= 3 ? form : [form, guess].find((each) => each !== "" && leadsBack(each, lemma, before));
}

/** A verb's row, or none if a form is doubtful: it is then conjugated by rule. */
function conjugate(verb: string): string[] {
  const corrected = CORRECTIONS.get(verb);
  const phrase = nlp(verb);
  phrase.tag("Infinitive");
  const [guess = {}] = phrase.verbs().conjugate() as Record<string, string>[];
  const participle = corrected?.[1] ?? trusted(verb, "VBN", "They have", guess.Participle ?? guess.PastTense);
  const past = corrected?.[0] ?? trusted(verb, "VBD", "They", guess.PastTense) ?? participle;
  const third = trusted(verb, "VBZ", "She", guess.PresentTense) ?? guess.PresentTense;
  const row = [verb, third, past, participle ?? past, trusted(verb, "VBG", "They are", guess.Gerund) ?? guess.Gerund];
  return row.includes(undefined) ? [] : [row.join(" ")];
}

function isUncountable(noun: string): boolean {
  const [singulars, plurals] = [commonest(noun, "NN")[1], commonest(noun, "NNS")[1]];
  return lexicon[noun] === "Uncountable" || (singulars >= ENOUGH_SINGULARS && plurals * 50 < singulars);
}

function pluralOf(noun: string): string {
  const phrase = nlp(noun);
  phrase.tag("Singular");
  return trusted(noun, "NNS", "The two") ?? phrase.nouns().toPlural().text();
}

/** The words that follow a number inside one of wink-nlp's dates, sums and durations. */
function quantityWords(): string[] {
  const text = lines.flatMap((line) => (line.startsWith("# text = ") ? [line.slice(9)] : [])).join("\n");
  const entities = wink.readDoc(text).entities().out(wink.its.detail) as { type: string; value: string }[];
  return entities
    .filter(({ type }) => QUANTITIES.has(type))
    .flatMap(({ value }) => /\d ([a-z ]+)$/.exec(value)?.[1].split(" ") ?? []);
}

const sorted = (words: string[]): string[] => [...new Set(words)].filter((word) => word !== "").sort();
// The treebanks give some plurals as their own lemmas.
const plurals = new Set(lemmasTagged(/^NNS$/).map((lemma) => commonest(lemma, "NNS")[0]));
const isPlural = (noun: string) =>
  lexicon[noun] !== "Uncountable" && (String(lexicon[noun]).startsWith("Plural") || plurals.has(noun));
const nouns = sorted([...lemmasTagged(/^NNS?$/), ...listed("Singular", "Actor", "Uncountable")]).filter(
  (noun) => !isPlural(noun),
);
const verbs = sorted([...lemmasTagged(/^VB/), ...listed("Infinitive")]).filter((verb) => verb !== "be");

const forms = {
  verbs: verbs.flatMap(conjugate).join("\n"),
  nouns: nouns.flatMap((noun) => (isUncountable(noun) ? [] : [`${noun} ${pluralOf(noun) || noun}`])).join("\n"),
  uncountable: nouns.filter(isUncountable).join(" "),
  capitalised: sorted(listed("Demonym", "Demonym,Plural", "WeekDay", "Month")).join(" "),
  units: sorted([...quantityWords(), ...listed("Currency", "Unit", "Duration")]).join(" "),
};
await writeFile(ENGLISH_FORMS_PATH, encodeStored(ENGLISH_FORMS, forms));

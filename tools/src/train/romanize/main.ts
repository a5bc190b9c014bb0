// Trains the four romanisers on Dakshina's training lexicons: node tools/dist/train/romanize/main.js [hi bn gu ta]
import { writeFile } from "node:fs/promises";
import { shippedDictionary } from "@codeswitch/aligner/dictionary/shipped";
import { encodeStored, hashText, readLines, seededRandom, shuffle } from "@codeswitch/base";
import { ENGLISH } from "@codeswitch/core/languages/language";
import { loadLanguage } from "@codeswitch/core/languages/load";
import { skeleton } from "@codeswitch/core/languages/morphology/names";
import { lettersOf } from "@codeswitch/core/romanize/letters";
import {
  addScores,
  extend,
  historyFeatures,
  letterFeatures,
  NO_HISTORY,
  SPELLER_FORMAT,
  type Speller,
  softmax,
  spell,
  spellerPath,
  WEIGHT_COUNT,
  WEIGHT_STEP,
  weightIndex,
} from "@codeswitch/core/romanize/speller";
import levenshtein from "fast-levenshtein";
import { dataPath } from "../../data.js";
import { align, type Example } from "./align.js";
import { TYPED } from "./typed.js";

const EPOCHS = 3;
const LEARNING_RATE = 0.07;
/** A chunk is a choice for a letter if it has this share of the letter's uses. */
const LEAST_SHARE = 0.001;

/** Each word's spellings, with the number of people who gave them. */
type Lexicon = Map<string, Map<string, number>>;

async function readLexicon(language: string): Promise<Lexicon> {
  const lexicon: Lexicon = new Map();
  for (const line of await readLines(dataPath(`romanization/${language}.translit.sampled.train.tsv.gz`))) {
    const [word, latin, count] = line.normalize("NFC").split("\t");
    // The Tamil lexicon often spells both halves of a cluster in full, where people type one.
    const typed = latin.replaceAll("nthth", "nth").replaceAll("trtr", "tr");
    const given = lexicon.get(word) ?? new Map<string, number>();
    lexicon.set(word, given.set(typed, (given.get(typed) ?? 0) + Number(count)));
  }
  return lexicon;
}

/** Logistic regression by AdaGrad, with each spelling weighted by the people who gave it. */
function train(lexicon: Lexicon) {
  const examples: Example[] = [...lexicon].flatMap(([word, given]) =>
    Array.from(given, ([latin, count]) => ({ letters: lettersOf(word), latin, count })),
  );
  const { chunks, counts } = align(examples);
  const spellings = new Map(
    Array.from(counts, ([letter, row]) => {
      const total = [...row.values()].reduce((sum, count) => sum + count, 0);
      return [letter, [...row].flatMap(([chunk, count]) => (count >= LEAST_SHARE * total ? [chunk] : [])).sort()];
    }),
  );
  const weights = new Float32Array(WEIGHT_COUNT);
  const squares = new Float32Array(WEIGHT_COUNT).fill(1);
  const random = seededRandom(1);
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    for (const e of shuffle([...examples.keys()], random)) {
      const { letters, count } = examples[e];
      const ids = letters.map((letter) => hashText(letter));
      let history = NO_HISTORY;
      chunks[e]?.forEach((chunk, at) => {
        const choices = spellings.get(letters[at]) ?? [];
        const around = letterFeatures(ids, at);
        const active = [...around, ...historyFeatures(around, history)];
        history = extend(history, chunk);
        if (!choices.includes(chunk)) return;
        softmax(addScores(weights, active, new Array(choices.length).fill(0))).forEach((share, choice) => {
          const gradient = count * (Number(choices[choice] === chunk) - share);
          if (Math.abs(gradient) < 0.001) return;
          for (const feature of active) {
            const index = weightIndex(feature, choice);
            squares[index] += gradient ** 2;
            weights[index] += (LEARNING_RATE * gradient) / Math.sqrt(squares[index]) / WEIGHT_STEP;
          }
        });
      });
    }
  }
  return { spellings, weights: Int8Array.from(weights, (weight) => Math.max(-127, Math.min(127, Math.round(weight)))) };
}

/** The commonest spelling of each word for which the model's is a rarer one or none. */
function findExceptions(speller: Speller, lexicon: Lexicon): Map<string, string> {
  const exceptions = new Map<string, string>();
  for (const [word, given] of lexicon) {
    const guesses = spell(speller, word, 8);
    const chance = (latin: string) => guesses.find(({ text }) => text === latin)?.probability ?? 0;
    // The model has the say of two people, as it has seen how they spell all other words.
    const votes = (latin: string) => (given.get(latin) ?? 0) + 2 * chance(latin);
    const best = [...given.keys()].reduce((a, b) => (votes(b) > votes(a) ? b : a));
    const [{ text }] = spell(speller, word);
    // A spelling that has little in common with the model's is a letter's name, or belongs to another word.
    const related = levenshtein.get(best, text) <= 0.7 * Math.max(best.length, text.length);
    if (best !== text && related) exceptions.set(word, best);
  }
  return exceptions;
}

/**
 * People type an English loanword or a name as English spells it. A word is one if the shipped dictionary translates
 * it by a word with the same sounds.
 */
async function findLoanwords(code: string, speller: Speller, lexicon: Lexicon): Promise<Map<string, string>> {
  const loanwords = new Map<string, string>();
  const entries = (await shippedDictionary(code, ENGLISH)).toSorted((a, b) => a.weight - b.weight);
  for (const { source, target } of entries) {
    const english = target.toLowerCase();
    if (lexicon.has(source) || !/^[\p{Lo}\p{M}]+$/u.test(source) || !/^[a-z]+$/.test(english)) continue;
    const [{ text }] = spell(speller, source);
    const sounds = skeleton(english);
    const isAlike =
      sounds.length >= 3 && sounds === skeleton(source) && levenshtein.get(english, text) <= english.length / 2;
    if (isAlike && english !== text) loanwords.set(source, english);
  }
  return loanwords;
}

for (const name of process.argv.length > 2 ? process.argv.slice(2) : ["hi", "bn", "gu", "ta"]) {
  const { code } = await loadLanguage(name);
  const lexicon = await readLexicon(name);
  const speller = train(lexicon);

  const exceptions = new Map([
    ...findExceptions(speller, lexicon),
    ...(await findLoanwords(code, speller, lexicon)),
    ...(TYPED.get(code) ?? []),
  ]);
  const lines = Array.from(exceptions, (entry) => entry.join("\t")).sort();
  await writeFile(spellerPath(code), encodeStored(SPELLER_FORMAT, { ...speller, exceptions: lines.join("\n") }));
  console.log(`${code}: ${lexicon.size} words, ${exceptions.size} exceptions`);
}

import { hashText, InputError, inputName, readLines, UsageError } from "@codeswitch/base";
import { identifyLanguage } from "@codeswitch/core/languages/codes";
import { loadIdentifier } from "@codeswitch/core/measure/identify";
import { spansOf } from "@codeswitch/core/measure/metrics";
import { cleanLine } from "@codeswitch/core/read/clean";
import { isWrittenIn } from "@codeswitch/core/read/script-check";
import { translationOf } from "../records.js";
import { clusterInto, embeddingSimilarities, ngramSimilarities } from "./clusters.js";
import { formsOf, leakTest } from "./leaks.js";
import type { PromptsSettings } from "./options.js";
import { readSentences, type Sentence } from "./sentences.js";
import { pairName, type Task } from "./task.js";

export interface Example {
  /** The mixed sentence, or with the choice `matrix` its matrix sentence, and the name of its language or pair. */
  readonly text: string;
  readonly label: string;
  /** The same in the task's plain language. */
  readonly translation: string;
  /** 0 unless the choice goes by them. */
  readonly switchPoints: number;
}

const DEFAULT_SHOTS = 10;
/** Clustering takes time and memory with the square of the sentences, so of a larger pool it takes a random part. */
const MAX_CLUSTERED = 1000;

/** The pool's sentences that suit the choice, each with its translation. */
async function suitable(task: Task, settings: PromptsSettings) {
  const { examples, poolTranslations, style } = settings;
  const pool = await readSentences(settings.pool ?? [], settings);
  const given = poolTranslations === undefined ? undefined : await readLines(poolTranslations, settings);
  if (given && given.length !== pool.length) {
    throw new InputError(
      `${inputName(poolTranslations as string)} has ${given.length} lines but the pool has ${pool.length}.`,
    );
  }
  if ((examples === "other-pair" || examples === "matrix") && pool.some(({ record }) => !record)) {
    throw new UsageError(`Examples chosen by ${examples} need records in option "pool", not plain text.`);
  }
  const isOwnPair = ({ record }: Sentence) =>
    !record || (record.matrixLang === task.matrix.code && record.embeddedLang === task.embedded.code);
  const ofPair = pool.flatMap((sentence, k) => {
    if (sentence.text === "" || isOwnPair(sentence) === (examples === "other-pair") || sentence.record?.cmi === 0)
      return [];
    return {
      ...sentence,
      translation: given?.[k] ?? (sentence.record && translationOf(sentence.record, task.plain.code)) ?? "",
    };
  });
  if (ofPair.length === 0) {
    const pair = `${examples === "other-pair" ? "another pair than " : ""}${pairName(task.matrix, task.embedded)}`;
    throw new InputError(`The pool has no mixed sentences of ${pair}.`);
  }
  if (style === "alpha") return ofPair;
  const translated = ofPair.filter(({ translation }) => translation.trim() !== "");
  const foreign = translated.filter(({ translation }) => isWrittenIn(translation, task.plain.script) === false);
  if (translated.length > 2 * foreign.length) return translated;
  throw new InputError(
    `The pool has no translations into ${task.plain.name}. Generate it with that reference, or give option "poolTranslations".`,
  );
}

/** The different sentences of the pool that give no line under test away, in an order that the seed decides. */
async function candidatesOf(tested: readonly Sentence[], task: Task, settings: PromptsSettings): Promise<Example[]> {
  const { examples, seed, shots = DEFAULT_SHOTS } = settings;
  const pool = await suitable(task, settings);
  const leaks = leakTest(tested);
  const safe = pool.filter((sentence) => !leaks([...formsOf(sentence), sentence.translation]));
  const shuffled = safe
    .map((sentence) => ({ ...sentence, rank: hashText(sentence.text, seed) }))
    .sort((a, b) => a.rank - b.rank);
  // Variants of one sentence would teach the same thing twice.
  const distinct = [
    ...new Map(shuffled.map((sentence) => [sentence.record?.matrix ?? sentence.text, sentence])).values(),
  ];
  if (distinct.length < shots) {
    throw new InputError(
      `The pool has ${distinct.length} different sentences for ${shots} examples, once ${pool.length - safe.length} lines under test ` +
        'are left out. Make it from other text, such as the dev split of Flores, or lower option "shots".',
    );
  }
  const needsTags = (examples === "most-switches" || examples === "cms") && distinct.some(({ record }) => !record);
  const identifier = needsTags ? await loadIdentifier({ langs: [task.matrix.code, task.embedded.code] }) : undefined;
  const labels = new Map<string, string>();
  const labelOf = (matrix = task.matrix.code, embedded = task.embedded.code): string => {
    const key = `${matrix} ${embedded}`;
    if (!labels.has(key)) labels.set(key, pairName(identifyLanguage(matrix), identifyLanguage(embedded)));
    return labels.get(key) as string;
  };
  return distinct.map(({ text, record, translation }) => ({
    text: examples === "matrix" && record ? cleanLine(record.matrix) : text,
    label: examples === "matrix" ? task.matrix.name : labelOf(record?.matrixLang, record?.embeddedLang),
    translation: cleanLine(translation),
    switchPoints: Math.max(0, spansOf(record?.langs ?? identifier?.tagLine(text).langs ?? []).length - 1),
  }));
}

const bySwitchPoints = (examples: readonly Example[]) => examples.toSorted((a, b) => b.switchPoints - a.switchPoints);

async function clustersOf(
  candidates: readonly Example[],
  shots: number,
  settings: PromptsSettings,
): Promise<Example[][]> {
  const { embeddingsUrl, embeddingsModel, signal } = settings;
  const texts = candidates.slice(0, MAX_CLUSTERED).map(({ text }) => text);
  const server =
    embeddingsUrl === undefined
      ? undefined
      : (await import("../translate/server.js")).connect(embeddingsUrl, "embeddingsUrl", settings);
  const similarities = server
    ? await embeddingSimilarities(texts, server, embeddingsModel as string, signal)
    : ngramSimilarities(texts);
  return (await clusterInto(shots, similarities, signal)).map((members) => members.map((k) => candidates[k]));
}

/** One set of examples for the whole test, chosen without regard to any single line of it, as in the paper. */
export async function chooseExamples(
  tested: readonly Sentence[],
  task: Task,
  settings: PromptsSettings,
): Promise<Example[]> {
  const { examples, shots = DEFAULT_SHOTS } = settings;
  const candidates = await candidatesOf(tested, task, settings);
  if (examples === "most-switches") return bySwitchPoints(candidates).slice(0, shots);
  if (examples !== "cluster" && examples !== "cms") return candidates.slice(0, shots);
  const clusters = await clustersOf(candidates, shots, settings);
  const ranked = examples === "cms" ? clusters.map(bySwitchPoints) : clusters;
  // The first of each cluster, and if the clusters are too few, the second.
  const rounds = Array.from({ length: shots }, (_, round) => ranked.flatMap((members) => members[round] ?? []));
  return rounds.flat().slice(0, shots);
}

/**
 * Trains the shipped models, English first since others learn from it: node tools/dist/train/analysis.js [--tune] CODE…
 * With --tune, it leaves the tuning data out, prints the scores on it and saves the model only with --keep FILE.
 */
import { writeFile } from "node:fs/promises";
import { parseArgs } from "node:util";
import { encodeStored } from "@codeswitch/base";
import { shippedModelPath } from "@codeswitch/core/analyze/analyzer";
import { ANALYSIS_MODEL } from "@codeswitch/core/analyze/model/format";
import { Model } from "@codeswitch/core/analyze/model/run";
import { scoreNames, scoreTrees } from "@codeswitch/core/analyze/train/evaluate";
import * as examples from "@codeswitch/core/analyze/train/examples";
import { type TrainingData, trainModel } from "@codeswitch/core/analyze/train/model";
import { loadLanguage } from "@codeswitch/core/languages/load";
import { loadTokenizer } from "@codeswitch/core/tokenize/tokenizer";
import { harmonize } from "./analysis-conventions.js";
import { NAME_CORPORA, partsOf, readNames, readTreebank, type Split, TREEBANKS } from "./analysis-corpora.js";
import { germanLemmas } from "./analysis-german.js";
import { gazetteer, hintsFor, listedLemmas, writtenLemmas } from "./analysis-hints.js";
import { namesFromEnglish, namesFromTags } from "./analysis-names.js";
import { projectedData } from "./analysis-projected.js";
import { projectFromEnglish } from "./analysis-projection.js";
import { SEEDS } from "./analysis-seeds.js";

const GERMAN = "deu_Latn";

const { values, positionals } = parseArgs({
  options: { tune: { type: "boolean" }, keep: { type: "string" } },
  allowPositionals: true,
});

const trainingParts = (split?: Split) => (split ? partsOf(`${split.train} ${values.tune ? "" : split.tune}`) : []);

async function gather(code: string): Promise<TrainingData> {
  const tokenize = await loadTokenizer(await loadLanguage(code));
  const corpora = await Promise.all(trainingParts(NAME_CORPORA[code]).map(readNames));
  const named = corpora.flat().flatMap((sentence) => examples.namesInBothTokenizations(sentence, tokenize));
  const known = await gazetteer(code);
  const common = { language: code, hints: await hintsFor(code, known) };
  if (code in SEEDS) {
    const projected = await projectedData(code, common.hints);
    return { ...common, ...projected, names: named.length > 0 ? named.map(examples.nameLabels) : projected.names };
  }
  const read = async (part: string) => harmonize(part, await readTreebank(part));
  const treebanks = await Promise.all(trainingParts(TREEBANKS[code]).map(read));
  const trees = treebanks.flat().flatMap((sentence) => examples.inBothTokenizations(sentence, tokenize));
  const knownLemmas = await listedLemmas(code);
  const unchanged = (await writtenLemmas(code)).map((entry) => ({ ...entry, word: entry.lemma }));
  const lemmas = [...trees.flatMap(examples.lemmaExamples), ...unchanged];
  const guessNames = async () => [
    ...trees.map((tree) => namesFromTags(tree, known, code === GERMAN)),
    ...(await projectFromEnglish(code)).map(namesFromEnglish),
  ];
  return {
    ...common,
    tagged: trees.map(examples.tagLabels),
    trees,
    lemmas: code === GERMAN ? germanLemmas(lemmas, knownLemmas) : lemmas,
    knownLemmas,
    names: named.length > 0 ? named.map(examples.nameLabels) : await guessNames(),
  };
}

function report(part: string, scores: object): void {
  console.log(part.padEnd(36), ...Object.entries(scores).map(([name, value]) => `${name} ${+value.toFixed(2)}`));
}

for (const code of positionals.length > 0 ? positionals : Object.keys(TREEBANKS)) {
  const stored = await trainModel(await gather(code), { seed: 1 });
  const bytes = encodeStored(ANALYSIS_MODEL, stored);
  report(code, { MB: bytes.length / 1e6, "CPU s": process.cpuUsage().user / 1e6 });
  if (!values.tune) {
    await writeFile(shippedModelPath(code), bytes);
    continue;
  }
  if (values.keep) await writeFile(values.keep, bytes);
  const model = new Model(stored);
  const analyze = model.analyze.bind(model);
  for (const part of partsOf(TREEBANKS[code].tune)) report(part, scoreTrees(analyze, await readTreebank(part)));
  const names = NAME_CORPORA[code];
  for (const part of names ? partsOf(names.tune) : []) report(part, scoreNames(analyze, await readNames(part)));
}

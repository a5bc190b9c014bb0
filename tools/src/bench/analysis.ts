/**
 * Scores the shipped models on text that they were not trained on, with gold tokens, and times the English one beside
 * spaCy's en_core_web_sm if the `python` on the PATH has it: node tools/dist/bench/analysis.js [accuracy] [speed]
 */
import { spawnSync } from "node:child_process";
import { readLines } from "@codeswitch/base";
import { analyze, loadAnalyzer } from "@codeswitch/core/analyze/analyzer";
import { projectEntities } from "@codeswitch/core/analyze/project/evidence";
import { scoreNames, scoreTrees } from "@codeswitch/core/analyze/train/evaluate";
import { ENGLISH } from "@codeswitch/core/languages/language";
import { loadLanguage } from "@codeswitch/core/languages/load";
import { loadTokenizer } from "@codeswitch/core/tokenize/tokenizer";
import { dataPath } from "../data.js";
import { NAME_CORPORA, partsOf, readNames, readTreebank, TREEBANKS } from "../train/analysis-corpora.js";
import { projectFromEnglish } from "../train/analysis-projection.js";

const TIMED_LINES = 10_000;

const SPACY = `
import sys, time, spacy
nlp = spacy.load("en_core_web_sm")
lines = sys.stdin.buffer.read().decode().split("\\n")
start = time.process_time()
tokens = sum(len(doc) for doc in nlp.pipe(lines, batch_size=64))
print(tokens, time.process_time() - start)
`;

const row = (...cells: (string | number)[]) => console.log(`| ${cells.join(" | ")} |`);
const percents = (...values: number[]) => values.map((value) => value.toFixed(1));

function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

async function accuracy(): Promise<void> {
  const names: (string | number)[][] = [];
  row("Test text", "Words", "UPOS", "Four classes", "Lemmas", "UAS", "LAS");
  for (const [code, { test }] of Object.entries(TREEBANKS)) {
    const analyzer = await loadAnalyzer(await loadLanguage(code));
    const run = (words: readonly string[]) => analyze(analyzer, words);
    for (const part of partsOf(test)) {
      const { words, upos, classes, lemmas, uas, las } = scoreTrees(run, await readTreebank(part));
      row(part, words, ...percents(upos, classes, lemmas, uas, las));
    }
    // Without a corpus of names, the only yardstick is the English model's names in a translation.
    const part = NAME_CORPORA[code]?.test;
    const sentences = part
      ? await readNames(part)
      : (await projectFromEnglish(code, [], "devtest")).map(({ words, evidence }) => ({
          words,
          entities: projectEntities(evidence, run(words).tags),
        }));
    const scores = scoreNames(run, sentences);
    names.push([part ?? `${code}, projected`, scores.names, ...percents(scores.spans, scores.typed)]);
  }
  console.log();
  row("Test text", "Names", "Span F1", "With type");
  for (const cells of names) row(...cells);
}

/** Both tokenise, tag, lemmatise, parse and find names, from a cold start but without loading the model. */
async function speed(): Promise<void> {
  const lines = (await readLines(dataPath("parallel", "wmt-tests.en-de.en.gz"))).slice(0, TIMED_LINES);
  const language = await loadLanguage(ENGLISH);
  const tokenize = await loadTokenizer(language);
  const loading = cpuSeconds();
  const analyzer = await loadAnalyzer(language);
  const start = cpuSeconds();
  let tokens = 0;
  for (const line of lines) {
    const words = tokenize(line).tokens.map(({ text }) => text);
    tokens += analyze(analyzer, words).tags.length;
  }
  const seconds = cpuSeconds() - start;
  console.log(
    `codeswitch: ${Math.round(tokens / seconds)} tokens a CPU second; loads in ${Math.round(1000 * (start - loading))} ms`,
  );

  const env = { ...process.env, OMP_NUM_THREADS: "1", OPENBLAS_NUM_THREADS: "1", MKL_NUM_THREADS: "1" };
  const peer = spawnSync("python", ["-c", SPACY], { input: lines.join("\n"), encoding: "utf8", env });
  if (peer.status !== 0) return console.log("spaCy was skipped: no python with en_core_web_sm is on the PATH.");
  const [peerTokens, peerSeconds] = peer.stdout.split(" ").map(Number);
  console.log(`spaCy: ${Math.round(peerTokens / peerSeconds)} tokens a CPU second`);
  console.log(`On the same lines, codeswitch is ${(peerSeconds / seconds).toFixed(1)} times as fast.`);
}

const wanted = process.argv.slice(2);
for (const [name, part] of Object.entries({ speed, accuracy })) {
  if (wanted.length === 0 || wanted.includes(name)) await part();
}

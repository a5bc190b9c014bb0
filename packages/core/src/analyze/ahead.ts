import { type Job, type Run, startAside } from "@codeswitch/base";
import { type Analysis, type TokenizedPair, wordsOf } from "../sentence.js";
import { loadModel } from "./analyzer.js";
import type { KnownAnalyses, PairAnalyzer } from "./pair.js";

/** Fewer pairs are analysed sooner than a thread starts and loads the models. */
const THREADED_PAIRS = 400;

/**
 * For each model's path, a list of sentences in and their analyses out. Both travel as JSON, which is quicker than a
 * structured clone and gives tags that compare by identity again.
 */
export const analysisJob: Job<readonly string[], string, string> = {
  module: import.meta.url,
  name: "analysisJob",
  async setUp(paths) {
    const models = await Promise.all(paths.map(loadModel));
    return (json) => {
      const sentences: string[][][] = JSON.parse(json);
      return JSON.stringify(models.map((model, k) => sentences[k].map((words) => model.analyze(words))));
    };
  },
};

/**
 * A treebank's model needs no links, so another thread can analyse those texts while this one aligns. Returns the
 * function that waits for them. Where a thread would not pay, nothing is known ahead.
 */
export async function analyzeAhead(
  analyzer: PairAnalyzer,
  pairs: readonly TokenizedPair[],
  run: Run,
): Promise<() => Promise<KnownAnalyses>> {
  const parts = (["matrix", "embedded", "english"] as const).flatMap((role) => {
    const path = analyzer[role]?.origin === "model" && analyzer[role].path;
    const texts = pairs.flatMap((pair) => pair[role] ?? []);
    return path && texts.length >= THREADED_PAIRS ? { role, path, texts } : [];
  });
  if (run.threads === 1 || parts.length === 0) return async () => ({});
  const paths = parts.map(({ path }) => path);
  const { result } = await startAside(
    analysisJob,
    paths,
    JSON.stringify(parts.map(({ texts }) => texts.map(wordsOf))),
    run,
  );
  return async () => {
    const analyses: Analysis[][] = JSON.parse(await result);
    return Object.fromEntries(
      parts.map(({ role, texts }, k) => [role, new Map(texts.map(({ text }, n) => [text, analyses[k][n]]))]),
    );
  };
}

/** Carries the English model's analysis over a parallel corpus to the other side. */
import { readLines } from "@codeswitch/base";
import { fitLinker, linkPair } from "@codeswitch/core/align/linker";
import { analyze, loadAnalyzer } from "@codeswitch/core/analyze/analyzer";
import { type Evidence, gatherEvidence } from "@codeswitch/core/analyze/project/evidence";
import { ENGLISH } from "@codeswitch/core/languages/language";
import { loadLanguage } from "@codeswitch/core/languages/load";
import { cleanLine } from "@codeswitch/core/read/clean";
import { loadTokenizer } from "@codeswitch/core/tokenize/tokenizer";
import { dataPath } from "../data.js";

export interface Projected {
  readonly words: readonly string[];
  readonly evidence: Evidence;
}

/** `corpora` are names in the parallel folder, such as `tico19.en-hi`. One split of Flores is always used. */
export async function projectFromEnglish(
  code: string,
  corpora: readonly string[] = [],
  split = "dev",
): Promise<Projected[]> {
  const languages = { matrix: await loadLanguage(ENGLISH), embedded: await loadLanguage(code) };
  const read = async (side: "matrix" | "embedded") => {
    const tokenize = await loadTokenizer(languages[side]);
    const suffixOf = (name: string) => (side === "matrix" ? "en" : name.slice(-2));
    const paths = [
      dataPath("flores200", split, `${languages[side].code}.${split}`),
      ...corpora.map((name) => dataPath("parallel", `${name}.${suffixOf(name)}.gz`)),
    ];
    const lines = await Promise.all(paths.map((path) => readLines(path)));
    return lines.flat().map((line) => tokenize(cleanLine(line, false)));
  };
  const [english, other] = [await read("matrix"), await read("embedded")];
  const pairs = english
    .map((matrix, k) => ({ matrix, embedded: other[k] }))
    .filter((pair) => Object.values(pair).every(({ tokens }) => tokens.length > 2 && tokens.length < 100));
  const linker = await fitLinker(pairs, languages, { dictionaries: [], threads: 1 });
  const analyzer = await loadAnalyzer(languages.matrix);
  return pairs.map((pair) => {
    const [source, words] = [pair.matrix, pair.embedded].map(({ tokens }) => tokens.map(({ text }) => text));
    const { links } = linkPair(linker, pair);
    return { words, evidence: gatherEvidence({ analysis: analyze(analyzer, source), links, transposed: false }) };
  });
}

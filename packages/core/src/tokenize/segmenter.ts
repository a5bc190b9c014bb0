import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { mendChinese } from "./chinese.js";

/** Parts a run of unspaced script into words, which together spell the run. */
export type Segmenter = (run: string) => string[];

let jieba: Promise<Segmenter> | undefined;
let icu: Intl.Segmenter | undefined;

const segmentByIcu: Segmenter = (run) => {
  icu ??= new Intl.Segmenter("en", { granularity: "word" });
  return Array.from(icu.segment(run), ({ segment }) => segment);
};

async function loadJieba(): Promise<Segmenter> {
  const path = createRequire(import.meta.url).resolve("@node-rs/jieba/dict.txt");
  const [{ Jieba }, dictionary] = await Promise.all([import("@node-rs/jieba"), readFile(path)]);
  const segmenter = Jieba.withDict(dictionary);
  return (run) => mendChinese(segmenter.cut(run, true));
}

/** jieba keeps names whole where ICU splits them, but its dictionary has only simplified characters. */
export async function loadSegmenter(script: string): Promise<Segmenter> {
  if (script !== "Hans") return segmentByIcu;
  jieba ??= loadJieba();
  return jieba;
}
